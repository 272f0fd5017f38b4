#include "widgets/workspaces/shapes/shape_clock.h"

namespace slimewright {
namespace {

constexpr int tickMilliseconds = 30;

} // namespace

ShapeClock::ShapeClock()
{
    m_timer.setInterval(tickMilliseconds);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        advance(speed() * std::min(0.1, static_cast<double>(m_sinceTick.restart()) / 1000.0));
    });
}

void ShapeClock::play()
{
    setState(true, false);
}

void ShapeClock::stop()
{
    setState(false, false);
}

void ShapeClock::restart()
{
    m_seconds = 0.0;
    play();
}

void ShapeClock::setPaused(bool isPaused)
{
    setState(true, isPaused);
}

void ShapeClock::stepOnce()
{
    setPaused(true);
    advance(tickMilliseconds / 1000.0);
}

void ShapeClock::setWatchedBy(const QObject* watcher, bool isWatching)
{
    m_watchers.remove(watcher);
    if (isWatching) {
        m_watchers.insert(watcher);
    }
    setState(m_isPlaying, m_isPaused);
}

void ShapeClock::advance(double step)
{
    m_seconds += step;
    emit ticked(step);
}

void ShapeClock::setState(bool isPlaying, bool isPaused)
{
    m_isPlaying = isPlaying;
    m_isPaused = isPaused;
    if (isPlaying && !isPaused && !m_watchers.isEmpty()) {
        m_sinceTick.start();
        m_timer.start();
    } else {
        m_timer.stop();
    }
    emit statusChanged();
}

} // namespace slimewright
