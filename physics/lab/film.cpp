#include "physics/lab/film.h"

#include "model/geometry/level_solids.h"
#include "physics/lab/contour/contour_trial.h"
#include "physics/lab/ring/ring_trial.h"
#include "physics/lab/swarm/swarm_trial.h"

#include <fmt/format.h>

#include <algorithm>

namespace slimewright {
namespace {

/// No more frames are kept once they hold this many discs or spheres.
constexpr std::size_t mostFilmedBodies = 1'000'000;

glm::dvec2 fromTheSide(const glm::dvec3& place)
{
    return {-place.z, place.y};
}

Scenery sceneryOf(const Level& level)
{
    Scenery scenery;
    for (const Solid& solid : solidsOf(level)) {
        const Bounds bounds = solid.bounds();
        const Polygon shape =
            rectangleBetween({-bounds.high.z, bounds.low.y}, {-bounds.low.z, bounds.high.y});
        // A fence's bars are all one from the side.
        if (std::ranges::find(scenery.solids, shape) == scenery.solids.end()) {
            scenery.solids.push_back(shape);
        }
    }
    for (const LevelObject& object : level.objects) {
        if (std::holds_alternative<AttachPoint>(object.shape)) {
            scenery.holds.push_back(fromTheSide(object.position));
        }
    }
    return scenery;
}

void noteTick(Film& film, const RingTrial& trial)
{
    const RingSimulation& simulation = trial.simulation();
    const RingState& state = simulation.state();
    film.curves[0].values.push_back(1.0 - trial.measures().height);
    film.curves[1].values.push_back(trial.measures().area);
    film.curves[2].values.push_back(energyOf(state, simulation.slime(), simulation.layout()));
    constexpr std::size_t restOfAFrame = 30; // bodies' worth
    if (film.frames.size() * (state.discs.size() + restOfAFrame) < mostFilmedBodies) {
        film.frames.emplace_back(state);
    }
}

void noteTick(Film& film, const SwarmTrial& trial)
{
    const LevelSimulation& simulation = trial.simulation();
    if (simulation.seconds() < SwarmTrial::restTime) {
        return;
    }
    const SwarmMeasures& measures = trial.trace().back().measures;
    film.curves[0].values.push_back(1.0 - measures.height / trial.restHeight());
    film.curves[1].values.push_back(measures.spread);
    film.curves[2].values.push_back(measures.kineticEnergy);
    if (film.frames.size() * simulation.spheres().size() < mostFilmedBodies) {
        SwarmSilhouette silhouette{.foot = fromTheSide(simulation.capsule().foot)};
        for (const Sphere& sphere : simulation.spheres()) {
            silhouette.spheres.push_back(fromTheSide(sphere.position));
        }
        film.frames.emplace_back(std::move(silhouette));
    }
}

void noteTick(Film& film, const ContourTrial& trial)
{
    const StageFrame& frame = trial.frame();
    film.curves[0].values.push_back(trial.squash());
    film.curves[1].values.push_back(frame.body.measures.gap);
    film.curves[2].values.push_back(frame.body.measures.stretch);
    constexpr std::size_t bodiesToAFrame = 200;
    if (film.frames.size() * bodiesToAFrame < mostFilmedBodies) {
        film.frames.emplace_back(ContourScene{frame.body, frame.world.ground});
    }
}

template <class Trial>
std::optional<Film> filmToEnd(Film film, Trial& trial, const std::stop_token& stop)
{
    noteTick(film, trial);
    while (!trial.isOver()) {
        if (stop.stop_requested()) {
            return std::nullopt;
        }
        trial.step();
        noteTick(film, trial);
    }
    film.result = trial.result();
    film.scriptTime = trial.scriptTime();
    return film;
}

} // namespace

std::pair<std::size_t, std::size_t> Film::squashAndRebound() const
{
    const std::vector<double>& squash = curves.front().values;
    const auto deepest = std::ranges::max_element(squash);
    return {deepest - squash.begin(), std::min_element(deepest, squash.end()) - squash.begin()};
}

std::optional<Film> filmTrial(const TrialSetup& setup, const std::stop_token& stop)
{
    Film film{.setup = clampedToRanges(setup)};
    const ResponseCurve squash{"squash", "Squash", "%"};
    if (setup.slime.kind() == Body::Ring) {
        RingTrial trial(setup);
        film.curves = {squash, {"area", "Area", "%"}, {"energy", "Energy", "J"}};
        return filmToEnd(std::move(film), trial, stop);
    }
    if (setup.slime.kind() == Body::Contour) {
        ContourTrial trial(setup);
        film.curves = {squash, {"gap", "Gap", "%"}, {"stretch", "Stretch", "%"}};
        return filmToEnd(std::move(film), trial, stop);
    }
    SwarmTrial trial(setup);
    film.curves = {squash, {"spread", "Spread", "m"}, {"kineticEnergy", "Energy", "J"}};
    film.scenery = sceneryOf(trial.scene());
    return filmToEnd(std::move(film), trial, stop);
}

std::string csvOf(const Film& film)
{
    const auto& [first, second, third] = film.curves;
    std::string csv = fmt::format("time,{},{},{}\n", first.key, second.key, third.key);
    for (std::size_t tick = 0; tick < first.values.size(); ++tick) {
        csv += fmt::format("{:.4f},{:.6g},{:.6g},{:.6g}\n", film.secondsAt(tick),
                           first.values[tick], second.values[tick], third.values[tick]);
    }
    return csv;
}

} // namespace slimewright
