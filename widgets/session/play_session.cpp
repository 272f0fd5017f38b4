#include "widgets/session/play_session.h"

#include "physics/swarm/swarm_measures.h"
#include "widgets/controls/messages.h"

namespace slimewright {
namespace {

constexpr int millisecondsToAFrame = 16;

/// After a longer stall the game carries on from where it was, and doesn't race to catch up.
constexpr double longestFrame = 0.1; // s

/// Ticks that cost more than this in one frame slow the game down, and never the interface.
constexpr int tickBudgetMilliseconds = 25;

} // namespace

PlaySession::PlaySession(Document& document)
    : m_document(document)
{
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(millisecondsToAFrame);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        const double elapsed = 1e-9 * static_cast<double>(m_clock.nsecsElapsed());
        m_clock.restart();
        advance(std::min(elapsed, longestFrame));
    });
    connect(&document, &Document::changed, this, &PlaySession::followEdits);
    connect(&document, &Document::selectionChanged, this, &PlaySession::followSelection);
    connect(&document, &Document::replaced, this, [this] {
        m_script.reset();
        m_previewedState.reset();
        restart();
        setPaused(false);
    });
    restart();
    setPaused(false);
}

void PlaySession::play()
{
    const bool hasEnded = m_run && m_run->outcome();
    if (!std::exchange(m_isPlaying, true) || (hasEnded && !m_isPaused)) {
        restart();
    }
    setPaused(false);
}

void PlaySession::play(const PlaySource& source)
{
    m_isPlaying = true;
    m_script.reset();
    m_previewedState.reset();
    const Assets<Replay>& replays = m_document.project().replays;
    if (source.kind == PlaySource::Kind::Level) {
        m_document.makeCurrent(AssetKind::Level, source.key);
    } else if (source.kind == PlaySource::Kind::Replay && replays.contains(source.key)) {
        m_document.makeCurrent(AssetKind::Level, replays.at(source.key).level);
        m_document.makeCurrent(AssetKind::Slime, replays.at(source.key).slime);
    }
    if (source.kind != PlaySource::Kind::Level) {
        m_script = source;
    }
    restart();
    setPaused(false);
}

void PlaySession::stop()
{
    if (std::exchange(m_isPlaying, false)) {
        restart();
        setPaused(false);
    }
}

void PlaySession::restart()
{
    Result<std::unique_ptr<Run>> run =
        Run::start(m_document.project(), runningSource(), m_document.current(AssetKind::Slime));
    m_failure = run ? std::nullopt : std::optional(run.error());
    m_run = run ? std::move(*run) : nullptr;
    m_frame = {};
    if (m_run) {
        m_run->simulation().previewState(m_previewedState);
        m_frame = m_run->simulation().frame();
    }
    m_previousFrame = m_frame;
    m_owedSeconds = 0.0;
    m_hasBlownUp = false;
    m_wasEditedInScript = m_previewedState.has_value();

    emit restarted();
    emit statusChanged();
    emit advanced(0.0);
}

void PlaySession::setPaused(bool isPaused)
{
    m_isPaused = isPaused;
    if (isPaused) {
        m_timer.stop();
    } else if (!m_timer.isActive()) {
        m_clock.start();
        m_timer.start();
    }
    emit statusChanged();
    emit advanced(0.0);
}

void PlaySession::stepOnce()
{
    setPaused(true);
    if (m_run) {
        tick();
        emit advanced(m_run->simulation().slime().world.tickSeconds());
    }
}

void PlaySession::setSpeed(double speed)
{
    m_speed = speed;
    emit statusChanged();
}

void PlaySession::previewState(std::optional<SlimeState> state)
{
    m_previewedState = state;
    if (m_run) {
        m_run->simulation().previewState(state);
        m_wasEditedInScript = m_wasEditedInScript || !m_run->outcome();
    }
    emit statusChanged();
}

void PlaySession::advance(double realSeconds)
{
    if (!m_run) {
        return;
    }
    QElapsedTimer spent;
    spent.start();
    const double tickSeconds = m_run->simulation().slime().world.tickSeconds();
    m_owedSeconds += realSeconds * m_speed;
    while (m_owedSeconds >= tickSeconds) {
        tick();
        m_owedSeconds =
            spent.hasExpired(tickBudgetMilliseconds) ? 0.0 : m_owedSeconds - tickSeconds;
    }
    emit advanced(realSeconds * m_speed);
}

