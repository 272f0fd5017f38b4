#include "widgets/editing/tools/level_scene.h"

#include "model/edit/object_edits.h"
#include "model/geometry/prefabs.h"

#include <atomic>
#include <future>
#include <thread>

namespace slimewright {
namespace {

/// A damaged file may have objects that are each other's parents.
constexpr int deepestNesting = 32;

/// Farther out than this, in m, a vertex is too coarse to be moved back from.
constexpr double farthestShifted = 1000.0;

void workOut(LevelScene::Entry& entry, const Project& project)
{
    const std::vector<LevelObject> parts = expanded(entry.object, project.levels);
    entry.figure =
        std::make_shared<const Figure>(figureOf(parts, project.meshes, entry.figure.get()));
    entry.figureToEdit = parts.size() > 1 && std::ranges::any_of(parts, &LevelObject::isHidden)
                             ? std::make_shared<const Figure>(figureOf(
                                   withoutHidden({.objects = parts}).objects, project.meshes))
                             : entry.figure;
    entry.outline = outlineOf(parts.size() == 1 ? parts.front() : entry.object, project.meshes);
    if (parts.size() > 1 && !entry.figure->vertices.empty()) {
        const auto inOwnSpace = [&](const FigureVertex& vertex) {
            return (glm::dvec3(vertex.position) - entry.object.position) * entry.outline.axes;
        };
        Bounds bounds = Bounds::around(inOwnSpace(entry.figure->vertices.front()));
        for (const FigureVertex& vertex : entry.figure->vertices) {
            bounds.include(inOwnSpace(vertex));
        }
        entry.outline.centre = toWorld(entry.object, bounds.centre());
        entry.outline.halfSize = 0.5 * bounds.size();
    }
}

/// Opening a large level, or dragging all of it, is shared among the cores.
void workOut(const std::vector<LevelScene::Entry*>& entries, const Project& project)
{
    constexpr std::size_t fewestForACore = 200;
    const std::size_t cores =
        std::max<std::size_t>(1, std::min<std::size_t>(std::thread::hardware_concurrency(),
                                                       entries.size() / fewestForACore));
    // A new thread may be slow to get a core or memory, so none has a fixed share.
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t index = next++; index < entries.size(); index = next++) {
            workOut(*entries[index], project);
        }
    };
    std::vector<std::future<void>> others;
    for (std::size_t core = 1; core < cores; ++core) {
        others.push_back(std::async(std::launch::async, work));
    }
    work();
    std::ranges::for_each(others, &std::future<void>::get);
}

/// Gives false if the object must be worked out afresh. A mesh's grid stays with the world.
bool followMove(LevelScene::Entry& entry, const LevelObject& before)
{
    const LevelObject& after = entry.object;
    const glm::dvec3 farthest = glm::max(glm::abs(before.position), glm::abs(after.position));
    if (std::tie(before.rotation, before.shape) != std::tie(after.rotation, after.shape) ||
        is<PlacedMesh>(after) || is<PlacedPrefab>(after) ||
        !glm::all(glm::lessThan(farthest, glm::dvec3(farthestShifted)))) {
        return false;
    }
    const glm::dvec3 move = after.position - before.position;
    const std::shared_ptr<const Figure> old = entry.figure;
    entry.figure = entry.figureToEdit = std::make_shared<const Figure>(
        shifted(old->original ? old->original : old, old->shift + move));
    entry.outline.centre += move;
    return true;
}

/// A name, a group or a flag changes no triangle, so the viewport can keep those that it has.
bool looksTheSame(const LevelObject& before, const LevelObject& after)
{
    // A prefab's parts are hidden with it.
    return std::tie(before.position, before.rotation, before.shape) ==
               std::tie(after.position, after.rotation, after.shape) &&
           (before.isHidden == after.isHidden || !is<PlacedPrefab>(after));
}

} // namespace

void LevelScene::follow(const Level& level, const Project& project, bool haveAssetsChanged)
{
    m_isStage = level.isStage;
    const bool hasTurned = m_entries.empty() != level.objects.empty();
    if (hasTurned) {
        std::swap(m_entries, m_putAside.entries);
        std::swap(m_indices, m_putAside.indices);
    }
    const auto idOf = [](const Entry& entry) -> const std::string& { return entry.object.id; };
    bool hasChanged = !std::ranges::equal(m_entries, level.objects, {}, idOf, &LevelObject::id);
    if (hasChanged) {
        reorderFor(level);
    }
    hasChanged = hasChanged || hasTurned;
    std::vector<Entry*> stale;
    for (std::size_t index = 0; index < m_entries.size(); ++index) {
        Entry& entry = m_entries[index];
        const LevelObject& object = level.objects[index];
        const bool usesAssets = is<PlacedMesh>(object) || is<PlacedPrefab>(object);
        const bool isStale = !entry.figure || (usesAssets && (haveAssetsChanged || hasTurned));
        if (isStale || entry.object != object) {
            const LevelObject before = std::exchange(entry.object, object);
            if (isStale || (!looksTheSame(before, object) && !followMove(entry, before))) {
                stale.push_back(&entry);
            }
            hasChanged = true;
        }
    }
    if (!hasChanged) {
        return;
    }
    workOut(stale, project);
    inheritFlags();
    m_ground.reset();
    m_bounds.clear();
    for (const Entry& entry : m_entries) {
        m_bounds.push_back(entry.figure->bounds);
    }
    m_figuresToEdit.reset();
    m_figuresToPlay.reset();
}

