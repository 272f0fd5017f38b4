#pragma once

#include "model/exchange/painting/drawing_painter.h"
#include "physics/modes/dungeon/art/room_art.h"
#include "widgets/editing/play/play_controller.h"
#include "widgets/render/game/gamepad.h"
#include "widgets/render/game/held_keys.h"
#include "widgets/render/hud/hud_painter.h"

#include <slimewright/dungeon_hud.h>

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
    [[nodiscard]] QList<KeyHint> hintsFor(const DungeonHud& state) const;

    PlayController& m_play;
    RoomArt m_art;
    DrawingPainter m_painter;
    HeldKeys m_keys;
    Gamepad m_gamepad;
};

} // namespace slimewright