PlaySource PlaySession::source() const
{
    return m_script.value_or(
        PlaySource{PlaySource::Kind::Level, m_document.current(AssetKind::Level)});
}

Frame PlaySession::smoothFrame() const
{
    if (m_isPaused || !m_run) {
        return m_frame;
    }
    const double share = m_owedSeconds / m_run->simulation().slime().world.tickSeconds();
    return interpolate(m_previousFrame, m_frame, std::min(share, 1.0));
}

std::optional<Notice> PlaySession::notice() const
{
    if (m_failure) {
        return Notice{"There is nothing to play", toQt(m_failure->message())};
    }
    if (m_hasBlownUp) {
        return Notice{"The slime has blown up",
                      "Its spheres reached the speed limit. Lower the swirl, or raise the damping "
                      "ratio and the strongest pull. Then click Restart (F8)."};
    }
    std::optional<Notice> outcome = m_run->outcome();
    if (outcome && m_wasEditedInScript) {
        outcome->text +=
            m_previewedState
                ? "\nA state is being previewed, which alters this."
                : "\nIt was tuned on the way. Press F5 for a run that can be repeated.";
    }
    return outcome;
}

void PlaySession::tick()
{
    const bool hadNotice = notice().has_value();
    m_run->step(m_isPlaying && m_player ? m_player() : Input{});
    const Simulation& simulation = m_run->simulation();
    m_previousFrame = std::exchange(m_frame, simulation.frame());
    m_hasBlownUp = m_hasBlownUp || hasBlownUp(m_frame.spheres);
    if (simulation.hasJustRespawned()) {
        m_previousFrame = m_frame;
        emit respawned();
    }
    emit ticked();
    if (notice().has_value() != hadNotice) {
        emit statusChanged();
    }
}

void PlaySession::followEdits(const std::vector<Address>& addresses)
{
    const auto touches = [&](AssetKind kind, const std::string& key) {
        return std::ranges::any_of(addresses, [&](const Address& address) {
            return address.kind == kind && address.asset == key;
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

    Simulation& simulation = m_run->simulation();
    const bool isSlimeEdited = touches(AssetKind::Slime, m_run->slimeKey);
    const bool isLevelEdited = touches(AssetKind::Level, m_run->levelKey);
    if (isSlimeEdited) {
        simulation.setSlime(project.slimes.at(m_run->slimeKey));
    }
    if (isLevelEdited) {
        simulation.setLevel(project.levels.at(m_run->levelKey));
    }
    if (isLevelEdited && !m_isPlaying) {
        simulation.moveCapsuleTo(simulation.startPosition());
    }
    m_wasEditedInScript =
        m_wasEditedInScript || ((isSlimeEdited || isLevelEdited) && !m_run->outcome());
    emit advanced(0.0);
}

void PlaySession::followSelection()
{
    if (isScriptLeftBehind()) {
        m_script.reset();
        restart();
    } else if (isRunStale()) {
        restart();
    }
}

PlaySource PlaySession::runningSource() const
{
    return m_isPlaying ? source()
                       : PlaySource{PlaySource::Kind::Level, m_document.current(AssetKind::Level)};
}

/// Whether the user has turned to something that the script does not show.
bool PlaySession::isScriptLeftBehind() const
{
    if (!m_script || m_script->kind == PlaySource::Kind::Scenario) {
        return m_script && m_document.selection().kind == AssetKind::Level;
    }
    const auto replay = m_document.project().replays.find(m_script->key);
    return replay == m_document.project().replays.end() ||
           replay->second.level != m_document.current(AssetKind::Level) ||
           replay->second.slime != m_document.current(AssetKind::Slime);
}

/// Whether the run's assets have gone, or others have been chosen.
bool PlaySession::isRunStale() const
{
    if (!m_run) {
        return true;
    }
    const Project& project = m_document.project();
    const PlaySource running = runningSource();
    if (running.kind == PlaySource::Kind::Replay) {
        return !project.slimes.contains(m_run->slimeKey) ||
               !project.levels.contains(m_run->levelKey);
    }
    const bool isOtherLevel =
        running.kind == PlaySource::Kind::Level && running.key != m_run->levelKey;
    return isOtherLevel || m_run->slimeKey != m_document.current(AssetKind::Slime);
}

} // namespace slimewright
