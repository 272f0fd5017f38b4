#include "widgets/editing/export/replay_films.h"

#include "physics/bodies/swarm/skin.h"
#include "physics/session/replaying.h"

namespace slimewright {
namespace {

SlimeFilm filmOf(LevelSimulation& simulation, std::span<const Input> inputs,
                 const std::stop_token& stop)
{
    constexpr std::size_t framesASecond = 30;
    constexpr std::size_t mostPlaces = 2'000'000;

    const SwarmSlime& slime = simulation.slime();
    const std::size_t spheres = simulation.spheres().size();
    const std::size_t ticks = inputs.size();
    const std::size_t stride =
        std::max(static_cast<std::size_t>(slime.world.tickRate) / framesASecond,
                 ticks * spheres / mostPlaces + 1);

    // This is where one sphere's swell falls to the skin's level.
    SlimeFilm film{.colour = slime.look.colour,
                   .radius = skinReachOf(slime) * std::sqrt(1.0 - std::cbrt(skinLevel))};
    film.spheres.resize(spheres);
    for (std::size_t tick = 0; tick <= ticks && !stop.stop_requested(); ++tick) {
        if (tick % stride == 0 || tick == ticks) {
            film.seconds.push_back(
                static_cast<float>(static_cast<double>(tick) * slime.world.tickSeconds()));
            for (std::size_t sphere = 0; sphere < spheres; ++sphere) {
                film.spheres[sphere].emplace_back(simulation.spheres()[sphere].position);
            }
        }
        if (tick < ticks) {
            simulation.step(inputs[tick]);
        }
    }
    return film;
}

} // namespace

SlimeFilms filmReplays(const Project& project, const std::stop_token& stop)
{
    SlimeFilms films;
    for (const auto& [key, replay] : project.replays) {
        Result<Session> session = startReplay(project, key);
        if (auto* level = session ? session->as<LevelSimulation>() : nullptr) {
            films[key] = filmOf(*level, replay.inputForEachTick(), stop);
            films[key].level = replay.level;
        }
    }
    return films;
}

} // namespace slimewright
