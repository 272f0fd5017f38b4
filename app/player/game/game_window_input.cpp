#include "app/player/game/game_window.h"
#include "widgets/render/game/key_positions.h"

#include <QKeyEvent>
#include <cmath>

namespace slimewright {

// The keys, the mouse and the gamepad go to a menu or else to the game.

bool GameWindow::focusNextPrevChild(bool /*isNext*/)
{
    // Tab is one of the game's keys.
    return false;
}

void GameWindow::keyPressEvent(QKeyEvent* event)
{
    const bool isRepeatable = event->key() == Qt::Key_Up || event->key() == Qt::Key_Down;
    if (event->isAutoRepeat() && !isRepeatable) {
        return;
    }
    if (event->key() == Qt::Key_F11) {
        setWindowState(windowState() ^ Qt::WindowFullScreen);
    } else if (m_menu.isOpen()) {
        steerMenuByKey(keyByPlace(*event));
    } else if (event->key() == Qt::Key_Escape && pauseMenu().isOpen()) {
        pauseMenu().close();
    } else if (event->key() == Qt::Key_Escape) {
        openGameMenu();
    } else {
        m_keys.handle(*event);
    }
    update();
}

void GameWindow::steerMenuByKey(int key)
{
    if (key == Qt::Key_Up || key == Qt::Key_W) {
        m_menu.move(-1);
    } else if (key == Qt::Key_Down || key == Qt::Key_S) {
        m_menu.move(1);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) {
        m_menu.accept();
    } else if (key == Qt::Key_Escape) {
        m_menu.goBack();
    }
}

void GameWindow::keyReleaseEvent(QKeyEvent* event)
{
    m_keys.handle(*event);
}

void GameWindow::focusOutEvent(QFocusEvent* /*event*/)
{
    // The releases will go to another window.
    m_keys.releaseAll();
}

void GameWindow::mousePressEvent(QMouseEvent* event)
{
    m_mousePlace = event->position();
    if (event->button() != Qt::LeftButton) {
        return;
    }
    if (!m_menu.isOpen()) {
        pauseMenu().click(m_mousePlace);
    } else if (m_menu.pointAt(m_mousePlace)) {
        m_menu.accept();
    }
    update();
}

void GameWindow::mouseMoveEvent(QMouseEvent* event)
{
    constexpr double radiansToAPixel = 0.006;
    const QPointF moved = event->position() - std::exchange(m_mousePlace, event->position());
    if (m_menu.isOpen()) {
        m_menu.pointAt(m_mousePlace);
        update();
    } else if (event->buttons() != Qt::NoButton) {
        m_game->turnCamera(-moved.x() * radiansToAPixel, moved.y() * radiansToAPixel);
    }
}

void GameWindow::wheelEvent(QWheelEvent* event)
{
    constexpr int notch = 120;
    if (m_menu.isOpen()) {
        m_menu.move(-event->angleDelta().y() / notch);
        update();
    } else {
        m_game->zoomCamera(std::pow(0.999, event->angleDelta().y()));
    }
}

void GameWindow::readGamepad()
{
    const Gamepad::State last = std::exchange(m_pad, m_gamepad.read());
    const auto isPressed = [&](bool Input::* button) {
        return m_pad.buttons.*button && !(last.buttons.*button);
    };
    const auto stepOf = [](const Gamepad::State& pad) {
        return (pad.forward < -0.5 ? 1 : 0) - (pad.forward > 0.5 ? 1 : 0);
    };
    m_isPadSpent = m_pad.buttons != Input{} && (m_isPadSpent || m_menu.isOpen());
    if (!m_menu.isOpen()) {
        if (m_screen == Screen::Replay && isPressed(&Input::paused)) {
            openGameMenu();
        }
        return;
    }
    if (stepOf(m_pad) != stepOf(last)) {
        m_menu.move(stepOf(m_pad));
    } else if (isPressed(&Input::jump)) {
        m_menu.accept();
    } else if (isPressed(&Input::dropOne) || isPressed(&Input::paused)) {
        m_menu.goBack();
    } else {
        return;
    }
    update();
}

/// Behind the title the camera circles slowly by itself.
void GameWindow::turnCamera(double seconds)
{
    constexpr double titleTurnSpeed = 0.1; // radians a second
    constexpr double keyTurnSpeed = 2.2;
    const double speed =
        m_screen == Screen::Title
            ? titleTurnSpeed
            : -keyTurnSpeed * m_keys.axis(HeldKeys::Control::Q, HeldKeys::Control::E);
    const auto [yaw, pitch] = turnOf(m_pad, seconds);
    m_game->turnCamera(speed * seconds + yaw, pitch);
}

} // namespace slimewright
