#pragma once

#include <QString>

class QKeyEvent;

// Play and fly keys go by their place on the keyboard, whatever letters its layout puts there. A
// place is named by the letter that a US keyboard has in it.

namespace slimewright {

/// The event's Qt::Key, as it would be on a US keyboard.
int keyByPlace(const QKeyEvent& event);

/// What the user's keyboard has in the place of that capital letter, for a hint.
QString capOf(char letter);

} // namespace slimewright
