#include "physics/lab/springs/engine_settings.h"

#include "model/project/slimes/swarm_slime.h"

#include <fmt/format.h>

#include <cmath>

namespace slimewright {
namespace {

EngineSettings forUnity(const SpringSpec& spring)
{
    return {.engine = "Unity",
            .note = "Unity's 2D physics is built on Box2D, so the numbers should mean the same. "
                    "That is likely, and has not been run.",
            .code = fmt::format("// SpringJoint2D. Not verified.\n"
                                "joint.frequency = {:.6g}f;\n"
                                "joint.dampingRatio = {:.6g}f;\n"
                                "Time.fixedDeltaTime = 1f / {};\n",
                                spring.frequency, spring.dampingRatio, spring.tickRate)};
}

EngineSettings forBox2d(const SpringSpec& spring, bool isVerified)
{
    return {.engine = "Box2D",
            .isVerified = isVerified,
            .note = std::string(isVerified ? "The lab runs these on Box2D 2.4."
                                           : "These are for Box2D 2.4, and have not been run.") +
                    " Version 3 takes the frequency and damping "
                    "ratio as they are, but solves in sub-steps, and has not been run.",
            .code =
                fmt::format("// b2DistanceJointDef, stepped at {} Hz. {}.\n"
                            "joint.stiffness = {:#.6g}f; // N/m, for a reduced mass of {:.6g} kg\n"
                            "joint.damping = {:#.6g}f; // N s/m\n"
                            "joint.minLength = 0.0f;\n"
                            "joint.maxLength = 1e6f;\n",
                            spring.tickRate, isVerified ? "Verified on 2.4" : "Not verified",
                            spring.stiffness(), spring.reducedMass, spring.damping())};
}

EngineSettings forGodot(const SpringSpec& spring)
{
    // Godot applies the force as it is at the start of a tick, which holds only while ωh < 2 for
    // the quickest mode. That of n bodies which are all sprung together has ω√(n/2).
    const double quickest = spring.omega() * std::sqrt(0.5 * (spring.springsOnABody + 1));
    const double leastRate = std::ceil(0.5 * quickest);
    std::string note = "From Godot's source, and not run. Its damping is a coefficient and not a "
                       "ratio. Both numbers hold in pixels too, at these masses.";
    if (leastRate >= spring.tickRate) {
        note += fmt::format(
            " Its springs are explicit, so these may blow up below {} ticks a second.", leastRate);
    }
    return {.engine = "Godot",
            .note = note,
            .code = fmt::format(
                "# DampedSpringJoint2D, for a reduced mass of {:.6g} kg. Not verified.\n"
                "joint.stiffness = {:.6g}\n"
                "joint.damping = {:.6g}\n"
                "Engine.physics_ticks_per_second = {}\n",
                spring.reducedMass, spring.stiffness(), spring.damping(), spring.tickRate)};
}

EngineSettings forUnreal(const SpringSpec& spring)
{
    return {.engine = "Unreal",
            .note = "From Unreal's documentation, and not run. Its drives are accelerations by "
                    "default, so neither the mass nor the centimetres come in.",
            .code = fmt::format("// UPhysicsConstraintComponent, stepped at {} Hz. Not verified.\n"
                                "Constraint->SetLinearPositionDrive(true, false, false);\n"
                                "Constraint->SetLinearVelocityDrive(true, false, false);\n"
                                "Constraint->SetLinearDriveParams({:#.6g}f, {:#.6g}f, 0.0f);\n",
                                spring.tickRate, spring.omega() * spring.omega(),
                                2.0 * spring.dampingRatio * spring.omega())};
}

} // namespace

std::vector<EngineSettings> jointsForRing(const Slime& slime)
{
    const SpringSpec spring = SpringSpec::of(slime);
    return {forUnity(spring), forBox2d(spring, true), forGodot(spring), forUnreal(spring)};
}

std::vector<EngineSettings> jointsForContour(const Slime& slime)
{
    const SpringSpec spring = SpringSpec::of(slime);
    return {forUnity(spring), forBox2d(spring, false), forGodot(spring), forUnreal(spring)};
}

std::vector<EngineSettings> forcesForSwarm(const Slime& slime)
{
    // These are the gains of the implicit spring, so that an engine's explicit force matches it.
    const SpringSpec spring = SpringSpec::of(slime);
    const double seconds = 1.0 / spring.tickRate;
    const double omega = spring.omega();
    const double damping = 2.0 * spring.dampingRatio * omega + seconds * omega * omega;
    const double toTarget = omega * omega / (1.0 + seconds * damping);
    const double toVelocity = damping / (1.0 + seconds * damping);
    const SwarmForces forces = clampedToRanges(slime).swarm().forces;
    const auto card = [&](const char* engine, std::string_view code, double unitsToAMetre) {
        return EngineSettings{.engine = engine,
                              .note = "It has not been run.",
                              .code = fmt::format(fmt::runtime(code), spring.tickRate, toTarget,
                                                  toVelocity, forces.follow,
                                                  forces.maxPull * unitsToAMetre)};
    };
    return {card("Unity",
                 "// On a Rigidbody, in FixedUpdate at {0} Hz. Not verified.\n"
                 "Vector3 pull = {1:.6g}f * (target - body.position) - {2:.6g}f * (body.velocity - "
                 "{3:.6g}f * capsuleVelocity);\n"
                 "body.AddForce(Vector3.ClampMagnitude(pull, {4:.6g}f), ForceMode.Acceleration);\n",
                 1.0),
            card("Godot",
                 "# On a RigidBody3D, in _physics_process at {0} Hz. Not verified.\n"
                 "var pull = {1:.6g} * (target - global_position) - {2:.6g} * (linear_velocity - "
                 "{3:.6g} * capsule_velocity)\n"
                 "apply_central_force(mass * pull.limit_length({4:.6g}))\n",
                 1.0),
            card("Unreal",
                 "// On a USphereComponent, stepped at {0} Hz, in centimetres. Not verified.\n"
                 "FVector Pull = {1:.6g} * (Target - Body->GetComponentLocation()) - {2:.6g} * "
                 "(Body->GetPhysicsLinearVelocity() - {3:.6g} * CapsuleVelocity);\n"
                 "Body->AddForce(Pull.GetClampedToMaxSize({4:.6g}), NAME_None, true);\n",
                 100.0)};
}

} // namespace slimewright
