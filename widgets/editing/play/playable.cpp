#include "widgets/editing/play/playable.h"

#include <algorithm>

namespace slimewright {

namespace {

constexpr int millisecondsToAFrame = 16;
/// After a longer stall the game carries on from where it was, and doesn't race to catch up.
constexpr double longestFrame = 0.1; // s
/// Ticks that cost more than this in one frame slow the game down, and never the interface.
constexpr int tickBudgetMilliseconds = 25;

} // namespace

Playable::Playable(Document& document)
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
    connect(&m_seekTimer, &QTimer::timeout, this, &Playable::catchUp);

    connect(&document, &Document::finishing, this, [this] {
        m_recorder.endNow();
        emit statusChanged();
    });
    connect(&document, &Document::replaced, this, [this] {
        m_script.reset();
        m_startOverride.reset();
        m_recorder.abandon();
    });
}

void Playable::play()
{
    const bool isOver = hasEnded() && !m_isPaused;
    if (!std::exchange(m_isPlaying, true) || isOver) {
        restart();
    }
    setPaused(false);
}

void Playable::play(const PlaySource& source)
{
    m_script.reset();
    m_startOverride.reset();
    const Replay* replay = source.replayIn(m_document.project());
    if (source.kind == PlaySource::Kind::Level) {
        m_document.makeCurrent(AssetKind::Level, source.key);
    } else if (source.kind == PlaySource::Kind::Dungeon) {
        m_document.makeCurrent(AssetKind::Dungeon, source.key);
    } else if (replay != nullptr && replay->isOfDungeon) {
        m_document.makeCurrent(AssetKind::Dungeon, replay->dungeon);
    } else if (replay != nullptr) {
        m_document.makeCurrent(AssetKind::Level, replay->level);
        m_document.makeCurrent(AssetKind::Slime, replay->slime);
    }
    if (source.kind == PlaySource::Kind::Scenario || source.kind == PlaySource::Kind::Replay) {
        m_script = source;
    }
    m_isPlaying = true;
    emit sourceChosen();
    restart();
    setPaused(false);
}

void Playable::playFrom(const glm::dvec3& foot, const glm::dvec3& heading)
{
    m_isPlaying = true;
    m_script.reset();
    m_startOverride = {foot, heading};
    restart();
    setPaused(false);
}

void Playable::stop()
{
    m_startOverride.reset();
    // It is in no list to be chosen from again.
    if (m_script && m_script->unstored) {
        m_script.reset();
    }
    if (std::exchange(m_isPlaying, false)) {
        restart();
        setPaused(false);
    }
}

void Playable::turnToEditing()
{
    stop();
    m_script.reset();
    emit statusChanged();
}

void Playable::restart()
{
    m_recorder.end();
    m_seekTimer.stop();
    begin();
    cutTo(0);
    m_events.clear();
    m_owedSeconds = 0.0;

    emit restarted();
    emit statusChanged();
    emit advanced(0.0);
}

void Playable::setPaused(bool isPaused)
{
    if (!isPaused) {
        m_seekTimer.stop();
        // Only a script can be played on from the past.
        if (!m_script) {
            cutTo(latestTick());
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

void Playable::stepOnce()
{
    setPaused(true);
    if (tickRate() > 0) {
        tick();
        emit advanced(1.0 / tickRate());
    }
}

void Playable::record()
{
    play(ownSource());
    if (tickRate() > 0) {
        m_recorder.begin(blankReplay());
        emit statusChanged();
    }
}

void Playable::endRecording()
{
    if (m_recorder.isRecording()) {
        m_recorder.end();
        emit statusChanged();
    }
}

void Playable::seek(int tick)
{
    m_soughtTick = std::clamp(tick, span().first, span().second);
    setPaused(true);
    if (m_soughtTick < keptTicks().first) {
        restart();
    }
    catchUp();
}

std::pair<int, int> Playable::span() const
{
    return plan() != nullptr ? std::pair(0, plan()->ticks) : keptTicks();
}

const PlayEvents& Playable::events() const
{
    return plan() != nullptr ? plan()->events : m_events;
}

void Playable::advance(double realSeconds)
{
    if (tickRate() == 0) {
        return;
    }
    QElapsedTimer spent;
    spent.start();
    const double tickSeconds = 1.0 / tickRate();
    m_owedSeconds += realSeconds * speed();
    while (m_owedSeconds >= tickSeconds) {
        tick();
        m_owedSeconds =
            spent.hasExpired(tickBudgetMilliseconds) ? 0.0 : m_owedSeconds - tickSeconds;
    }
    emit advanced(realSeconds * speed());
}

PlaySource Playable::source() const
{
    return m_script.value_or(ownSource());
}

PlaySource Playable::ownSource() const
{
    return {PlaySource::Kind::Level, m_document.current(AssetKind::Level)};
}

Replay Playable::blankReplay() const
{
    return {.level = ownSource().key, .slime = slimeKey(), .tickRate = tickRate()};
}

double Playable::fractionOfTick() const
{
    return m_isPaused ? 1.0 : std::min(m_owedSeconds * tickRate(), 1.0);
}

void Playable::replayAgain()
{
    const int tick = m_shownTick;
    restart();
    seek(tick);
}

void Playable::tick()
{
    if (m_shownTick == latestTick()) {
        runOneTick();
    }
    m_shownTick = m_shownTick + 1 < keptTicks().first ? latestTick() : m_shownTick + 1;
    const bool isRespawn = std::ranges::any_of(m_events, [&](const PlayEvent& event) {
        return event.tick == m_shownTick && event.type == PlayEvent::Type::Respawn;
    });
    show(m_shownTick, isRespawn);
    if (isRespawn) {
        emit respawned();
    }
    emit ticked();
}

void Playable::runOneTick()
{
    const std::span<const PlayEvent> news =
        run(m_recorder.take(m_isPlaying && m_player ? m_player() : Input{}));
    std::erase_if(m_events, [&](const PlayEvent& event) { return event.tick < keptTicks().first; });
    std::ranges::copy(news, std::back_inserter(m_events));
    emit ran();
}

/// Runs toward the sought tick a little at a time, so that the interface stays alive.
void Playable::catchUp()
{
    QElapsedTimer spent;
    spent.start();
    const auto isBehind = [this] { return tickRate() > 0 && latestTick() < m_soughtTick; };
    while (isBehind() && !spent.hasExpired(tickBudgetMilliseconds)) {
        runOneTick();
    }
    if (isBehind()) {
        m_seekTimer.start();
    }
    cutTo(std::clamp(m_soughtTick, keptTicks().first, latestTick()));
    emit advanced(0.0);
}

void Playable::cutTo(int tick)
{
    m_shownTick = tick;
    show(tick, true);
}

} // namespace slimewright
