#pragma once

#include <QObject>

namespace slimewright {

/// Something that the play controls can drive.
class Transport : public QObject {
    Q_OBJECT

public:
    /// Begins to play, or carries on after a pause.
    virtual void play() = 0;
    virtual void stop() = 0;
    virtual void restart() = 0;
    virtual void setPaused(bool isPaused) = 0;

    /// Pauses, and advances by one tick.
    virtual void stepOnce() = 0;

    /// 1 is real time.
    void setSpeed(double speed)
    {
        m_speed = speed;
        emit statusChanged();
    }

    [[nodiscard]] bool isPlaying() const { return m_isPlaying; }
    [[nodiscard]] bool isPaused() const { return m_isPaused; }
    [[nodiscard]] double speed() const { return m_speed; }

signals:
    /// Something that the const functions tell, other than a frame, has changed.
    void statusChanged();

protected:
    bool m_isPlaying = true;
    bool m_isPaused = false;

private:
    double m_speed = 1.0;
};

} // namespace slimewright
