#pragma once

#include <slimewright/vector2.h>

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace slimewright {

// What a game puts into the world that a slime plays in, and what it reads back. Lengths are in
// metres, with Y up. A 2D world lies in the plane of X and Y.

/// A Vector3 that stays exact far from the origin.
struct Vector3d {
    double x = 0.0;
    double y = 0.0;
    double z = 0.0;
};

/// It need not be of unit length. In 2D it must turn about Z.
struct Quaternion {
    double x = 0.0;
    double y = 0.0;
    double z = 0.0;
    double w = 1.0;
};

struct Pose {
    Vector3d position{};
    Quaternion rotation{};
};

/// Ids belong to one Game and its snapshots. The same calls give the same ids, and the id of
/// something that has been removed is refused.
enum class SlimeId : std::uint32_t { First };
enum class ColliderId : std::uint64_t { None };
enum class HoldId : std::uint64_t {};

/// This and the next three are centred on their pose.
struct BoxCollider {
    Vector3d size{1.0, 1.0, 1.0};
};

struct SphereCollider {
    double radius = 0.5;
};

/// It stands along Y, and its height includes both caps.
struct CapsuleCollider {
    double radius = 0.5;
    double height = 2.0;
};

/// It stands along Y.
struct CylinderCollider {
    double radius = 0.5;
    double height = 1.0;
};

/// The convex hull of four or more points.
struct HullCollider {
    static constexpr std::uint32_t mostPoints = 256;

    std::vector<Vector3d> points{};
};

/// Its triangles have no thickness, and are solid from both sides.
struct MeshCollider {
    static constexpr std::uint32_t mostTriangles = 1'000'000;

    std::vector<Vector3d> vertices{};
    std::vector<std::uint32_t> indices{}; ///< Three for each triangle.
};

/// A grid of heights. Its first corner is at the pose, columns run along X,
/// and rows along Z.
struct HeightfieldCollider {
    static constexpr std::uint32_t mostAcross = 4097;

    std::uint32_t columns = 0;
    std::uint32_t rows = 0;
    double spacing = 1.0;
    std::vector<float> heights{}; ///< Row by row.
};

/// This and the next are for 2D.
struct CircleCollider {
    double radius = 0.5;
};

/// An outline that does not cross itself. It may be concave, and may run
/// either way round.
struct PolygonCollider {
    static constexpr std::uint32_t mostPoints = 10'000;

    std::vector<Vector2> points{};
};

using ColliderShape =
    std::variant<BoxCollider, SphereCollider, CapsuleCollider, CylinderCollider, HullCollider,
                 MeshCollider, HeightfieldCollider, CircleCollider, PolygonCollider>;

struct ColliderSetup {
    ColliderShape shape{};
    Pose pose{};
    bool isClimbable = false;
    std::uint64_t userData = 0; ///< Your own. Contacts give it back.
};

/// An attach point if it has one point, and otherwise a smooth spline through them.
struct HoldSetup {
    static constexpr std::uint32_t mostPoints = 1000;

    std::vector<Vector3d> points{};
    double radius = 0.6; ///< m within which it catches the slime
    double speed = 3.0;  ///< m/s along a spline
    bool isClosed = false;
};

struct SlimeSetup {
    std::string slime{}; ///< Its name in the project. If it is empty, it is the first slime's.
    Vector3d position{}; ///< Of its foot.
    std::uint64_t seed = 1;
};

/// What a slime is doing. A swarm's tuning may differ between these.
enum class SlimeState { Idle, Moving, Surging, Charging, Airborne, Attached };

struct SlimeStatus {
    Vector3d position{}; ///< Of its foot, which is the middle of its underside.
    Vector3d centre{};   ///< Of its body.
    Vector3d velocity{}; ///< m/s, with that of whatever it rides.
    SlimeState state = SlimeState::Idle;
    bool isOnGround = false;
    double charge = 0.0; ///< Of a swarm's jump, from 0 to 1.
    double mass = 0.0;   ///< kg
    double radius = 0.0; ///< m. About half its width at rest.
};

/// A place where a slime touches something.
struct SlimeContact {
    Vector3d position{};
    Vector3d normal{};                      ///< Out of what it touches.
    ColliderId collider = ColliderId::None; ///< None for a part of the level.
    std::uint64_t userData = 0;

    /// A swarm's spheres decide nothing, and `rulesOnly` leaves them out. So base your own rules on
    /// the other contacts, and use these for effects.
    bool isOfSphere = false;
};

/// One of a swarm's spheres, a ring's discs, or the points of a contour slime's outline.
struct SlimeSphere {
    Vector3d position{};
    Vector3d velocity{};
    double radius = 0.0;
};

} // namespace slimewright
