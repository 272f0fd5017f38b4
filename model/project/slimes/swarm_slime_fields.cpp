#include "model/project/slimes/movement_fields.h"
#include "model/project/slimes/swarm_slime.h"

namespace slimewright {
namespace {

BoundFields<SwarmSpheres> sphereFields()
{
    static constexpr std::array<std::string_view, 2> solvers = {"particles", "bullet"};
    return {
        choiceField("solver", &SwarmSpheres::solver, solvers)
            .label("Solver")
            .help("The particle solver is many times as fast. Bullet treats the spheres as rigid "
                  "bodies, as another engine would."),
        field("count", &SwarmSpheres::count)
            .label("Count")
            .range(8, 4096)
            .usually(8, 1024)
            .help("More spheres make a bigger, smoother slime that costs more. Bullet takes up to "
                  "1,024."),
        field("sphereRadius", &SwarmSpheres::radius)
            .label("Radius")
            .unit("m")
            .range(0.01, 0.5)
            .usually(0.03, 0.25)
            .help("Smaller spheres make a smaller slime that pours through narrower gaps."),
        field("sphereMass", &SwarmSpheres::mass)
            .label("Mass")
            .unit("kg")
            .range(0.001, 100)
            .usually(0.01, 2)
            .help("Scales the forces and energy in the graphs. The motion stays the same."),
        field("friction", &SwarmSpheres::friction)
            .label("Friction")
            .range(0, 1)
            .help(
                "Higher heaps up, drags a tail and gets stranded at bars. Lower runs like water."),
        field("bounce", &SwarmSpheres::bounce)
            .label("Bounce")
            .range(0, 0.95)
            .help("The share of its speed that a sphere keeps after a hard hit."),
        field("iterations", &SwarmSpheres::iterations)
            .label("Iterations")
            .range(1, 50)
            .usually(1, 20)
            .help("Solver passes a tick. More lets the spheres overlap less, and costs more."),
    };
}

BoundFields<SwarmForces> forceFields()
{
    return {
        field("frequency", &SwarmForces::frequency)
            .label("Frequency")
            .unit("Hz")
            .range(0.05, 30)
            .usually(0.3, 5)
            .help("How hard the spheres are pulled to the target. Higher is a firm ball, lower a "
                  "puddle."),
        field("dampingRatio", &SwarmForces::dampingRatio)
            .label("Damping ratio")
            .range(0, 10)
            .usually(0, 3)
            .help("Low sloshes, 1 comes to rest without overshoot, and more than that oozes."),
        field("maxPull", &SwarmForces::maxPull)
            .label("Strongest pull")
            .unit("m/s²")
            .range(1, 1000)
            .usually(10, 300)
            .help("Caps the pull on a far sphere. Lower lets the slime stretch further."),
        field("targetHeight", &SwarmForces::targetHeight)
            .label("Target height")
            .unit("m")
            .range(-2, 5)
            .usually(0, 1)
            .help("Where the spheres gather, above the capsule's foot. Higher stands taller."),
        field("lead", &SwarmForces::lead)
            .label("Lead")
            .unit("m")
            .range(0, 5)
            .usually(0, 1.5)
            .help("How far input shifts the target ahead, so that the slime leans into a move."),
        field("follow", &SwarmForces::follow)
            .label("Follow")
            .range(0, 1)
            .help("The share of the capsule's speed that damping matches. Lower trails behind."),
        field("swirl", &SwarmForces::swirl)
            .label("Swirl")
            .unit("m/s²")
            .range(-50, 50)
            .usually(0, 20)
            .help("Stirs the spheres about the up axis. More spins the slime out into eddies."),
        field("leash", &SwarmForces::leash)
            .label("Leash")
            .unit("m")
            .range(0, 10000)
            .usually(0, 8)
            .help("A sphere this far from the capsule stops colliding and is reeled in. A base "
                  "value of 0 switches the leash off in every state."),
    };
}

BoundFields<SwarmResponse> responseFields()
{
    return {
        field("leashReturn", &SwarmResponse::leashReturn)
            .label("Leash return")
            .range(0.05, 0.9)
            .help("A reeled sphere collides again once it is within this share of the leash."),
        field("reelSpeed", &SwarmResponse::reelSpeed)
            .label("Reel speed")
            .unit("m/s")
            .range(0.5, 50)
            .usually(1, 20)
            .help("How fast a leashed sphere gains on the capsule."),
        field("blendTime", &SwarmResponse::blendTime)
            .label("State blend")
            .unit("s")
            .range(0, 5)
            .usually(0, 1)
            .help("How long the forces take to change over when the state changes."),
        field("pullCurve", &SwarmResponse::pullCurve)
            .label("Pull curve")
            .range(0, 10)
            .usually(0, 3)
            .help("Scales the pull by a sphere's distance from its target, in metres."),
    };
}

/// Every force again, as a number that may be left unset.
BoundFields<ForceOverrides> overrideFields()
{
    BoundFields<ForceOverrides> fields;
    for (const Field& base : describe(SwarmForces{}).fields()) {
        const auto read = [key = base.key](const ForceOverrides& overrides) {
            const auto found = overrides.find(key);
            return found == overrides.end() ? Value(Unset{}) : Value(found->second);
        };
        const auto write = [key = base.key](ForceOverrides& overrides, const Value& value) {
            if (const auto* number = std::get_if<double>(&value)) {
                overrides[key] = *number;
            } else {
                overrides.erase(key);
            }
        };
        BoundField<ForceOverrides> bound =
            fieldBy<ForceOverrides>(base.key, base.type, read, write);
        bound.field = base;
        bound.field.overrides = "swarm." + base.key;
        fields.push_back(bound);
    }
    return fields;
}

BoundFields<AirLimits> airFields()
{
    return {
        field("maxSpeed", &AirLimits::maxSpeed)
            .label("Speed limit")
            .unit("m/s")
            .range(0.1, 50)
            .usually(0.5, 12)
            .help("The fastest that a sphere moves relative to the capsule. Higher stretches more "
                  "on take-off."),
        field("maxOffset", &AirLimits::maxOffset)
            .label("Offset limit")
            .unit("m")
            .range(0.1, 20)
            .usually(0.3, 3)
            .help("The farthest that a sphere strays from the capsule, or the slime's own size if "
                  "that is more."),
    };
}

BoundFields<UnderPlatform> underPlatformFields()
{
    BoundFields<UnderPlatform> fields = {
        field("enabled", &UnderPlatform::enabled)
            .label("Enabled")
            .help("Carries an invisible bed under the slime, which only its spheres touch."),
        field("radius", &UnderPlatform::radius)
            .label("Radius")
            .unit("m")
            .range(0.1, 5)
            .usually(0.1, 1.5)
            .help("How far the bed reaches to each side."),
        field("height", &UnderPlatform::height)
            .label("Height")
            .unit("m")
            .range(-2, 1)
            .usually(-0.5, 0.3)
            .help("The top of the bed's middle, relative to the capsule's foot."),
        field("dish", &UnderPlatform::dish)
            .label("Dish")
            .unit("m")
            .range(-1, 1)
            .usually(-0.4, 0.4)
            .help("How far the rim stands above the middle. More rounds the underside, 0 flattens "
                  "it."),
    };
    for (const SlimeState state : allSlimeStates) {
        const std::string key(keyOf(state));
        const auto flag = [state](auto& platform) -> auto& { return platform.activeIn[state]; };
        fields.push_back(
            fieldAt<UnderPlatform>("while." + key, flag)
                .label("While " + key)
                .help("Whether the bed, if enabled, is there while the slime is " + key + "."));
    }
    return fields;
}

BoundFields<CameraSettings> cameraFields()
{
    return {
        field("distance", &CameraSettings::distance)
            .label("Distance")
            .unit("m")
            .range(0.5, 50)
            .usually(1.5, 12)
            .help("How far behind the slime the camera stays, where no wall is in the way."),
        field("pitch", &CameraSettings::pitch)
            .label("Pitch")
            .unit("°")
            .range(0, 85)
            .help("How steeply the camera looks down."),
        field("fieldOfView", &CameraSettings::fieldOfView)
            .label("Field of view")
            .unit("°")
            .range(20, 110)
            .help("The angle from the bottom of the picture to the top."),
        field("lag", &CameraSettings::lag)
            .label("Lag")
            .unit("s")
            .range(0, 2)
            .usually(0, 0.6)
            .help("How lazily the camera follows."),
        field("jumpBack", &CameraSettings::jumpBack)
            .label("Back in a jump")
            .unit("m")
            .range(0, 20)
            .usually(0, 4)
            .help("How far the camera eases back during a jump."),
        field("jumpUp", &CameraSettings::jumpUp)
            .label("Up in a jump")
            .unit("m")
            .range(0, 20)
            .usually(0, 4)
            .help("How far the camera eases up during a jump, to show the landing."),
        field("jumpEase", &CameraSettings::jumpEase)
            .label("Jump ease")
            .unit("s")
            .range(0.01, 5)
            .usually(0.05, 1.5)
            .help("How long the camera takes to ease out, and back in."),
        field("swing", &CameraSettings::swing)
            .label("Swing")
            .range(0, 3)
            .usually(0, 1)
            .help("How quickly the camera swings behind the direction of travel. At 0 only the "
                  "player turns it, and at 1 it turns as if it were towed."),
    };
}

BoundFields<LookSettings> lookFields()
{
    return {
        field("colour", &LookSettings::colour).label("Colour").help("The colour of the skin."),
        field("opacity", &LookSettings::opacity)
            .label("Opacity")
            .range(0.1, 1)
            .help("Lower shows more of what is inside and behind."),
        field("gloss", &LookSettings::gloss)
            .label("Gloss")
            .range(0, 1)
            .help("Higher looks wet, lower looks matt."),
        field("smoothing", &LookSettings::smoothing)
            .label("Smoothing")
            .unit("radii")
            .range(2, 5)
            .help("How far each sphere swells the skin. Higher is smoother and plumper, lower is "
                  "lumpy."),
        field("eyeSize", &LookSettings::eyeSize)
            .label("Eye size")
            .range(0, 2)
            .help("Scales the face. 0 leaves it off."),
    };
}

Description<SwarmSlime> describeSwarmSlime()
{
    Description<SwarmSlime> description;
    description.addPart("Pull and leash", "swarm.", &SwarmSlime::forces, forceFields());
    description.addPart("Pull and leash", "swarm.", &SwarmSlime::response, responseFields());
    description.addPart("Spheres", "swarm.", &SwarmSlime::spheres, sphereFields());
    for (const SlimeState state : allSlimeStates) {
        const auto overrides = [state](auto& slime) -> auto& { return slime.overrides[state]; };
        const std::string prefix = "states." + std::string(keyOf(state)) + ".";
        description.addPart(overrideGroupOf(state), prefix, overrides, overrideFields());
    }
    description.addPart("Speeds", "move.", &SwarmSlime::move, moveFields());
    description.addPart("Jump", "jump.", &SwarmSlime::jump, jumpFields());
    description.addPart("Mantle", "mantle.", &SwarmSlime::mantle, mantleFields());
    description.addPart("Attaching", "attach.", &SwarmSlime::attach, attachFields());
    description.addPart("Attaching", "attach.", &SwarmSlime::lean, leanFields());
    description.addPart("Climbing", "climb.", &SwarmSlime::climb, climbFields());
    description.addPart("Limits in the air", "air.", &SwarmSlime::air, airFields());
    description.addPart("Under-platform", "underPlatform.", &SwarmSlime::underPlatform,
                        underPlatformFields());
    description.addPart("Capsule", "capsule.", &SwarmSlime::capsule, capsuleFields());
    description.addPart("Camera", "camera.", &SwarmSlime::camera, cameraFields());
    description.addPart("Look", "look.", &SwarmSlime::look, lookFields());
    description.addPart("World", "world.", &SwarmSlime::world, worldFields());
    return description;
}

} // namespace

const Description<SwarmForces>& describe(const SwarmForces& /*forces*/)
{
    static const Description<SwarmForces> description =
        Description<SwarmForces>().add("", forceFields());
    return description;
}

const Description<SwarmSlime>& describe(const SwarmSlime& /*slime*/)
{
    static const Description<SwarmSlime> description = describeSwarmSlime();
    return description;
}

std::string overrideGroupOf(SlimeState state)
{
    return "While " + std::string(keyOf(state));
}

} // namespace slimewright
