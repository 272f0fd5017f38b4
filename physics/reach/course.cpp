#include "physics/reach/course.h"

#include "physics/bodies/capsule/capsule_mover.h"

#include <unordered_map>

namespace slimewright::reach {
namespace {

std::string titleOf(const LevelObject& object)
{
    return object.name.empty() ? kindOf(object).label : object.name;
}

/// Tells apart the objects of a prefab's copies, as in "Apple in Stall 2".
class CopyNames {
public:
    explicit CopyNames(const Level& level)
    {
        for (const LevelObject& object : level.objects) {
            if (is<Group>(object) && !object.name.empty()) {
                m_groups.try_emplace(object.id, object.name);
            }
        }
    }

    [[nodiscard]] std::string of(std::string_view id, std::string name) const
    {
        for (std::size_t slash = id.rfind('/'); slash != std::string_view::npos;
             slash = id.rfind('/')) {
            id = id.substr(0, slash);
            if (const auto copy = m_groups.find(id); copy != m_groups.end()) {
                name.append(" in ").append(copy->second);
            }
        }
        return name;
    }

private:
    std::unordered_map<std::string_view, std::string_view> m_groups;
};

LevelSimulation startOf(LevelSetup setup)
{
    setup.hasSpheres = false;
    return LevelSimulation(setup);
}

std::vector<Target> targetsOf(const Level& level, const LevelSimulation& start)
{
    const Catalogue& catalogue = *start.quests().catalogue;
    std::unordered_map<std::string_view, std::size_t> instances;
    for (std::size_t instance = 0; instance < catalogue.instances.size(); ++instance) {
        instances[catalogue.instances[instance].id] = instance;
    }

    const CopyNames names(level);
    std::vector<Target> targets;
    for (const LevelObject& object : level.objects) {
        Target target{object.id, titleOf(object), std::nullopt, object.position, object.position};
        if (const auto* requester = std::get_if<Requester>(&object.shape)) {
            target.radius = requester->radius;
            targets.push_back(target);
        } else if (const auto found = instances.find(object.id); found != instances.end()) {
            const ItemInfo& type = catalogue.typeOf(found->second);
            target.instance = found->second;
            target.size = type.size;
            target.centre.y += 0.5 * type.size - middleHeightOf(start.slime().capsule);
            target.radius = catalogue.rules.reach + 0.5 * type.size;
            target.name = names.of(object.id, object.name.empty() ? type.name : object.name);
            targets.push_back(target);
        }
    }
    return targets;
}

Bounds boundsOf(const Hold& hold, const LevelSimulation& start)
{
    const Bounds own = hold.path ? hold.path->bounds() : Bounds::around(hold.position);
    Bounds bounds = own.grownBy(hold.radius + start.slime().capsule.height);
    for (const LevelObject& part : hold.volume.parts) {
        bounds = bounds.with(outlineOf(part).bounds());
    }
    return bounds;
}

std::vector<std::size_t> holdsWithin(const LevelSimulation& start,
                                     const std::optional<Bounds>& district)
{
    std::vector<std::size_t> within;
    for (std::size_t hold = 0; hold < start.world().holds().size(); ++hold) {
        if (!district || district->overlaps(boundsOf(start.world().holds()[hold], start))) {
            within.push_back(hold);
        }
    }
    return within;
}

std::vector<Target> targetsWithin(std::span<const Target> targets, const Bounds& district)
{
    std::vector<Target> within;
    std::ranges::copy_if(targets, std::back_inserter(within), [&](const Target& target) {
        return district.overlaps(Bounds::around(target.centre));
    });
    return within;
}

Bounds extentOf(const LevelSimulation& start, std::span<const Target> targets)
{
    Bounds extent = Bounds::around(start.capsule().foot);
    for (const Target& target : targets) {
        extent = extent.with(Bounds::around(target.centre).grownBy(target.radius));
    }
    for (const Hold& hold : start.world().holds()) {
        extent = extent.with(boundsOf(hold, start));
    }
    return extent;
}

/// A walk is costed from the middle of one column to the next, and pays for each that a hold
/// touches. With wide columns where routes begin, end and are caught, a detour would seem cheaper.
std::vector<Square> detailedSquaresOf(const Course& course)
{
    std::vector<Square> squares = {{planOf(course.start.capsule().foot), 0.0}};
    for (const Target& target : course.targets) {
        squares.push_back({planOf(target.centre), target.radius});
    }
    for (const std::size_t index : course.holds) {
        const Hold& hold = course.world().holds()[index];
        for (const glm::dvec3& place : placesOn(hold, hold.radius)) {
            squares.push_back({planOf(place), hold.radius + course.slime().capsule.radius});
        }
    }
    return squares;
}

std::vector<glm::dvec3> entriesOf(const Course& course)
{
    const glm::dvec3 middle = course.middle();
    const CapsuleMover mover(course.world(), course.slime().capsule);
    std::vector<glm::dvec3> entries = {course.start.capsule().foot + middle};
    for (const std::size_t hold : course.holds) {
        for (const glm::dvec3& place : placesOn(course.world().holds()[hold], splineSpacing)) {
            entries.push_back(place);
            if (const glm::dvec3 foot = mover.nearestRoom(place - middle); foot != place - middle) {
                entries.push_back(foot + middle);
            }
        }
    }
    return entries;
}

/// It reads only those of the course's members that come before its map.
std::shared_ptr<const SpaceMap> mapOf(const Course& course, Detail detail, double widening,
                                      const SpaceMaps& earlier)
{
    return std::make_shared<const SpaceMap>(
        course.world(),
        MapPlan{Traveller::capsule(course.slime().capsule), detail, course.extent,
                detailedSquaresOf(course), entriesOf(course), widening},
        course.stop, earlier);
}

} // namespace

Course::Course(const LevelSetup& setup, std::stop_token stopToken, Detail detail,
               const SpaceMaps& earlier)
    : stop(std::move(stopToken))
    , start(startOf(setup))
    , fallHeight(setup.level.fallHeight)
    , abilities(Abilities::of(slime()))
    , targets(targetsOf(setup.level, start))
    , holds(holdsWithin(start, std::nullopt))
    , extent(extentOf(start, targets))
    , map(mapOf(*this, detail, 1.0, earlier))
{
    const CopyNames names(setup.level);
    std::size_t end = 0;
    for (const LevelObject& object : setup.level.objects) {
        end += solidsOf(object, setup.meshes).size();
        m_owners.try_emplace(end, Owner{object.id, names.of(object.id, titleOf(object))});
        if (isHold(object)) {
            m_holdNames.try_emplace(object.id, names.of(object.id, titleOf(object)));
        }
    }
}

Course::Course(const Course& whole, const Bounds& district, double widening)
    : stop(whole.stop)
    , start(whole.start)
    , fallHeight(whole.fallHeight)
    , abilities(whole.abilities)
    , targets(targetsWithin(whole.targets, district))
    , holds(holdsWithin(start, district))
    , extent(district)
    , map(mapOf(*this, Detail::Local, widening, {}))
{
}

const Course::Owner& Course::ownerOf(const Solid& solid) const
{
    return m_owners.upper_bound(indexOf(solid))->second;
}

std::string Course::nameNear(const glm::dvec3& point) const
{
    constexpr double reach = 1.0; // m
    const Solid* nearest = nullptr;
    const auto note = [&](const Solid& solid, const Nearest& /*surface*/) {
        nearest = &solid;
        return true;
    };
    return world().nearestSurface(point, reach, note) ? ownerOf(*nearest).name : std::string();
}

std::vector<glm::dvec3> placesOn(const Hold& hold, double spacing)
{
    if (!hold.path) {
        return {hold.position};
    }
    const int steps = std::max(1, static_cast<int>(std::ceil(hold.path->length() / spacing)));
    std::vector<glm::dvec3> places;
    for (int step = 0; step <= steps; ++step) {
        places.push_back(hold.path->positionAt(hold.path->length() * step / steps));
    }
    return places;
}

} // namespace slimewright::reach
