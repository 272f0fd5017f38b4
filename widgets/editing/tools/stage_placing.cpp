#include "widgets/editing/tools/stage_placing.h"

#include "model/edit/transform.h"
#include "model/field/overloaded.h"
#include "model/geometry/stage_shapes.h"

namespace slimewright {

namespace {

/// Where several things are at one point, the highest rank is picked. 0 is a miss.
int rankAt(const LevelScene::Entry& entry, const LevelScene& scene, const glm::dvec2& point,
           double margin)
{
    const LevelObject& object = entry.object;
    const Polygon line = is<Wire>(object) ? lineOfWire(object, scene) : silhouetteOf(object);
    const auto isNearLine = [&] {
        for (std::size_t index = 0; index < line.size(); ++index) {
            if (touches(std::span(line).subspan(index, index + 1 < line.size() ? 2 : 1),
                        {&point, 1}, margin)) {
                return true;
            }
        }
        return false;
    };
    const auto ifInside = [&](int rank) {
        return !line.empty() && touches(line, {&point, 1}, margin) ? rank : 0;
    };
    return std::visit(
        Overloaded{
            [&](const AnyOf<Wire, Stroke> auto& /*shape*/) { return isNearLine() ? 5 : 0; },
            [&](const Device& device) { return ifInside(device.isScenery() ? 4 : 6); },
            [&](const Terrain& terrain) {
                const int ifSolid = terrain.soil.isSoft ? 2 : 3;
                return ifInside(terrain.soil.isBackdrop ? 1 : ifSolid);
            },
            [](const LacksRole<ObjectRole::Stage> auto& /*other*/) { return 0; },
        },
        object.shape);
}

} // namespace

glm::dvec2 pointOfStage(const Projection& projection, const QPointF& place)
{
    return projection.rayThrough(place).origin;
}

LevelObject placedInStage(LevelObject object, const glm::dvec2& point, const Snapping& snapping,
                          const LevelScene& scene, bool mayTurn)
{
    const glm::dvec3 onGrid(snapping.length(point.x), snapping.length(point.y), 0.0);
    object.position = tidied(onGrid);
    const Device* device = deviceIn(object);
    if (device == nullptr || !snapping.toSurface ||
        device->partTraits().mounting == Mounting::Floating) {
        return object;
    }

    // How near the ground must be, in m. A drag must be able to leave it.
    const double catchDistance = mayTurn ? 0.9 : 0.45;
    const Mounting mounting = device->partTraits().mounting;
    mayTurn = mayTurn && mounting != Mounting::Unturned;
    const bool liesFlat = mayTurn && mounting == Mounting::Flat;
    std::vector<Edge> edges = scene.ground().edgesNear(Extent{point, point}.grownBy(catchDistance));
    std::erase_if(edges, [&](const Edge& edge) {
        const double facing = glm::dot(edge.normal(), upOf(object));
        return !liesFlat && (mayTurn ? std::abs(facing) : facing) < 0.5;
    });
    const EdgeHit hit = edges.empty() ? EdgeHit{glm::dvec2(HUGE_VAL)} : nearestOf(edges, point);
    if (glm::distance(hit.point, point) > catchDistance) {
        return object;
    }

    const glm::dvec2 normal = hit.edge.normal();
    const glm::dvec2 snapped = snapping.onPlane({hit.point, 0.0}, {normal, 0.0});
    object.position = tidied(glm::dvec3(nearestOf(edges, snapped).point, 0.0));
    if (liesFlat) {
        object.rotation.z =
            std::round(10.0 * glm::degrees(angleBetween({0.0, 1.0}, normal))) / 10.0 + 0.0;
    } else if (mayTurn) {
        object.rotation.z = normal.y < 0.0 ? 180.0 : 0.0;
    }
    return object;
}

Polygon lineOfWire(const LevelObject& wire, const LevelScene& scene)
{
    const LevelScene::Entry* from = scene.find(wire.parent);
    const LevelScene::Entry* to = scene.find(std::get<Wire>(wire.shape).target);
    if (from == nullptr || to == nullptr || !is<Device>(from->object) || !is<Device>(to->object)) {
        return {};
    }
    return wireBetween(socketOf(from->object), socketOf(to->object));
}

const LevelScene::Entry* stageObjectAt(const LevelScene& scene, const glm::dvec2& point,
                                       double margin)
{
    const LevelScene::Entry* front = nullptr;
    int best = 1;
    for (const LevelScene::Entry& entry : scene.entries()) {
        if (entry.isHidden || entry.isLocked || !isOfStage(entry.object)) {
            continue;
        }
        if (const int rank = rankAt(entry, scene, point, margin); rank >= best) {
            best = rank;
            front = &entry;
        }
    }
    return front;
}

bool hasSoftGround(const LevelScene& scene)
{
    return std::ranges::any_of(scene.entries(), [](const LevelScene::Entry& entry) {
        const auto* terrain = std::get_if<Terrain>(&entry.object.shape);
        return terrain != nullptr && terrain->soil.isSoft && !terrain->soil.isBackdrop;
    });
}

} // namespace slimewright
