#include "model/format/saved_game_text.h"
#include "physics/api/game_state.h"

#include <algorithm>

namespace slimewright {

Game::Game(std::unique_ptr<State> state)
    : m_state(std::move(state))
{
}

Game::~Game() = default;
Game::Game(Game&& other) noexcept = default;
Game& Game::operator=(Game&& other) noexcept = default;

std::string Game::save() const
{
    SavedGame saved = m_state->playing->saved();
    saved.level = m_state->level;
    saved.slime = m_state->slime;
    return textOf(saved);
}

std::vector<Event> Game::events() const
{
    std::vector<Event> events;
    for (const PlayEvent& event : m_state->playing->events()) {
        events.push_back({std::string(nameOf(event.type)), event.subject});
    }
    return events;
}

void Game::step(const Input& input)
{
    m_state->playing->step(input);
}

void Game::stepAt(const Vector3& position, const Input& input)
{
    m_state->playing->stepAt(position, input);
}

double Game::tickSeconds() const
{
    return m_state->playing->tickSeconds();
}

int Game::ticks() const
{
    return m_state->playing->ticks();
}

std::string Game::hash() const
{
    return m_state->playing->hash();
}

Vector3 Game::position() const
{
    return m_state->playing->position();
}

double Game::charge() const
{
    return m_state->playing->charge();
}

TriangleMesh Game::skin(double blend)
{
    return m_state->playing->skin(std::clamp(blend, 0.0, 1.0));
}

std::vector<WorldItem> Game::items(double blend) const
{
    return m_state->playing->items(std::clamp(blend, 0.0, 1.0));
}

Hud Game::hud() const
{
    return m_state->playing->hud();
}

std::vector<HintView> Game::hintViews() const
{
    return m_state->playing->hintViews();
}

bool Game::isStage() const
{
    return m_state->playing->isStage();
}

StageView Game::stage(double blend) const
{
    return m_state->playing->stage(std::clamp(blend, 0.0, 1.0));
}

std::vector<StageGround> Game::ground() const
{
    return m_state->playing->ground();
}

bool Game::isDungeon() const
{
    return m_state->playing->isDungeon();
}

DungeonMap Game::dungeonMap() const
{
    return m_state->playing->dungeonMap();
}

DungeonView Game::dungeon(double blend) const
{
    return m_state->playing->dungeon(std::clamp(blend, 0.0, 1.0));
}

} // namespace slimewright
