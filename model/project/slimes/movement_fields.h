#pragma once

#include "model/project/slimes/swarm_slime.h"

namespace slimewright {

// The descriptions of the parts of a slime that decide where the player can go.

BoundFields<CapsuleSettings> capsuleFields();
BoundFields<MoveSettings> moveFields();
BoundFields<JumpSettings> jumpFields();
BoundFields<MantleSettings> mantleFields();
BoundFields<AttachSettings> attachFields();

} // namespace slimewright
