#pragma once

#include "physics/play/face.h"
#include "physics/play/follow_camera.h"
#include "physics/play/frame.h"

#include <memory>

namespace slimewright {

/// The workings of the slime that can be drawn over it.
struct Overlays {
    bool spheres = false;
    bool forces = false;
    bool targets = false;
    bool leash = false;
    bool contacts = false;
};

/// All that a picture of the game is made from.
struct Scene {
    std::shared_ptr<const StaticWorld> world;
    Frame frame;
    SwarmSlime slime;
    Face face;
    CameraPose camera;
    Overlays overlays;
    std::optional<Solid> highlight; ///< A box to outline.
};

} // namespace slimewright
