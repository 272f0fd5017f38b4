#pragma once

namespace slimewright {

/// Qt aborts where it finds no display.
bool lacksDisplay();

} // namespace slimewright
