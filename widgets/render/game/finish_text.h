#pragma once

#include <slimewright/stage_hud.h>

#include <QString>

namespace slimewright {

/// The time and the count of deaths, in words.
QString resultOf(const Finish& finish);

} // namespace slimewright
