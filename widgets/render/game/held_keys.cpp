#include "widgets/render/game/held_keys.h"

#include "model/geometry/vectors.h"
#include "widgets/render/game/key_positions.h"

#include <QKeyEvent>
#include <algorithm>
#include <optional>

namespace slimewright {
namespace {

using Control = HeldKeys::Control;

std::optional<Control> controlOf(int key)
{
    switch (key) {
    case Qt::Key_W:
    case Qt::Key_Up:
        return Control::Forward;
    case Qt::Key_A:
    case Qt::Key_Left:
        return Control::Left;
    case Qt::Key_S:
    case Qt::Key_Down:
        return Control::Back;
    case Qt::Key_D:
    case Qt::Key_Right:
        return Control::Right;
    case Qt::Key_Shift:
        return Control::Surge;
    case Qt::Key_Space:
        return Control::Jump;
    case Qt::Key_Q:
        return Control::Q;
    case Qt::Key_E:
        return Control::E;
    case Qt::Key_Z:
        return Control::PreviousSlot;
    case Qt::Key_X:
        return Control::NextSlot;
    case Qt::Key_C:
        return Control::DropOne;
    case Qt::Key_V:
        return Control::DropAll;
    case Qt::Key_T:
        return Control::Track;
    case Qt::Key_R:
        return Control::TurnIn;
    case Qt::Key_Tab:
        return Control::Menu;
    default:
        return std::nullopt;
    }
}

} // namespace

bool HeldKeys::handle(const QKeyEvent& event)
{
    const int key = keyByPlace(event);
    const std::optional<Control> control = controlOf(key);
    if (!control || event.isAutoRepeat()) {
        return control.has_value();
    }
    if (event.type() == QEvent::KeyRelease) {
        m_keys.erase(key);
    } else if (!event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
        m_keys.insert(key);
        m_pressedSinceTaken.insert(*control);
    }
    return true;
}

bool HeldKeys::steers(const QKeyEvent& event)
{
    return controlOf(keyByPlace(event)) &&
           !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
}

void HeldKeys::releaseAll()
{
    m_keys.clear();
    m_pressedSinceTaken.clear();
}

bool HeldKeys::isHeld(Control control) const
{
    return std::ranges::any_of(m_keys, [&](int key) { return controlOf(key) == control; });
}

double HeldKeys::axis(Control negative, Control positive) const
{
    return (isHeld(positive) ? 1.0 : 0.0) - (isHeld(negative) ? 1.0 : 0.0);
}

Input HeldKeys::takeInput(double yaw)
{
    const std::set<Control> pressed = std::exchange(m_pressedSinceTaken, {});
    const auto counts = [&](Control control) {
        return isHeld(control) || pressed.contains(control);
    };
    const auto along = [&](Control control, const glm::dvec3& direction) {
        return counts(control) ? direction : glm::dvec3(0.0);
    };

    const glm::dvec3 forward = directionOf(yaw);
    const glm::dvec3 right = glm::cross(forward, worldUp);
    const glm::dvec3 wanted = along(Control::Forward, forward) + along(Control::Back, -forward) +
                              along(Control::Right, right) + along(Control::Left, -right);
    const glm::dvec3 move = directionOr(wanted, glm::dvec3(0.0));
    return {.moveX = move.x,
            .moveZ = move.z,
            .surge = counts(Control::Surge),
            .jump = counts(Control::Jump),
            .nextSlot = counts(Control::NextSlot),
            .previousSlot = counts(Control::PreviousSlot),
            .dropOne = counts(Control::DropOne),
            .dropAll = counts(Control::DropAll),
            .track = counts(Control::Track),
            .turnIn = counts(Control::TurnIn),
            .paused = counts(Control::Menu)};
}

Input HeldKeys::takeStageInput()
{
    const bool raises = isHeld(Control::Q) || m_pressedSinceTaken.contains(Control::Q);
    const bool flips = isHeld(Control::E) || m_pressedSinceTaken.contains(Control::E);
    const Input level = takeInput(0.0);
    return {.moveX = std::round(level.moveX) + 0.0,
            .moveZ = std::round(level.moveZ) + 0.0,
            .jump = level.jump,
            .shrink = level.surge,
            .dig = level.surge,
            .raise = raises,
            .flip = flips,
            .retry = level.turnIn};
}

} // namespace slimewright
