#pragma once

#include "widgets/editing/play/transport.h"

#include <QElapsedTimer>
#include <QSet>
#include <QTimer>

namespace slimewright {

/// The time that the shapes wobble and morph by. The play controls drive it.
class ShapeClock : public Transport {
    Q_OBJECT

public:
    ShapeClock();

    void play() override;
    void stop() override;
    void restart() override;
    void setPaused(bool isPaused) override;
    void stepOnce() override;

    /// It ticks only while some widget that shows it is seen.
    void setWatchedBy(const QObject* watcher, bool isWatching);

    [[nodiscard]] double seconds() const { return m_seconds; }

signals:
    /// Time has moved on by so many seconds.
    void ticked(double step);

private:
    void advance(double step);
    void setState(bool isPlaying, bool isPaused);

    QTimer m_timer;
    QElapsedTimer m_sinceTick;
    QSet<const QObject*> m_watchers;
    double m_seconds = 0.0;
};

} // namespace slimewright
