#pragma once

#include "physics/bodies/ring/ring_form.h"
#include "physics/bodies/ring/ring_simulation.h"
#include "physics/bodies/side/footing.h"
#include "physics/bodies/side/side_body.h"
#include "physics/bodies/side/side_grip.h"

namespace slimewright {

/// The ring in a stage: it rolls, jumps, climbs, shrinks and flips gravity. Between those it is the
/// very ring that the lab tries.
class RingBody final : public SideBody {
public:
    /// Where there is no room for it, it begins shrunk.
    RingBody(const RingSlime& slime, const Spawn& spawn, const Surroundings& surroundings);

    [[nodiscard]] std::unique_ptr<SideBody> copy() const override
    {
        return std::make_unique<RingBody>(*this);
    }
    void step(const Input& input, Surroundings& surroundings, PlayEvents& events) override;
    void retune(const Slime& slime) override;
    void letGo() override;
    void addVelocity(const glm::dvec2& change) override;
    [[nodiscard]] glm::dvec2 ownVelocity() const override { return m_pose.velocity; }
    [[nodiscard]] glm::dvec2 velocityOf(std::size_t point) const override
    {
        return m_simulation.state().discs[point].velocity;
    }
    void shove(const glm::dvec2& way, const Surroundings& surroundings) override;
    [[nodiscard]] double mass() const override
    {
        return slime().shape.segmentMass * (slime().shape.segments + 1);
    }
    [[nodiscard]] const BodyPose& pose() const override { return m_pose; }
    [[nodiscard]] std::string_view ruin() const override { return m_ruin; }

private:
    [[nodiscard]] const RingSlime& slime() const { return m_simulation.slime(); }
    [[nodiscard]] double up() const { return m_pose.isFlipped ? -1.0 : 1.0; }
    [[nodiscard]] bool hasRoomAt(double size, const Surroundings& surroundings) const;
    void resize(const Input& input, const Surroundings& surroundings, PlayEvents& events);
    void jumpOrFlip(const Input& input, PlayEvents& events);
    void roll(const Input& input);
    void drive(const glm::dvec2& change, double wantedSpin);
    void feelSupport(PlayEvents& events);
    void takePose();
    void checkHealth(const Surroundings& surroundings);

    // ring_body_gripping.cpp
    [[nodiscard]] SideGrip::Climber climber() const;
    void keepGrip(const Input& input, const Surroundings& surroundings, PlayEvents& events);
    void followGrip();

    RingSimulation m_simulation;
    RingForm m_form;
    Footing m_footing;
    SideGrip m_grip;
    BodyPose m_pose;
    double m_size = 1.0;
    bool m_wasShrinking = false;
    std::optional<glm::dvec2> m_supportVelocity; ///< Of what it stands on, if it stands.
    double m_drift =
        0.0; ///< m/s of the game's collider that it last stood on. It steers by that in the air.
    double m_airSeconds = 0.0;
    double m_restingSeconds = 0.0; ///< Against slopes that are too steep to stand on.
    double m_collapsedSeconds = 0.0;
    double m_enteredSeconds = 0.0; ///< For which its middle has been in something solid.
    std::string_view m_ruin;
};

} // namespace slimewright
