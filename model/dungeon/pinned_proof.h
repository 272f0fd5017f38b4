#pragma once

#include "model/dungeon/proof.h"

namespace slimewright {

/// The proof of a dungeon's pinned layout. The settings must be in range.
///
/// Where a search is hard, the route that the layout was generated with is tried first. The latest
/// answers are remembered, since a project is checked after every edit.
Proof provePinned(const Dungeon& dungeon);

} // namespace slimewright
