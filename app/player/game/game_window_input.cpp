#include "app/player/game/game_window.h"
#include "physics/modes/level/frame_contents.h"
#include "widgets/render/game/dungeon_controls.h"
#include "widgets/render/game/game_hud.h"
#include "widgets/render/game/stage_controls.h"

#include <QKeyEvent>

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
        steerMenuByKey(event->key());
    } else if (event->key() == Qt::Key_Escape && m_pauseMenu.isOpen()) {
        m_pauseMenu.close();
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
        m_pauseMenu.click(m_mousePlace);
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
    } else if (m_run && event->buttons() != Qt::NoButton) {
        m_run->camera().turn(-moved.x() * radiansToAPixel, moved.y() * radiansToAPixel);
    }
}

void GameWindow::wheelEvent(QWheelEvent* event)
{
    constexpr int notch = 120;
    if (m_menu.isOpen()) {
        m_menu.move(-event->angleDelta().y() / notch);
        update();
    } else if (m_run) {
        m_run->camera().zoom(std::pow(0.999, event->angleDelta().y()));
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

Input GameWindow::takePlayersInput()
{
    Gamepad::State pad = m_pad;
    pad.buttons = m_isPadSpent ? Input{} : pad.buttons;
    if (!m_run) {
        if (pad.buttons.paused) {
            openGameMenu();
        }
        return stage() != nullptr ? takeStageInput(m_keys, pad, stage()->setup().slime.kind())
                                  : takeDungeonInput(m_keys, pad);
    }
    const double yaw = m_pauseMenu.isOpen() ? 0.0 : m_run->camera().yaw();
    const Input controls = combined(m_keys.takeInput(yaw), pad, yaw);
    const LevelFrame frame = simulation()->frame();
    // The pause menu has no use for the button that turns in, and a gamepad has no Esc.
    if (m_pauseMenu.isOpen() ? controls.turnIn : controls.paused && !hasQuests(frame)) {
        openGameMenu();
        return {};
    }
    return m_pauseMenu.steer(controls, m_pauseMenu.isOpen() ? hudOf(frame) : Hud{});
}

} // namespace slimewright
