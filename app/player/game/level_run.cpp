#include "app/player/game/level_run.h"

namespace slimewright {

LevelRun::LevelRun(const LevelSetup& setup, const std::optional<SavedGame>& saved)
    : m_simulation(setup)
{
    if (saved) {
        m_simulation.resume(*saved);
    }
    m_previousFrame = m_simulation.frame();
    m_camera.cutTo(m_simulation.capsule());
    takeLook(setup);
}

void LevelRun::reload(const LevelSetup& setup)
{
    m_simulation.setSlime(setup.slime);
    m_simulation.setLevel(setup.level, setup.meshes, setup.tables);
    takeLook(setup);
}

void LevelRun::advance(double seconds, const NextInput& nextInput)
{
    m_clock.advance(
        seconds, m_simulation.slime().world.tickSeconds(), nextInput, [this](const Input& input) {
            m_previousFrame = m_simulation.frame();
            m_simulation.step(input);
            if (m_simulation.hasJustRespawned()) {
                m_previousFrame = m_simulation.frame();
                m_camera.cutTo(m_simulation.capsule());
            }
            m_hasNews =
                m_hasNews || std::ranges::any_of(m_simulation.events(), [](const PlayEvent& event) {
                    return !event.subject.empty();
                });
        });
}

Scene LevelRun::sceneAfter(double seconds, const Project& project)
{
    const SwarmSlime& slime = m_simulation.slime();

    Scene scene{.frame = interpolate(m_previousFrame, m_simulation.frame(), m_clock.fraction()),
                .slime = slime};
    moveHandles(scene.frame.capsule.handleShifts);
    scene.level = m_figures;
    m_shelf.addPlayed(scene, project);
    m_camera.update(scene.frame.capsule, slime, *m_simulation.world(), seconds);
    scene.camera = m_camera.pose();
    scene.face = m_face.update(scene.frame, slime, scene.camera.eye);
    return scene;
}

void LevelRun::takeLook(const LevelSetup& setup)
{
    m_level = setup.level;
    m_restingFigures = figuresOf(m_level, setup.meshes);
    m_figures.reset();
    m_shelf.forget();
}

void LevelRun::moveHandles(const std::map<std::string, glm::dvec3>& shifts)
{
    if (m_figures && shifts == m_handleShifts) {
        return;
    }
    m_handleShifts = shifts;
    Figures figures = m_restingFigures;
    for (const auto& [id, shift] : shifts) {
        if (const std::optional<std::size_t> index = m_level.indexOf(id)) {
            LevelObject handle = m_level.objects[*index];
            handle.position += shift;
            figures[*index] = std::make_shared<const Figure>(figureOf({&handle, 1}));
        }
    }
    m_figures = std::make_shared<const Figures>(std::move(figures));
}

} // namespace slimewright
