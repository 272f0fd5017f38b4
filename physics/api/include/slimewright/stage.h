#pragma once

#include <slimewright/shapes.h>

namespace slimewright {

// A side-view stage as it is to be drawn. Places are in metres, with Y up.

struct StageSlime {
    std::vector<Vector2> outline{}; ///< Anticlockwise. It is empty for a moment after a death.
    std::array<Vector2, 2> eyes{};
    double eyeRadius = 0.0;
    std::uint32_t colour = 0; ///< 0xRRGGBB, in sRGB.
    bool isFlipped = false;   ///< Gravity pulls upward.
};

/// A crate, a door, a switch, a hazard or the like.
struct StageObject {
    std::string id{};
    std::string kind{}; ///< As in files, such as "door". Ignore any that you do not know.
    std::string name{};
    std::vector<Vector2> outline{}; ///< From the left of its base, anticlockwise.
    bool isOn = false;

    /// From 0 to 1: how far a switch or spikes have moved, how much of a timer is left, or how near
    /// a laser, a turret or a camera is to acting. A laser's beam is lit at 1.
    double level = 0.0;

    /// The two ends of a laser's beam or a turret's barrel, or the fan that a camera sees.
    std::vector<Vector2> reach{};
};

struct StageView {
    StageSlime slime{};
    std::vector<StageObject> objects{};
    std::vector<Vector2> bullets{};
    bool hasFinished = false;
    int groundVersion = 0; ///< It is 1 in each new Game, and rises as Game::ground changes.
};

/// All the ground of one soil.
struct StageGround {
    /// Anticlockwise round what is solid, and clockwise round its holes.
    std::vector<std::vector<Vector2>> outlines{};
    std::uint32_t colour = 0;
    std::uint32_t topColour = 0;
    bool isSoft = false;
    bool isBackdrop = false; ///< Nothing touches it.
};

} // namespace slimewright
