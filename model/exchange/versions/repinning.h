#pragma once

#include "model/exchange/versions/json_merge.h"

namespace slimewright {

/// Whether a side of a merge has put a newly generated layout in place of the base's pinned one,
/// and not just edited that. Both are whole files. It is false unless both are pinned dungeons.
bool wasPinnedAgain(const MergeJson& base, const MergeJson& side);

} // namespace slimewright
