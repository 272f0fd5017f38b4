#pragma once

#include "model/edit/change.h"

namespace slimewright {

/// The changes that make one project the other, an asset at a time. The manifest keeps its unknown
/// keys, which no edit can touch.
Changes changesToBecome(const Project& before, const Project& after);

} // namespace slimewright
