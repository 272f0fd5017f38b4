// The renderer alone, at a fixed quality, beside a picture of nothing but the sky.

#include "model/exchange/shipped_projects.h"
#include "physics/session/project_play.h"
#include "widgets/render/viewport/scene_renderer.h"

#include <benchmark/benchmark.h>

namespace slimewright {
namespace {

constexpr QSize pictureSize(1280, 720);

Figures figuresOf(const Level& level)
{
    Figures figures;
    for (const LevelObject& object : level.objects) {
        figures.push_back(std::make_shared<const Figure>(figureOf({&object, 1})));
    }
    return figures;
}

/// A scene for each second tick of the showcase's replay, which is 30 to a second.
std::vector<Scene> replayScenes()
{
    const Playback playback = setUpReplay(showcaseProject().value(), "fence").value();
    LevelSimulation simulation(playback.setup);
    FollowCamera camera;
    FaceAnimator face;
    camera.cutTo(simulation.capsule());

    const auto level = std::make_shared<const Figures>(figuresOf(playback.setup.level));
    std::vector<Scene> scenes;
    for (const Input& input : playback.inputs) {
        simulation.step(input);
        const SwarmSlime& slime = simulation.slime();
        camera.update(simulation.capsule(), slime, *simulation.world(), slime.world.tickSeconds());
        if (simulation.tick() % 2 == 0) {
            scenes.push_back({.level = level,
                              .frame = simulation.frame(),
                              .slime = slime,
                              .face = face.update(simulation.frame(), slime, camera.pose().eye),
                              .camera = camera.pose()});
        }
    }
    return scenes;
}

void renderScenes(benchmark::State& state, const std::vector<Scene>& scenes, bool isMultisampled)
{
    const Result<std::unique_ptr<SceneRenderer>> renderer = SceneRenderer::create();
    if (!renderer) {
        state.SkipWithError(renderer.error().message().c_str());
        return;
    }
    const PictureFormat format{pictureSize, isMultisampled};
    (*renderer)->render(scenes.front(), format);

    std::size_t next = 0;
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize((*renderer)->renderNext(scenes[next++ % scenes.size()], format));
    }
    state.counters["fps"] = {static_cast<double>(next), benchmark::Counter::kIsRate};
}

void renderSkyAlone(benchmark::State& state)
{
    std::vector<Scene> scenes;
    for (const Scene& scene : replayScenes()) {
        scenes.push_back({.camera = scene.camera});
    }
    renderScenes(state, scenes, false);
}

void renderShowcase(benchmark::State& state)
{
    renderScenes(state, replayScenes(), false);
}

void renderShowcaseMultisampled(benchmark::State& state)
{
    renderScenes(state, replayScenes(), true);
}

void overTheReplay(benchmark::internal::Benchmark* benchmark)
{
    benchmark->Iterations(296)->UseRealTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK(renderSkyAlone)->Apply(overTheReplay);
BENCHMARK(renderShowcase)->Apply(overTheReplay);
BENCHMARK(renderShowcaseMultisampled)->Apply(overTheReplay);

} // namespace
} // namespace slimewright
