#pragma once

#include "physics/bodies/contour/contour_blob.h"
#include "physics/bodies/contour/contour_eyes.h"
#include "physics/bodies/contour/contour_outline.h"
#include "physics/bodies/side/footing.h"
#include "physics/bodies/side/side_body.h"
#include "physics/bodies/side/side_grip.h"
#include "physics/world/copyable.h"

namespace slimewright {

class PlaneSolver;

/// The contour slime. On the ground it is a stretch of the track that its rays have found, so it
/// cannot hop or sink. In the air it is a rigid outline. While it climbs or clings, and until it
/// has room to be upright again, it is a blob round a ball.
///
/// It works in a space of its own, in which it always falls down Y.
class ContourBody final : public SideBody {
public:
    ContourBody(const ContourSlime& slime, const Spawn& spawn, const Surroundings& surroundings);
    ContourBody(const ContourBody& other);
    ~ContourBody() override;

    [[nodiscard]] std::unique_ptr<SideBody> copy() const override
    {
        return std::make_unique<ContourBody>(*this);
    }

    void step(const Input& input, Surroundings& surroundings, PlayEvents& events) override;
    void retune(const Slime& slime) override;
    void letGo() override;
    void addVelocity(const glm::dvec2& change) override;
    [[nodiscard]] glm::dvec2 ownVelocity() const override
    {
        return mirrored(m_velocity + glm::dvec2(m_carry.x, 0.0));
    }
    [[nodiscard]] glm::dvec2 velocityOf(std::size_t /*point*/) const override
    {
        return m_pose.velocity;
    }
    void shove(const glm::dvec2& way, const Surroundings& surroundings) override;
    [[nodiscard]] double mass() const override { return m_slime.shape.mass; }
    [[nodiscard]] const BodyPose& pose() const override { return m_pose; }
    [[nodiscard]] std::string_view ruin() const override { return m_isCrushed ? "crush" : ""; }

private:
    /// How far some evenly spaced points of the underside still are from where they belong.
    using Lag = std::array<glm::dvec2, 17>;

    /// All that decides the outline.
    struct Shape {
        Track underside; ///< Where it belongs.
        Lag lag{};
        Stance stance;

        /// As it is seen.
        [[nodiscard]] Track laggingUnderside() const;
        [[nodiscard]] glm::dvec2 foot() const { return underside.at(0.5 * underside.length()); }
        [[nodiscard]] Shape movedBy(const glm::dvec2& shift) const;

        /// Gives it another underside, with the lag that leaves it looking the same.
        void goOverTo(Track other);
    };

    // contour_body.cpp
    [[nodiscard]] glm::dvec2 mirrored(const glm::dvec2& vector) const;
    void lookAround(const Surroundings& surroundings);
    void jumpOrFlip(const Input& input, const Surroundings& surroundings, PlayEvents& events);
    void moveUpright(const Input& input, double drift, PlayEvents& events);
    bool settle();
    void wobble();
    void takePose();

    // contour_body_moving.cpp
    [[nodiscard]] bool fits(const Shape& shape) const;
    [[nodiscard]] std::optional<Shape> fitted(Shape shape) const;
    [[nodiscard]] Track undersideAt(const Track& track, double distance) const;
    bool walk(double depth);
    void leaveGround();
    void fly(double drift, PlayEvents& events);
    bool slide(const glm::dvec2& way);
    [[nodiscard]] std::optional<Shape> freed() const;

    // contour_body_gripping.cpp
    [[nodiscard]] SideGrip::Climber climber() const;
    void keepGrip(const Input& input, const Surroundings& surroundings, PlayEvents& events);
    void placeBall(const glm::dvec2& centre);
    void moveAsBall(glm::dvec2 centre, const Input& input, double drift);
    bool findUpright(const glm::dvec2& centre, bool isOnGround);
    void shoveBall(glm::dvec2 centre, const glm::dvec2& way, const Surroundings& surroundings);
    void flowBlob(double seconds);

    // contour_body_world.cpp
    void moveBlocks(Surroundings& surroundings, const Input& input);
    void workTheGround(const Input& input, Surroundings& surroundings, PlayEvents& events);
    [[nodiscard]] std::optional<Polygon> moundIfAllowed(const Surroundings& surroundings) const;

    ContourSlime m_slime;
    OutlineMaker m_maker;
    Copyable<PlaneSolver> m_crates;
    Footing m_footing;
    ContourFace m_face;
    SideGrip m_grip;

    /// The centre of the ball that it moves as, if it does.
    std::optional<glm::dvec2> m_ball;

    /// It outlasts the ball by a moment, in which it flows into the upright outline.
    std::optional<ContourBlob> m_blob;
    double m_uprightSeconds = 0.0;

    Shape m_shape;
    Stance m_wantedStance; ///< Where the wobble would put it, were nothing in the way.
    Stance m_stanceSpeed;
    glm::dvec2 m_velocity{0.0}; ///< On the ground, X is its speed along that.
    glm::dvec2 m_carry{
        0.0}; ///< The velocity of the game's collider that it stands on, or has left.
    bool m_isFlipped = false;
    bool m_isOnGround = false;
    bool m_isWedged = false; ///< It rests between slopes too steep to walk.
    bool m_isCrushed = false;
    int m_carrier = -1; ///< The block that it stands on.
    int m_pushed = -1;  ///< The block that it walks against.
    double m_facing = 1.0;
    double m_sinceWork = 0.0;   ///< s since it last dug or raised
    double m_workSeconds = 1.0; ///< s since that changed anything

    std::vector<Edge> m_edges; ///< Those near it on this tick.
    ContourDetail m_detail;
    BodyPose m_pose;
};

} // namespace slimewright
