#pragma once

#include "widgets/editing/play/play_controller.h"
#include "widgets/render/dungeon/room_painter.h"
#include "widgets/render/game/gamepad.h"
#include "widgets/render/game/held_keys.h"
#include "widgets/render/hud/hud_painter.h"

#include <QWidget>

namespace slimewright {

/// Shows a run of dungeons from above, and hands the keys to it. It needs no OpenGL.
class DungeonViewport : public QWidget {
    Q_OBJECT

public:
    explicit DungeonViewport(PlayController& play);

    /// One tick of the keys and the gamepad.
    Input takeInput();

signals:
    void pictureShown();

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    [[nodiscard]] QList<KeyHint> hintsFor(const DungeonFrame& frame) const;

    PlayController& m_play;
    RoomPainter m_painter;
    HeldKeys m_keys;
    Gamepad m_gamepad;
};

} // namespace slimewright
