#pragma once

#include "widgets/play/free_camera.h"
#include "widgets/play/held_keys.h"
#include "widgets/session/play_session.h"
#include "widgets/viewport/viewport.h"

namespace slimewright {

/// The viewport dock: shows the session, and turns keys and the mouse into play and camera moves.
class PlayView : public Viewport {
    Q_OBJECT

public:
    PlayView(Document& document, PlaySession& session);
    ~PlayView() override;

    /// Brings the slime into view or, if an object is selected, stops play and shows that.
    void frameSelection();

    [[nodiscard]] CameraPose cameraPose() const;

protected:
    void paintHud(QPainter& painter, const Scene& scene, const Projection& projection) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void addOverlay(const QString& name, bool Overlays::* flag, const QString& help);
    void beginRun();
    void moveCameraByKeys();
    void showCameraMove();
    void showScene(double gameSeconds);
    [[nodiscard]] std::optional<Solid> selectedOutline() const;

    Document& m_document;
    PlaySession& m_session;
    HeldKeys m_keys;
    FollowCamera m_followCamera;
    FreeCamera m_freeCamera;
    std::string m_freeCameraLevel; ///< The level that the free camera was placed for.
    FaceAnimator m_face;
    Overlays m_overlays;
    QPointF m_lastMousePosition;
    bool m_isFlying = false;
    QTimer m_cameraKeyTimer;
    QElapsedTimer m_cameraKeyClock;
};

} // namespace slimewright
