#include "physics/runtime/game_state.h"

#include <algorithm>

namespace slimewright {
namespace {

Vector3 toPublic(const glm::vec3& vector)
{
    return {vector.x, vector.y, vector.z};
}

} // namespace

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
        events.push_back({std::string(nameOf(event.type))});
    }
    return events;
}

TriangleMesh Game::skin(double blend)
{
    const Simulation& simulation = m_state->simulation;
    const Frame frame =
        interpolate(m_state->previousFrame, simulation.frame(), std::clamp(blend, 0.0, 1.0));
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

} // namespace slimewright
