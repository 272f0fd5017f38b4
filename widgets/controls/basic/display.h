#pragma once

#include <QtGlobal>
#include <algorithm>
#include <array>

namespace slimewright {

/// Qt aborts where it finds no display.
inline bool lacksDisplay()
{
#ifdef Q_OS_LINUX
    return std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               qEnvironmentVariableIsEmpty);
#else
    return false;
#endif
}

} // namespace slimewright
