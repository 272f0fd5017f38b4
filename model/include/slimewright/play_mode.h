#pragma once

namespace slimewright {

/// What is being played.
enum class PlayMode {
    Level,  ///< A 3D level, with a swarm.
    Stage,  ///< A side-view stage, with a ring or a contour slime.
    Dungeon ///< A run of dungeons, seen from above.
};

} // namespace slimewright
