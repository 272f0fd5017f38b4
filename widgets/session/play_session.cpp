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
    m_seekTimer.setSingleShot(true);
    connect(&m_seekTimer, &QTimer::timeout, this, &PlaySession::catchUp);
    // Building a large level takes longer than a step of a drag may, so it waits for a lull.
    m_levelEditTimer.setSingleShot(true);
    m_levelEditTimer.setInterval(120);
    connect(&m_levelEditTimer, &QTimer::timeout, this, [this] {
        if (m_run && m_run->plan()) {
            replayAgain();
        } else {
            applyLevelEdits();
            emit advanced(0.0);
        }
    });
    connect(&document, &Document::finishing, this, [this] {
        m_recorder.endNow();
        emit statusChanged();
    });
    connect(&document, &Document::changed, this, &PlaySession::followEdits);
    connect(&document, &Document::selectionChanged, this, &PlaySession::followSelection);
    connect(&document, &Document::replaced, this, [this] {
        m_script.reset();
        m_previewedState.reset();
        m_startOverride.reset();
        m_recorder.abandon();
        restart();
        setPaused(false);
    });
    restart();
    setPaused(false);
}

void PlaySession::play()
{
    leavePrefab();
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
    m_startOverride.reset();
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

void PlaySession::playFrom(const glm::dvec3& foot, const glm::dvec3& heading)
{
    m_isPlaying = true;
    m_script.reset();
    m_startOverride = {foot, heading};
    restart();
    setPaused(false);
}

void PlaySession::record()
{
    leavePrefab();
    play({PlaySource::Kind::Level, m_document.current(AssetKind::Level)});
    if (m_run) {
        m_recorder.begin();
        emit statusChanged();
    }
}

void PlaySession::endRecording()
{
    if (m_recorder.isRecording()) {
        m_recorder.end();
        emit statusChanged();
    }
}

void PlaySession::seek(int tick)
{
    m_soughtTick = std::clamp(tick, span().first, span().second);
    setPaused(true);
    if (m_soughtTick < m_tape.firstTick()) {
        restart();
    }
    catchUp();
}

std::pair<int, int> PlaySession::span() const
{
    if (m_run) {
        if (const std::optional<ReplayOutcome>& plan = m_run->plan()) {
            return {0, plan->ticks};
        }
    }
    return {m_tape.firstTick(), m_tape.last().tick};
}

const PlayEvents& PlaySession::events() const
{
    if (m_run) {
        if (const std::optional<ReplayOutcome>& plan = m_run->plan()) {
            return plan->events;
        }
    }
    return m_events;
}

const Level* PlaySession::levelOnShow() const
{
    if (m_run) {
        if (const std::optional<Level>& scene = m_run->ownScene()) {
            return &*scene;
        }
    }
    return m_document.currentLevel();
}

void PlaySession::stop()
{
    m_startOverride.reset();
    if (std::exchange(m_isPlaying, false)) {
        restart();
        setPaused(false);
    }
}

void PlaySession::restart()
{
    m_recorder.end();
    m_levelEditTimer.stop();
    m_seekTimer.stop();
    m_failure.reset();
    m_run.reset();
    m_frame = {};

    // A prefab is only a part of a level, with no floor for a slime.
    const Level* level = m_document.currentLevel();
    if (level != nullptr && level->isPrefab && runningSource().kind == PlaySource::Kind::Level) {
        m_isPlaying = false;
    } else if (auto run = Run::start(m_document.project(), runningSource(),
                                     m_document.currentSwarmKey())) {
        m_run = std::move(*run);
        m_lastPlayableLevel = m_document.current(AssetKind::Level);
        m_run->simulation().previewState(m_previewedState);
        if (m_startOverride) {
            m_run->simulation().startFrom(m_startOverride->first, m_startOverride->second);
        }
        m_frame = m_run->simulation().frame();
    } else {
        m_failure = run.error();
    }
    m_previousFrame = m_frame;
    m_tape.restartWith(m_frame);
    m_events.clear();
    m_owedSeconds = 0.0;
    m_hasBlownUp = false;
    m_wasEditedInScript = m_previewedState.has_value();
    emit restarted();
    emit statusChanged();
    emit advanced(0.0);
}

void PlaySession::setPaused(bool isPaused)
{
    if (!isPaused) {
        m_seekTimer.stop();
        // Only a script can be played on from the past.
        if (!m_script) {
            m_previousFrame = m_frame = m_tape.last();
        }
    }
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
    m_owedSeconds += realSeconds * speed();
    while (m_owedSeconds >= tickSeconds) {
        tick();
        m_owedSeconds =
            spent.hasExpired(tickBudgetMilliseconds) ? 0.0 : m_owedSeconds - tickSeconds;
    }
    emit advanced(realSeconds * speed());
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
    if (!m_run || m_frame.tick < m_tape.last().tick) {
        return std::nullopt;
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
    if (m_frame.tick == m_tape.last().tick) {
        runOneTick();
    }
    const Frame* next = m_tape.at(m_frame.tick + 1);
    m_previousFrame = std::exchange(m_frame, next != nullptr ? *next : m_tape.last());
    const auto isRespawn = [&](const PlayEvent& event) {
        return event.tick == m_frame.tick && event.type == PlayEvent::Type::Respawn;
    };
    if (std::ranges::any_of(m_events, isRespawn)) {
        m_previousFrame = m_frame;
        emit respawned();
    }
    emit ticked();
}

void PlaySession::runOneTick()
{
    if (m_isPlaying && m_levelEditTimer.isActive() && !m_run->plan()) {
        applyLevelEdits();
    }
    const bool hadNotice = m_hasBlownUp || m_run->outcome();
    m_run->step(m_recorder.take(m_isPlaying && m_player ? m_player() : Input{}));

    const Simulation& simulation = m_run->simulation();
    m_tape.append(simulation.frame());
    std::erase_if(m_events,
                  [&](const PlayEvent& event) { return event.tick < m_tape.firstTick(); });
    std::ranges::copy(simulation.events(), std::back_inserter(m_events));
    m_hasBlownUp = m_hasBlownUp || hasBlownUp(simulation.spheres());
    emit ran();
    if ((m_hasBlownUp || m_run->outcome()) != hadNotice) {
        QTimer::singleShot(0, this, &PlaySession::statusChanged);
    }
}

/// Runs toward the sought tick a little at a time, so that the interface stays alive.
void PlaySession::catchUp()
{
    QElapsedTimer spent;
    spent.start();
    while (m_run && m_tape.last().tick < m_soughtTick &&
           !spent.hasExpired(tickBudgetMilliseconds)) {
        runOneTick();
    }
    const Frame* sought = m_tape.at(m_soughtTick);
    if (sought == nullptr && m_run) {
        m_seekTimer.start();
    }
    m_previousFrame = m_frame = sought != nullptr ? *sought : m_tape.last();
    emit advanced(0.0);
}

} // namespace slimewright
