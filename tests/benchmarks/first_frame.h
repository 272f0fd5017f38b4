#pragma once

#include <QString>

namespace slimewright {

/// Set to "editor" or "empty", it makes the benchmark program show that window and nothing else,
/// so that a start can be timed from outside.
inline constexpr auto firstFrameVariable = "SLIMEWRIGHT_FIRST_FRAME";

void showFirstFrame(const QString& window);

} // namespace slimewright
