#include "widgets/render/hud/pause_menu.h"

namespace slimewright {
namespace {

QPoint directionOf(const Input& controls)
{
    const auto stepOf = [](double axis) { return (axis > 0.5 ? 1 : 0) - (axis < -0.5 ? 1 : 0); };
    return {stepOf(controls.moveX), stepOf(controls.moveZ)};
}

} // namespace

Input PauseMenu::steer(const Input& controls, const Hud& state)
{
    const Input last = std::exchange(m_lastControls, controls);
    const auto isPressed = [&](bool Input::* button) {
        return controls.*button && !(last.*button);
    };
    m_isOpen = m_isOpen != isPressed(&Input::paused);
    m_isJumpSpent = controls.jump && (m_isJumpSpent || m_isOpen);
    Input input = std::exchange(m_clicked, {});
    if (!m_isOpen) {
        input = controls;
        input.paused = false;
        input.jump = controls.jump && !m_isJumpSpent;
        return input;
    }

    input.paused = true;
    if (isPressed(&Input::nextSlot) || isPressed(&Input::previousSlot)) {
        constexpr int tabs = 3;
        m_tab =
            static_cast<Tab>((static_cast<int>(m_tab) + (controls.nextSlot ? 1 : tabs - 1)) % tabs);
        m_entry = 0;
    }
    if (directionOf(controls) != directionOf(last)) {
        moveChoice(directionOf(controls), state, input);
    }
    if (m_tab == Tab::Inventory) {
        input.dropOne = input.dropOne || controls.dropOne;
        input.dropAll = input.dropAll || controls.dropAll;
    } else if (m_tab == Tab::Ongoing && (isPressed(&Input::track) || isPressed(&Input::jump))) {
        input.chosenRequest = m_entry;
    }
    return input;
}

void PauseMenu::moveChoice(const QPoint& step, const Hud& state, Input& input)
{
    if (m_tab != Tab::Inventory) {
        const auto count =
            static_cast<int>((m_tab == Tab::Ongoing ? state.ongoing : state.completed).size());
        m_entry = std::clamp(m_entry + step.y(), 0, std::max(0, count - 1));
    } else if (!step.isNull()) {
        input.chosenSlot = std::clamp(state.currentSlot + step.x() + step.y() * m_columns, 0,
                                      std::max(0, static_cast<int>(state.inventory.size()) - 1));
    }
}

void PauseMenu::click(const QPointF& place)
{
    for (const Spot& spot : m_spots) {
        if (m_isOpen && spot.rect.contains(place)) {
            spot.act(*this);
        }
    }
}

} // namespace slimewright
