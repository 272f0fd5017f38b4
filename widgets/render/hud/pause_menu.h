#pragma once

#include "widgets/render/hud/hud_canvas.h"

#include <slimewright/input.h>

namespace slimewright {

/// The game's pause menu. It keeps only which tab and entry are chosen. All that it does to the
/// game it does through the input, so a replay has it too.
class PauseMenu {
public:
    enum class Tab { Inventory, Ongoing, Completed };

    [[nodiscard]] bool isOpen() const { return m_isOpen; }
    [[nodiscard]] Tab tab() const { return m_tab; }
    void close() { m_isOpen = false; }

    /// Turns one tick's controls into the game's input. Their `paused` is the menu's own button.
    /// While the menu is open, their forward must be -Z.
    Input steer(const Input& controls, const Hud& state);

    /// The place is in the view's pixels, as of the last painting.
    void click(const QPointF& place);

    /// Leaves room for the column on the right.
    void paint(const HudCanvas& canvas, const Hud& state);

private:
    /// Something that can be clicked.
    struct Spot {
        QRectF rect;
        std::function<void(PauseMenu&)> act;
    };

    void moveChoice(const QPoint& step, const Hud& state, Input& input);

    // pause_menu_painting.cpp
    void paintTabs(const HudCanvas& canvas, const QRectF& rect, const Hud& state);
    void paintInventory(const HudCanvas& canvas, const QRectF& rect, const Hud& state);
    void paintRequests(const HudCanvas& canvas, const QRectF& rect, const Hud& state);
    void paintPrompts(const HudCanvas& canvas, QPointF place, const Hud& state);

    bool m_isOpen = false;
    Tab m_tab = Tab::Inventory;
    int m_entry = 0;   ///< In a list of requests.
    int m_columns = 1; ///< Of the inventory's grid.
    Input m_lastControls;
    Input m_clicked; ///< What clicks have asked of the next tick.
    bool m_isJumpSpent =
        false; ///< It was pressed in the menu, and must not go on to charge a jump.
    std::vector<Spot> m_spots;
};

} // namespace slimewright
