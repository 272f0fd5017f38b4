#pragma once

#include <slimewright/input.h>

#include <set>

class QKeyEvent;

namespace slimewright {

/// Which of the game's controls are down.
class HeldKeys {
public:
    enum class Control {
        Forward,
        Left,
        Back,
        Right,
        Surge,
        Jump,
        Q,
        E,
        PreviousSlot,
        NextSlot,
        DropOne,
        DropAll,
        Track,
        TurnIn,
        Menu
    };

    /// Gives whether the key is one of the controls.
    bool handle(const QKeyEvent& event);

    /// Whether it is one of the controls, and not part of a shortcut.
    static bool steers(const QKeyEvent& event);

    void releaseAll();

    [[nodiscard]] bool isHeld(Control control) const;
    [[nodiscard]] bool isAnyHeld() const { return !m_keys.empty(); }

    /// 1, -1, or 0 for both or neither.
    [[nodiscard]] double axis(Control negative, Control positive) const;

    /// The input for one tick, with forward along `yaw`. A press too short to span a tick counts.
    /// Its `paused` is the key that opens the menu.
    Input takeInput(double yaw);
    /// The same for a stage, with both the shrink and the dig button on one key.
    Input takeStageInput();

private:
    std::set<int> m_keys;
    std::set<Control> m_pressedSinceTaken;
};

} // namespace slimewright
