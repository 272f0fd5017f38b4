#pragma once

#include <slimewright/vector2.h>
#include <slimewright/vector3.h>

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace slimewright {

// What a game draws of a 3D level, and the camera that it may draw any mode with.

/// Where the game suggests looking from. Its top is toward the world's up.
struct Camera {
    Vector3 eye{};
    Vector3 target{};
    double fieldOfView = 0.0; ///< Degrees, from bottom to top. It is 0 for a stage or a dungeon.

    /// A stage or a dungeon is flat. Centre the view on the target's X and Y, and show at least
    /// this much across and up.
    Vector2 size{};
};

struct SlimeLook {
    std::uint32_t colour = 0;  ///< 0xRRGGBB, in sRGB.
    double opacity = 1.0;      ///< From 0 to 1.
    double gloss = 0.0;        ///< From 0 to 1.
    double sphereRadius = 0.0; ///< m
    double skinReach = 0.0;    ///< m. A sphere swells the skin as far as this from its centre.
    double bodyRadius = 0.0;   ///< m. About the radius of the whole slime at rest.
};

/// Where the eyes and the mouth are on the skin, and what they are doing.
struct SlimeFace {
    std::array<Vector3, 2> eyes{};
    double eyeRadius = 0.0;          ///< m. It is 0 if the slime has no face.
    double eyeClosure = 0.0;         ///< 0 is wide open, and 1 is shut.
    Vector3 gaze{0.0F, 0.0F, -1.0F}; ///< The direction in which the eyes look.
    Vector3 mouth{};
    Vector3 mouthNormal{0.0F, 0.0F, -1.0F};
    double mouthOpening = 0.0; ///< 0 is a smile, and 1 is a round gasp.
};

/// A swarm slime at one moment.
struct SlimeView {
    std::vector<Vector3> spheres{}; ///< Their centres. Game::skin is the surface around them.
    Vector3 centre{};               ///< Of the spheres.
    SlimeLook look{};
    SlimeFace face{};
    double charge = 0.0;     ///< Of the jump, from 0 to 1.
    double jumpHeight = 0.0; ///< m that a jump with this charge would rise.
};

struct LevelVertex {
    Vector3 position{};
    Vector3 normal{};
    Vector3 colour{}; ///< Red, green and blue from 0 to 1, in sRGB.

    /// On a flat face, the metres from one of its corners and then the face's size, so that a
    /// shader can draw its edges. Elsewhere all four are 0.
    std::array<float, 4> onFace{};
    bool isClimbable = false;
};

/// Triangles, wound anticlockwise as seen from outside.
struct LevelMesh {
    std::vector<LevelVertex> vertices{};
    std::vector<std::uint32_t> indices{}; ///< Three for each triangle.
};

/// Something in the level to draw.
struct LevelPart {
    std::string id{}; ///< Of its object.

    /// Never null. It is the same pointer until the game is reloaded, so upload it once.
    std::shared_ptr<const LevelMesh> mesh{};
    Vector3 offset{}; ///< Add this to each position. It is how far play has moved the object.
};

} // namespace slimewright
