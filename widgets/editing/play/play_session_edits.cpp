#include "model/geometry/prefabs.h"
#include "widgets/editing/play/play_session.h"

namespace slimewright {

// How the running game follows the document.

void PlaySession::applyLevelEdits()
{
    m_levelEditTimer.stop();
    const Project& project = m_document.project();
    if (!m_run || !project.levels.contains(m_run->levelKey)) {
        return;
    }
    LevelSimulation& simulation = m_run->simulation();
    const glm::dvec3 start = simulation.startPosition();
    simulation.setLevel(expanded(project.levels.at(m_run->levelKey), project.levels),
                        project.meshes, project.tables);
    if (m_startOverride) {
        simulation.setStart(m_startOverride->first, m_startOverride->second);
    } else if (!m_isPlaying && simulation.startPosition() != start) {
        simulation.startFrom(simulation.startPosition(), simulation.capsule().heading);
    }
}

void PlaySession::leavePrefab()
{
    if (const Level* level = m_document.currentLevel(); level != nullptr && level->isPrefab) {
        m_document.makeCurrent(AssetKind::Level, m_lastPlayableLevel);
    }
}

void PlaySession::followEdits(const std::vector<Address>& addresses)
{
    const auto touches = [&](AssetKind kind, const std::optional<std::string>& key) {
        return std::ranges::any_of(addresses, [&](const Address& address) {
            return address.kind == kind && address.asset == key.value_or(address.asset);
        });
    };
    const Project& project = m_document.project();
    const bool isReplayEdited = m_script && m_script->kind == PlaySource::Kind::Replay &&
                                touches(AssetKind::Replay, m_script->key);
    if (isReplayEdited && !project.replays.contains(source().key)) {
        m_script.reset();
    }
    if (isReplayEdited || isRunStale()) {
        restart();
        return;
    }

    // Any other level may be a prefab that this one places.
    const bool isLevelEdited = touches(AssetKind::Level, {}) || touches(AssetKind::Mesh, {}) ||
                               touches(AssetKind::Table, {});
    const bool isSlimeEdited = m_run && touches(AssetKind::Slime, m_run->slimeKey);
    if (m_run && (isLevelEdited || isSlimeEdited)) {
        endRecording();
        m_wasEditedInScript = m_wasEditedInScript || !m_run->outcome();
        if (isSlimeEdited) {
            m_run->simulation().setSlime(project.slimes.at(m_run->slimeKey).swarm());
        }
        if (isLevelEdited || (plan() != nullptr && m_isPaused)) {
            m_levelEditTimer.start();
        }
    }
    if (m_isPaused) {
        emit advanced(0.0);
    }
}

void PlaySession::followSelection()
{
    if (isScriptLeftBehind()) {
        m_script.reset();
        restart();
    } else if (isRunStale()) {
        m_startOverride.reset();
        restart();
    }
}

PlaySource PlaySession::runningSource() const
{
    return m_isPlaying ? source()
                       : PlaySource{PlaySource::Kind::Level, m_document.current(AssetKind::Level)};
}

/// A prefab is only a part of a level, with no floor for a slime, and a stage is not for a swarm.
bool PlaySession::hasNothingToRun() const
{
    const Level* level = m_document.currentLevel();
    return level != nullptr && (level->isPrefab || level->isStage) &&
           runningSource().kind == PlaySource::Kind::Level;
}

/// Whether the user has turned to something that the script does not show.
bool PlaySession::isScriptLeftBehind() const
{
    if (!m_script || m_script->kind == PlaySource::Kind::Scenario) {
        return m_script && m_document.selection().kind == AssetKind::Level;
    }
    const Replay* replay = m_script->replayIn(m_document.project());
    return replay == nullptr || replay->level != m_document.current(AssetKind::Level) ||
           replay->slime != m_document.currentSwarmKey();
}

/// Whether the run's assets have gone, or others have been chosen.
bool PlaySession::isRunStale() const
{
    if (!m_run) {
        return !hasNothingToRun();
    }
    const Project& project = m_document.project();
    const PlaySource running = runningSource();
    if (running.kind == PlaySource::Kind::Replay) {
        return !swarmNamed(project, m_run->slimeKey) || !project.levels.contains(m_run->levelKey);
    }
    const bool isOtherLevel =
        running.kind == PlaySource::Kind::Level && running.key != m_run->levelKey;
    return isOtherLevel || m_run->slimeKey != m_document.currentSwarmKey();
}

} // namespace slimewright
