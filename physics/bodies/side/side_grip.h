#pragma once

#include "model/project/slimes/grip_settings.h"
#include "physics/bodies/side/ball.h"
#include "physics/bodies/side/body_pose.h"
#include "physics/world/play_event.h"
#include "physics/world/surroundings.h"

#include <slimewright/input.h>

namespace slimewright {

/// How a ring or a contour slime climbs a game's colliders and clings to its holds. The rules move
/// a ball, and the body follows that, so they are the same for both bodies at any tuning.
class SideGrip {
public:
    /// What the rules need to know of a body on one tick.
    struct Climber {
        const BodyPose& pose; ///< As the last tick left it.
        double radius = 0.0;  ///< m, of its ball
        bool isOnGround = false;
        double leastLevel = 0.0; ///< The cosine of the steepest slope that it can stand on.
        const ClimbSettings& climb;
        const LeanSettings& lean;
        double seconds = 0.0;
    };

    /// Call it once a tick. It takes a grip, moves on with one, or lets go.
    void step(const Input& input, const Climber& climber, const Surroundings& surroundings,
              PlayEvents& events);

    void letGo();

    /// Adds the event of a `letGo` at once. Without this call, the next step adds it.
    void report(PlayEvents& events);

    /// Moves it as far that way as its grip allows. It must have one.
    void shove(const glm::dvec2& way, const Climber& climber, const Surroundings& surroundings);

    [[nodiscard]] bool isHeld() const { return m_kind != Kind::None; }

    // These are good while it has a grip, and just after the step in which it let go.

    /// Where the middle of the body belongs.
    [[nodiscard]] glm::dvec2 centre() const { return m_seat.ball + m_lag; }
    [[nodiscard]] const glm::dvec2& velocity() const { return m_velocity; }

    /// The part of that velocity which is the collider's or the hold's.
    [[nodiscard]] const glm::dvec2& carry() const { return m_carry; }

    /// Out of the surface that it climbs. It is zero on a hold.
    [[nodiscard]] const glm::dvec2& normal() const { return m_seat.normal; }

private:
    enum class Kind { None, Surface, Hold };

    struct Tick {
        const Climber& climber;
        const Surroundings& surroundings;
        Ball ball;
        glm::dvec2 steering{0.0}; ///< No longer than 1.

        /// 1, or -1 while gravity is flipped.
        [[nodiscard]] double up() const { return climber.pose.isFlipped ? -1.0 : 1.0; }
        [[nodiscard]] bool isGround(const glm::dvec2& normal) const
        {
            return up() * normal.y >= climber.leastLevel;
        }
    };

    /// Where the ball is. On a hold it has no normal and no collider.
    struct Seat {
        glm::dvec2 ball{0.0};
        glm::dvec2 normal{0.0};
        std::uint32_t collider = 0;
    };

    // side_grip.cpp
    static double wayOf(double agreement);
    void take(Kind kind, const glm::dvec2& from, const Seat& seat);
    bool takeNewSteering(const Tick& tick);
    void moveOn(const Tick& tick);
    bool goWithCarrier(const Tick& tick);

    // side_grip_surfaces.cpp
    static std::optional<Seat> seatNear(const Ball& ball, Seat seat);
    static std::optional<Seat> seatOn(const Tick& tick, const Edge& edge, const glm::dvec2& centre);
    void catchSurface(const Tick& tick);
    void goOverToSurface(const Tick& tick);
    [[nodiscard]] double wayOverSurface(const Tick& tick) const;
    void climb(const Tick& tick);
    void roll(const Tick& tick, double distance);

    // side_grip_holds.cpp
    [[nodiscard]] const Hold* heldHold(const Surroundings& surroundings) const;
    [[nodiscard]] std::optional<glm::dvec2> wallBeside(const Tick& tick) const;
    void catchHold(const Tick& tick, bool isFree);
    void cling(const Tick& tick, const Hold& hold);
    void leanFrom(const Tick& tick, const Hold& point);
    [[nodiscard]] double wayAlong(const Tick& tick, const Hold& spline) const;
    void travel(const Ball& ball, const Hold& spline, double distance);

    Kind m_kind = Kind::None;
    bool m_isReported = false; ///< The last of its events was an attach.
    Seat m_seat;
    double m_radius = 0.0; ///< m, of the ball on the last tick
    glm::dvec2 m_lag{0.0}; ///< A catch moves the ball at once, and the body by degrees.
    glm::dvec2 m_velocity{0.0};
    glm::dvec2 m_carry{0.0};
    glm::dvec2 m_heldSteering{0.0};
    double m_way = 0.0;     ///< 1 is clockwise round a solid, or onward along a spline.
    double m_seconds = 1e6; ///< Since it took its grip, or since it let go.

    std::string m_hold;
    glm::dvec2 m_lean{0.0};                  ///< From an attach point.
    glm::dvec2 m_holdPosition{0.0};          ///< On the last tick.
    double m_along = 0.0;                    ///< m, on a spline
    std::vector<std::string> m_touchedHolds; ///< None of these can catch it until it has left them.
};

} // namespace slimewright
