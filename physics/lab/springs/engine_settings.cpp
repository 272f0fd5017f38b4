#include "physics/lab/springs/engine_settings.h"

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

EngineSettings forBox2d(const SpringSpec& spring)
{
    return {.engine = "Box2D",
            .isVerified = true,
            .note = "The lab runs these on Box2D 2.4. Version 3 takes the frequency and damping "
                    "ratio as they are, but solves in sub-steps, and has not been run.",
            .code = fmt::format(
                "// b2DistanceJointDef, stepped at {} Hz. Verified on 2.4.\n"
                "joint.stiffness = {:#.6g}f; // N/m, for a reduced mass of {:.6g} kg\n"
                "joint.damping = {:#.6g}f; // N s/m\n"
                "joint.minLength = 0.0f;\n"
                "joint.maxLength = 1e6f;\n",
                spring.tickRate, spring.stiffness(), spring.reducedMass, spring.damping())};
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

std::vector<EngineSettings> settingsForOtherEngines(const SpringSpec& spring)
{
    return {forUnity(spring), forBox2d(spring), forGodot(spring), forUnreal(spring)};
}

} // namespace slimewright
