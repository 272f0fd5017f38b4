#include "model/format/saved_game_text.h"
#include "physics/play/frame_contents.h"
#include "physics/runtime/game_state.h"

namespace slimewright {

Game::Game(std::unique_ptr<State> state)
    : m_state(std::move(state))
{
}

Game::~Game() = default;
Game::Game(Game&& other) noexcept = default;
Game& Game::operator=(Game&& other) noexcept = default;

void Game::step(const Input& input)
{
    m_state->previousFrame = m_state->simulation.frame();
    m_state->simulation.step(input);
    if (m_state->simulation.hasJustRespawned()) {
        m_state->previousFrame = m_state->simulation.frame();
    }
}

void Game::stepAt(const Vector3& position, const Input& input)
{
    m_state->previousFrame = m_state->simulation.frame();
    m_state->simulation.stepAt(fromPublic(position), input);
}

std::string Game::save() const
{
    SavedGame saved = m_state->simulation.saved();
    saved.level = m_state->level;
    saved.slime = m_state->slime;
    return textOf(saved);
}

double Game::tickSeconds() const
{
    return m_state->simulation.slime().world.tickSeconds();
}

int Game::ticks() const
{
    return m_state->simulation.tick();
}

std::string Game::hash() const
{
    return m_state->simulation.hash();
}

Vector3 Game::position() const
{
    return toPublic(m_state->simulation.capsule().foot);
}

double Game::charge() const
{
    return m_state->simulation.capsule().charge;
}

std::vector<Event> Game::events() const
{
    std::vector<Event> events;
    for (const PlayEvent& event : m_state->simulation.events()) {
        events.push_back({std::string(nameOf(event.type)), event.subject});
    }
    return events;
}

TriangleMesh Game::skin(double blend)
{
    const Simulation& simulation = m_state->simulation;
    const Frame frame = m_state->frameAt(blend);
    const Mesh& mesh =
        m_state->skinBuilder.build(positionsOf(frame.spheres), skinReachOf(simulation.slime()));

    TriangleMesh skin{.indices = mesh.indices};
    skin.positions.reserve(mesh.vertices.size());
    skin.normals.reserve(mesh.vertices.size());
    for (const Vertex& vertex : mesh.vertices) {
        skin.positions.push_back(toPublic(vertex.position));
        skin.normals.push_back(toPublic(vertex.normal));
    }
    return skin;
}

std::vector<WorldItem> Game::items(double blend) const
{
    const Catalogue& catalogue = *m_state->simulation.errands().catalogue;
    std::vector<WorldItem> items;
    for (const ShownItem& shown : itemsOf(m_state->frameAt(blend), m_state->simulation.slime())) {
        items.push_back({catalogue.instances[shown.instance].id,
                         catalogue.typeOf(shown.instance).key, toPublic(shown.centre), shown.radius,
                         shown.isHeld});
    }
    return items;
}

Hud Game::hud() const
{
    return hudOf(m_state->simulation.frame());
}

std::vector<HintView> Game::hintViews() const
{
    return m_state->simulation.errands().catalogue->hintViews;
}

} // namespace slimewright
