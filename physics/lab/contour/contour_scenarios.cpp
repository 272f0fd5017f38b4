#include "physics/lab/contour/contour_scenarios.h"

#include "model/edit/spline_edits.h"
#include "model/project/slimes/contour_slime.h"

#include <ranges>

namespace slimewright {
namespace {

/// The floor runs on this far, in m, behind the start and past the end.
constexpr double runOut = 20.0;

/// Level ground, then a line of those steps, and then level ground again.
ContourScenario walkOver(const TrialSetup& setup, std::initializer_list<glm::dvec2> steps)
{
    const double width = setup.slime.contour().shape.width;
    ContourScenario scenario{.surface = {{-runOut, 0.0}, {1.2 * width, 0.0}}};
    for (const glm::dvec2& step : steps) {
        scenario.surface.push_back(scenario.surface.back() + step);
    }
    scenario.goal = scenario.surface.back().x + width;
    scenario.surface.push_back(scenario.surface.back() + glm::dvec2(runOut, 0.0));
    return scenario;
}

glm::dvec2 slanted(double length, double degrees)
{
    return turned({length, 0.0}, glm::radians(degrees));
}

} // namespace

Level ContourScenario::stage() const
{
    const double bottom = extentOf(surface).low.y - 5.0;
    Terrain terrain{.soil = {.isSoft = true}};
    terrain.outline.points = {cornerAt({surface.front().x, bottom, 0.0}),
                              cornerAt({surface.back().x, bottom, 0.0})};
    for (const glm::dvec2& point : surface | std::views::reverse) {
        terrain.outline.points.push_back(cornerAt({point, 0.0}));
    }
    return {.fallHeight = bottom - 10.0,
            .objects = {{.id = "ground", .shape = terrain}},
            .isStage = true};
}

ContourScenario makeContourSlope(const TrialSetup& setup)
{
    return walkOver(setup, {slanted(setup.settings.slope.length, setup.settings.slope.angle)});
}

ContourScenario makeContourStep(const TrialSetup& setup)
{
    const double height = setup.settings.step.height;
    return walkOver(
        setup, {{0.0, height}, {2.0 * setup.slime.contour().shape.width, 0.0}, {0.0, -height}});
}

ContourScenario makeContourCrest(const TrialSetup& setup)
{
    const double length = 1.6 * setup.slime.contour().shape.width;
    const double angle = setup.settings.crest.angle;
    return walkOver(setup, {slanted(length, angle), slanted(length, -angle)});
}

ContourScenario makeContourTrench(const TrialSetup& setup)
{
    const TrenchSettings& trench = setup.settings.trench;
    return walkOver(setup, {{0.0, -trench.depth}, {trench.width, 0.0}, {0.0, trench.depth}});
}

ContourScenario makeContourLedge(const TrialSetup& setup)
{
    const LedgeSettings& ledge = setup.settings.ledge;
    const double width = setup.slime.contour().shape.width;
    ContourScenario scenario =
        walkOver(setup, {slanted(2.0 * width, ledge.angle), {0.0, -5.0 * width}});
    scenario.goal = scenario.surface[2].x + slanted((ledge.overhang - 0.5) * width, ledge.angle).x;
    return scenario;
}

ContourScenario makeContourUnderfoot(const TrialSetup& setup)
{
    const UnderfootSettings change = setup.settings.underfoot;
    const double width = setup.slime.contour().shape.width;
    const double time = change.depth / change.speed;
    const auto changeGround = [=](Ground& ground, double seconds) {
        // A ball sinks in under its right side, and another then comes up under its left.
        const double radius = width + change.depth;
        if (seconds <= time) {
            ground.dig(trailOf({{0.5 * width, radius - change.speed * seconds}}, radius));
        } else {
            ground.raise(trailOf(
                {{-0.3 * width, change.speed * (seconds - time) - change.depth - radius}}, radius));
        }
        return seconds < 3.0 * time;
    };
    return {.surface = {{-runOut, 0.0}, {runOut, 0.0}}, .changeGround = changeGround};
}

} // namespace slimewright
