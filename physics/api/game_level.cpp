#include "physics/api/game_contents.h"
#include "physics/api/game_state.h"
#include "physics/modes/level/frame_contents.h"
#include "physics/world/public_vectors.h"

// What a Game shows of a 3D level.

namespace slimewright {
namespace {

/// What the function gives of a level's simulation, or an empty value in any other mode.
template <class Function>
auto ofLevel(const Session& session, const Function& function)
{
    const auto* level = session.as<LevelSimulation>();
    return level != nullptr ? function(*level) : decltype(function(*level)){};
}

LevelFrame levelFrameOf(const Session& session, double blend)
{
    return std::get<LevelFrame>(session.frame(blend));
}

} // namespace

double Game::charge() const
{
    return ofLevel(m_state->session,
                   [](const LevelSimulation& level) { return level.capsule().charge; });
}

SlimeView Game::slime(double blend) const
{
    return ofLevel(m_state->session, [&](const LevelSimulation& level) {
        SlimeView view = slimeViewOf(levelFrameOf(m_state->session, blend), level.slime());
        view.face = m_state->camera.face();
        return view;
    });
}

TriangleMesh Game::skin(double blend)
{
    return ofLevel(m_state->session, [&](const LevelSimulation& level) {
        const Mesh& mesh = m_state->skinBuilder.build(
            positionsOf(levelFrameOf(m_state->session, blend).spheres), skinReachOf(level.slime()));
        TriangleMesh skin{.indices = mesh.indices};
        skin.positions.reserve(mesh.vertices.size());
        skin.normals.reserve(mesh.vertices.size());
        for (const Vertex& vertex : mesh.vertices) {
            skin.positions.push_back(toPublic(vertex.position));
            skin.normals.push_back(toPublic(vertex.normal));
        }
        return skin;
    });
}

std::vector<LevelPart> Game::levelParts()
{
    return ofLevel(m_state->session, [&](const LevelSimulation& level) {
        return m_state->parts.of(m_state->data.m_contents->project, m_state->session.choice().place,
                                 level.capsule().handleShifts);
    });
}

std::vector<WorldItem> Game::items(double blend) const
{
    return ofLevel(m_state->session, [&](const LevelSimulation& level) {
        return itemsOf(levelFrameOf(m_state->session, blend), level.slime());
    });
}

Hud Game::hud() const
{
    return ofLevel(m_state->session,
                   [](const LevelSimulation& level) { return hudOf(level.frame()); });
}

std::vector<HintView> Game::hintViews() const
{
    return ofLevel(m_state->session, [](const LevelSimulation& level) {
        return level.quests().catalogue->hintViews;
    });
}

} // namespace slimewright
