#include "model/rules/census.h"

#include "model/geometry/prefabs.h"

namespace slimewright {
namespace {

std::span<const Placement>
listIn(const std::unordered_map<std::string, std::vector<Placement>>& lists, const std::string& key)
{
    const auto found = lists.find(key);
    return found == lists.end() ? std::span<const Placement>() : found->second;
}

bool mayCount(const LevelObject& object)
{
    return is<PlacedItem>(object) || is<Requester>(object) || is<HintCamera>(object) ||
           is<PlacedPrefab>(object);
}

void keepLeast(std::optional<double>& least, double distance)
{
    least = std::min(distance, least.value_or(distance));
}

} // namespace

Census::Census(const Project& project)
{
    for (const auto& [key, level] : project.levels) {
        if (level.isPrefab) {
            continue;
        }
        for (const LevelObject& object : level.objects) {
            const auto* placed = std::get_if<PlacedPrefab>(&object.shape);
            const auto prefab =
                placed != nullptr ? project.levels.find(placed->prefab) : project.levels.end();
            if (prefab == project.levels.end()) {
                count(object, key, object.id);
            } else if (std::ranges::any_of(prefab->second.objects, mayCount)) {
                for (const LevelObject& part : expanded(object, project.levels)) {
                    count(part, key, object.id);
                }
            }
        }
    }
    for (const Row& row : project.table(TableKind::Requests).rows) {
        for (const Need& need : row.request().needs) {
            m_demand[need.item] += need.count;
        }
    }
}

void Census::count(const LevelObject& object, const std::string& level, const std::string& id)
{
    if (const auto* item = std::get_if<PlacedItem>(&object.shape)) {
        m_items[item->item].push_back({level, id, object.position});
    } else if (const auto* camera = std::get_if<HintCamera>(&object.shape)) {
        m_hintCameras[camera->item].push_back({level, id, object.position});
    } else if (is<Requester>(object) && !object.name.empty()) {
        m_requesters[object.name].push_back({level, id, object.position});
    }
}

std::span<const Placement> Census::instancesOf(const std::string& item) const
{
    return listIn(m_items, item);
}

std::span<const Placement> Census::hintCamerasOf(const std::string& item) const
{
    return listIn(m_hintCameras, item);
}

std::span<const Placement> Census::requestersNamed(const std::string& name) const
{
    return listIn(m_requesters, name);
}

std::vector<std::string> Census::requesterNames() const
{
    std::vector<std::string> names;
    names.reserve(m_requesters.size());
    for (const auto& [name, places] : m_requesters) {
        names.push_back(name);
    }
    std::ranges::sort(names);
    return names;
}

std::int64_t Census::demandFor(const std::string& item) const
{
    const auto found = m_demand.find(item);
    return found == m_demand.end() ? 0 : found->second;
}

std::vector<Trip> Census::tripsOf(const Request& request) const
{
    std::vector<Trip> trips;
    for (const Need& need : tallied(request.needs)) {
        Trip& trip = trips.emplace_back(Trip{.item = need.item});
        for (const Placement& requester : requestersNamed(request.requester)) {
            std::vector<double> distances;
            for (const Placement& instance : instancesOf(need.item)) {
                if (instance.level == requester.level) {
                    distances.push_back(glm::distance(instance.position, requester.position));
                }
            }
            std::ranges::sort(distances);
            if (!distances.empty()) {
                keepLeast(trip.toNearest, distances.front());
            }
            if (const auto count = static_cast<std::size_t>(std::max(need.count, 1));
                distances.size() >= count) {
                keepLeast(trip.toEnough, distances[count - 1]);
            }
        }
    }
    return trips;
}

} // namespace slimewright
