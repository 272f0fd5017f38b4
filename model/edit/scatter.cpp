#include "model/edit/scatter.h"

#include "model/geometry/level_solids.h"
#include "model/geometry/prefabs.h"
#include "model/geometry/random.h"

#include <numbers>

namespace slimewright {
namespace {

/// Ground counts if it is within this of the original's height, in m.
constexpr double rise = 1.0;

std::vector<Solid> solidsWithin(const Project& project, const Level& level, const Bounds& area)
{
    std::vector<Solid> solids = solidsOf(expanded(level, project.levels), project.meshes);
    std::erase_if(solids, [&](const Solid& solid) { return !solid.bounds().overlaps(area); });
    return solids;
}

/// Where a ball of that radius can rest on the ground near the place.
std::optional<glm::dvec3> groundNear(std::span<const Solid> solids, const glm::dvec3& place,
                                     double radius)
{
    const glm::dvec3 from = place + worldUp * rise;
    const glm::dvec3 fall = worldUp * (-2.0 * rise);
    SweepHit first{.fraction = 2.0};
    for (const Solid& solid : solids) {
        first = std::ranges::min(first, sweepBall(solid, from, fall, 0.0).value_or(first), {},
                                 &SweepHit::fraction);
    }
    constexpr double steepest = 0.8;
    if (first.fraction > 1.0 || first.normal.y < steepest) {
        return std::nullopt;
    }
    const glm::dvec3 ground = from + fall * first.fraction;
    const bool hasRoom = nearestSurface(solids, ground + worldUp * radius).distance > 0.75 * radius;
    return hasRoom ? std::optional(ground) : std::nullopt;
}

double sizeOf(const Project& project, const LevelObject& object)
{
    const Table& items = project.table(TableKind::Items);
    const auto* placed = std::get_if<PlacedItem>(&object.shape);
    const std::optional<std::size_t> row =
        placed != nullptr ? items.indexOf(placed->item) : std::nullopt;
    return row ? clampedToRanges(items.rows[*row]).item().size : ItemType{}.size;
}

} // namespace

ObjectEdit scatterObject(const Project& project, const Address& object,
                         const Scattering& scattering)
{
    const LevelObject& original = *findObject(project, object);
    const double size = sizeOf(project, original);
    const std::vector<Solid> solids =
        solidsWithin(project, project.levels.at(object.asset),
                     Bounds::around(original.position).grownBy(scattering.radius + rise + size));

    // About half of what an even spread would give, which looks natural and is quick to find.
    const double spacing =
        std::max(size, 0.8 * scattering.radius / std::sqrt(scattering.count + 1.0));
    constexpr int triesForEach = 60;
    Random random(scattering.seed);
    std::vector<LevelObject> objects = {original};
    for (int tries = triesForEach * scattering.count;
         tries > 0 && std::ssize(objects) <= scattering.count; --tries) {
        const glm::dvec3 way = directionOf(random.between(0.0, 2.0 * std::numbers::pi));
        const double distance = scattering.radius * std::sqrt(random.between(0.0, 1.0));
        const std::optional<glm::dvec3> ground =
            groundNear(solids, original.position + way * distance, 0.5 * size);
        if (!ground) {
            continue;
        }
        const glm::dvec3 place = glm::round(*ground * 100.0) / 100.0;
        if (std::ranges::none_of(objects, [&](const LevelObject& other) {
                return glm::distance(other.position, place) < spacing;
            })) {
            LevelObject& copy = objects.emplace_back(original);
            copy.id = std::to_string(objects.size());
            copy.position = place;
        }
    }
    objects.erase(objects.begin());
    return addObjects(project, object.asset, std::move(objects));
}

} // namespace slimewright
