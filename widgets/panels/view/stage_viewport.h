#pragma once

#include "physics/modes/stage/stage_camera.h"
#include "widgets/editing/tools/stage_pointer.h"
#include "widgets/render/game/gamepad.h"
#include "widgets/render/game/held_keys.h"
#include "widgets/render/hud/hud_painter.h"

#include <QWidget>

class QToolBar;
#include "model/exchange/painting/drawing_painter.h"
#include "physics/modes/stage/art/stage_art.h"
#include "widgets/editing/play/play_controller.h"
#include "widgets/render/stage/plane_view.h"

#include <slimewright/stage_hud.h>

namespace slimewright {

/// Shows the current stage from the side, and hands keys and the mouse to play or, while the stage
/// stands still, to the tools. It needs no OpenGL.
class StageViewport : public QWidget {
    Q_OBJECT

public:
    StageViewport(Document& document, PlayController& play, ToolSettings& tools);

    /// One tick of the keys and the gamepad.
    Input takeInput();

    /// Brings the selected objects into view, or else the whole stage.
    void frameSelection();
    /// Plays from under the pointer, or else from the middle of the view.
    void playFromHere();

    [[nodiscard]] PlaneView view() const;
    /// The same view, as the tools of a level know it.
    [[nodiscard]] Projection projection() const;
    [[nodiscard]] const StagePointer& pointer() const { return m_pointer; }

    /// What a right click offers, besides playing from there.
    QList<QAction*> contextActions;

signals:
    void pictureShown();

protected:
    void paintEvent(QPaintEvent* event) override;

    // stage_viewport_input.cpp
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// Where a camera looks, and how many times as near as the game's it is.
    struct Camera {
        glm::dvec2 centre{0.0};
        double zoom = 1.0;
    };

    /// Null unless a stage is on show. While it is stopped, it lacks what is hidden.
    [[nodiscard]] const StageSetup* setup() const;

    void followStage();
    void followPlay(double gameSeconds);
    void paintHud(QPainter& painter, const StageSetup& setup, const StageFrame& frame) const;
    [[nodiscard]] bool showsGuides() const;
    [[nodiscard]] QList<KeyHint> hintsFor(const StageHud& state) const;
    void showContextMenu(const QPointF& place);

    /// Play has a camera of its own, so that stopping comes back to where the work was.
    [[nodiscard]] Camera& camera() { return m_play.isPlaying() ? m_playCamera : m_editCamera; }
    [[nodiscard]] bool canEdit() const { return m_play.isEditing() && setup() != nullptr; }

    [[nodiscard]] Pointer pointerAt(const QPointF& place, Qt::KeyboardModifiers modifiers);

    Document& m_document;
    PlayController& m_play;
    ToolSettings& m_tools;
    LevelScene m_scene;
    StagePointer m_pointer{m_document, m_scene, m_tools};
    StageArt m_art;
    DrawingPainter m_painter;
    HeldKeys m_keys;
    Gamepad m_gamepad;
    QToolBar* m_toolStrip;
    QAction* m_showInside;

    std::string m_stage; ///< The one that the editing camera is for.
    Camera m_editCamera;
    Camera m_playCamera;
    StageCamera m_follower;
    int m_followedTick = 0;

    std::optional<QPointF> m_mousePlace;
    bool m_isPanning = false;
    bool m_hasPanned = false; ///< Since the button went down, which is then no click.
};

} // namespace slimewright