bool LevelScene::followAltered(const Level& level, const Project& project,
                               std::span<const Address> addresses)
{
    const auto isInPlace = [&](const Address& address) {
        const auto index = m_indices.find(address.object);
        return index != m_indices.end() && index->second < level.objects.size() &&
               findObject(project, address) == &level.objects[index->second];
    };
    if (m_entries.size() != level.objects.size() || !std::ranges::all_of(addresses, isInPlace)) {
        return false;
    }
    bool haveFlagsChanged = false;
    std::vector<Entry*> stale;
    for (const Address& address : addresses) {
        const std::size_t index = m_indices.at(address.object);
        Entry& entry = m_entries[index];
        const LevelObject before = std::exchange(entry.object, level.objects[index]);
        if (!looksTheSame(before, entry.object) && !followMove(entry, before)) {
            stale.push_back(&entry);
        }
        if (before != entry.object && !is<Device>(entry.object)) {
            m_ground.reset();
        }
        haveFlagsChanged = haveFlagsChanged || before.parent != entry.object.parent ||
                           before.isHidden != entry.object.isHidden ||
                           before.isLocked != entry.object.isLocked;
    }
    workOut(stale, project);
    for (const Address& address : addresses) {
        const std::size_t index = m_indices.at(address.object);
        m_bounds[index] = m_entries[index].figure->bounds;
    }
    if (haveFlagsChanged) {
        inheritFlags();
    }
    m_figuresToEdit.reset();
    m_figuresToPlay.reset();
    return true;
}

const Ground& LevelScene::ground() const
{
    if (m_ground) {
        return *m_ground;
    }
    Level shown;
    for (const Entry& entry : m_entries) {
        if (!entry.isHidden) {
            shown.objects.push_back(clampedToRanges(entry.object));
        }
    }
    return m_ground.emplace(shown);
}

std::shared_ptr<const Figures> LevelScene::figuresToEdit()
{
    if (!m_figuresToEdit) {
        Figures shown;
        for (const Entry& entry : m_entries) {
            if (!entry.isHidden) {
                shown.push_back(entry.figureToEdit);
            }
        }
        m_figuresToEdit = std::make_shared<const Figures>(std::move(shown));
    }
    return m_figuresToEdit;
}

const LevelScene::Entry* LevelScene::find(const std::string& id) const
{
    const auto found = id.empty() ? m_indices.end() : m_indices.find(id);
    return found == m_indices.end() ? nullptr : &m_entries[found->second];
}

const LevelScene::Entry& LevelScene::outermostOf(const Entry& entry) const
{
    const Entry* outermost = &entry;
    const Entry* parent = find(entry.object.parent);
    for (int depth = 0; parent != nullptr && is<Group>(parent->object) && depth < deepestNesting;
         ++depth) {
        outermost = parent;
        parent = find(parent->object.parent);
    }
    return *outermost;
}

std::shared_ptr<const Figures>
LevelScene::figuresToPlay(const std::map<std::string, glm::dvec3>& handleShifts,
                          const Project& project)
{
    if (m_figuresToPlay && handleShifts == m_handleShifts) {
        return m_figuresToPlay;
    }
    m_handleShifts = handleShifts;
    Figures figures;
    std::ranges::transform(m_entries, std::back_inserter(figures), &Entry::figure);
    for (const auto& [id, shift] : handleShifts) {
        const auto index = m_indices.find(id.substr(0, id.find('/')));
        if (index == m_indices.end()) {
            continue;
        }
        std::vector<LevelObject> parts = expanded(m_entries[index->second].object, project.levels);
        for (LevelObject& part : parts) {
            part.position +=
                handleShifts.contains(part.id) ? handleShifts.at(part.id) : glm::dvec3(0.0);
        }
        figures[index->second] = std::make_shared<const Figure>(figureOf(parts, project.meshes));
    }
    m_figuresToPlay = std::make_shared<const Figures>(std::move(figures));
    return m_figuresToPlay;
}

std::optional<Spot> LevelScene::castRay(const Ray& ray,
                                        const std::function<bool(const Entry&)>& isWanted) const
{
    std::optional<Spot> first;
    double nearest = std::numeric_limits<double>::max();
    for (std::size_t index = 0; index < m_entries.size(); ++index) {
        const Entry& entry = m_entries[index];
        const bool mayBeHit = meets(ray, m_bounds[index]) && !entry.isHidden;
        const std::optional<RayHit> hit =
            mayBeHit ? slimewright::castRay(*entry.figureToEdit, ray) : std::nullopt;
        if (hit && hit->distance < nearest && isWanted(entry)) {
            nearest = hit->distance;
            first = {ray.at(nearest), hit->normal, entry.object.id};
        }
    }
    return first;
}

std::optional<Spot> LevelScene::surfaceAlong(const Ray& ray, const Ids& ignored) const
{
    return castRay(ray, [&](const Entry& entry) {
        return (isSolid(entry.object) || is<PlacedPrefab>(entry.object)) &&
               !ignored.contains(entry.object.id);
    });
}

void LevelScene::reorderFor(const Level& level)
{
    std::vector<Entry> entries;
    std::unordered_map<std::string, std::size_t> indices;
    entries.reserve(level.objects.size());
    for (const LevelObject& object : level.objects) {
        const auto old = m_indices.extract(object.id);
        indices[object.id] = entries.size();
        entries.push_back(old ? std::move(m_entries[old.mapped()]) : Entry{});
    }
    m_entries = std::move(entries);
    m_indices = std::move(indices);
}

void LevelScene::inheritFlags()
{
    for (Entry& entry : m_entries) {
        entry.isHidden = entry.isLocked = false;
        const Entry* holder = &entry;
        for (int depth = 0; holder != nullptr && depth < deepestNesting; ++depth) {
            entry.isHidden = entry.isHidden || holder->object.isHidden;
            entry.isLocked = entry.isLocked || holder->object.isLocked;
            holder = find(holder->object.parent);
        }
    }
}

} // namespace slimewright
