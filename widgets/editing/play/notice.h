#pragma once

#include <QString>

namespace slimewright {

/// Something to tell the user over the game.
struct Notice {
    QString heading;
    QString text;
};

/// A fault of the slime's that the user should be told of while it plays.
struct Trouble {
    Notice notice;
    bool endsWithAnEdit = false;
};

} // namespace slimewright
