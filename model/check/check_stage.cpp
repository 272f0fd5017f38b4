#include "model/check/check_stage.h"

#include "model/geometry/ground.h"
#include "model/geometry/passage.h"
#include "model/geometry/stage_shapes.h"
#include "model/project/slimes/body_traits.h"
#include "model/shape/rest_outline.h"

#include <fmt/format.h>

namespace slimewright {
namespace {

void checkWires(const Level& stage, const Reporter& reporter)
{
    std::vector<bool> isWired(stage.objects.size());
    for (const Connection& connection : connectionsOf(stage)) {
        isWired[connection.wire] = isWired[connection.from] = isWired[connection.to] = true;
    }
    for (std::size_t index = 0; index < stage.objects.size(); ++index) {
        const LevelObject& object = stage.objects[index];
        const Device* device = deviceIn(object);
        const auto warn = [&](const char* code, const char* cause, const char* cure) {
            reporter.about(object.id).report(Severity::Warning, code, "",
                                             {.cause = cause, .cure = cure});
        };
        if (isWired[index]) {
            continue;
        }
        if (is<Wire>(object)) {
            warn("loose-wire",
                 "The wire does not run from a switch to a door, a platform or a hazard.",
                 "Delete it.");
        } else if (device != nullptr && device->isSwitch()) {
            warn("switch-wired-to-nothing", "The switch is wired to nothing.",
                 "Drag its plug to a door, a platform or a hazard.");
        } else if (device != nullptr && device->is<Door>() && !device->power.isOn) {
            warn("door-never-opens", "Nothing opens the door.", "Drag a switch's plug to it.");
        }
    }
}

void checkPlaces(const Level& stage, const Ground& ground, const Reporter& reporter)
{
    for (const LevelObject& object : stage.objects) {
        if (isDevice<Entrance, Checkpoint>(object) &&
            ground.isSolidAt(inStage(object, {0.0, 0.3}))) {
            const bool isFirst = &object == stage.start();
            reporter.about(object.id).report(
                isFirst ? Severity::Error : Severity::Warning, "start-inside-terrain", "",
                {.cause = fmt::format("The {} is inside terrain, where the slime has no room.",
                                      isStart(object) ? "start" : "checkpoint"),
                 .cure = "Move it into the open."});
        }
        const Spline* outline = is<Terrain>(object) ? splineIn(object) : nullptr;
        if (outline != nullptr && outline->points.size() < 3) {
            reporter.about(object.id).report(
                Severity::Warning, "terrain-without-area", "",
                {.cause =
                     "The terrain has fewer than three points, so there is nothing to stand on.",
                 .cure = "Add points, or delete it."});
        }
    }
    if (std::ranges::none_of(stage.objects, isDevice<Exit>)) {
        reporter.report(
            Severity::Warning, "no-exit", "",
            {.cause = "The stage has no exit, so it cannot be finished.", .cure = "Add one."});
    }
}

/// Doors are taken to be open, crates to be out of the way, and soft ground as dug if it can be.
void checkGaps(const Level& stage, const Ground& ground, const Slime& slime,
               const Reporter& reporter)
{
    const SideTraits& side = sideTraitsOf(slime.kind());
    const bool digs = side.canDig(slime);
    Region solid;
    for (const auto& patch : ground.patches()) {
        if (!patch->soil.isBackdrop && !(digs && patch->soil.isSoft)) {
            solid = united(solid, patch->region.whole());
        }
    }
    const double height = side.leastHeightOf(slime);
    const glm::dvec2 start = inStage(*stage.start(), {0.0, 0.5 * height + 0.05});
    const Passage passage(solid, extentOf(stage), height,
                          Extent{start, start}.grownBy(0.5 * height));

    for (const LevelObject& object : stage.objects) {
        // A button may be meant for a crate.
        const std::optional<Bottleneck> gap =
            isDevice<Exit, Checkpoint, Lever>(object)
                ? passage.obstacleTo(extentOf(silhouetteOf(object)))
                : std::nullopt;
        if (!gap) {
            continue;
        }
        if (gap->width == 0.0) {
            reporter.about(object.id).report(
                Severity::Warning, "walled-off", "",
                {.cause = "Terrain leaves no way to it from the start.", .cure = "Open one."});
        } else {
            reporter.about(object.id).report(
                Severity::Warning, "gap-too-narrow", "",
                {.cause = fmt::format(
                     "The way to it has a gap of {:.2f} m at ({:.1f}, {:.1f}), and the "
                     "{} needs {:.2f} m.",
                     gap->width, gap->place.x, gap->place.y, side.nounAtSmallest, height),
                 .cure = "Widen the gap, or make the slime smaller."},
                gap->place);
        }
        // All that is beyond has the same fault.
        return;
    }
}

} // namespace

void checkStage(const Level& stage, const Reporter& reporter, SlowWarnings warnings)
{
    const Ground ground(stage);
    checkWires(stage, reporter);
    checkPlaces(stage, ground, reporter);

    const Project& project = reporter.project();
    const Result<Slime> slime = sideSlimeNamed(project, stage.stage.slime);
    if (!slime && project.slimes.contains(stage.stage.slime)) {
        reporter.report(Severity::Error, "wrong-body", "slime", slime.error());
    }
    if (warnings == SlowWarnings::Seek && slime && stage.start() != nullptr &&
        !ground.isSolidAt(inStage(*stage.start(), {0.0, 0.3}))) {
        checkGaps(stage, ground, withRestOutline(clampedToRanges(*slime), project), reporter);
    }
}

} // namespace slimewright
