#include "model/project/slimes/movement_fields.h"

namespace slimewright {

BoundFields<CapsuleSettings> capsuleFields()
{
    return {
        field("radius", &CapsuleSettings::radius)
            .label("Radius")
            .unit("m")
            .range(0.02, 1)
            .usually(0.03, 0.3)
            .help("Decides which gaps the player gets through. Keep it near the spheres' radius."),
        field("height", &CapsuleSettings::height)
            .label("Height")
            .unit("m")
            .range(0.04, 4)
            .usually(0.1, 1)
            .help("Decides what the player gets under. It is never less than the capsule's width."),
        field("stepHeight", &CapsuleSettings::stepHeight)
            .label("Step height")
            .unit("m")
            .range(0, 1)
            .usually(0, 0.6)
            .help("The highest kerb that the slime flows over without a jump."),
        field("maxSlope", &CapsuleSettings::maxSlope)
            .label("Steepest slope")
            .unit("°")
            .range(5, 80)
            .help("The slime walks up anything gentler, and slides off anything steeper."),
    };
}

BoundFields<MoveSettings> moveFields()
{
    return {
        field("walkSpeed", &MoveSettings::walkSpeed)
            .label("Walk speed")
            .unit("m/s")
            .range(0.1, 30)
            .usually(0.5, 8)
            .help("Top speed without the surge button."),
        field("surgeSpeed", &MoveSettings::surgeSpeed)
            .label("Surge speed")
            .unit("m/s")
            .range(0.1, 50)
            .usually(1, 15)
            .help("Top speed with the surge button held."),
        field("chargingSpeed", &MoveSettings::chargingSpeed)
            .label("Charging speed")
            .unit("m/s")
            .range(0, 50)
            .usually(0, 8)
            .help("Top speed while a jump charges, unless surging."),
        field("acceleration", &MoveSettings::acceleration)
            .label("Acceleration")
            .unit("m/s²")
            .range(0.5, 500)
            .usually(2, 60)
            .help("Higher starts, stops and turns more sharply."),
        field("airControl", &MoveSettings::airControl)
            .label("Air control")
            .range(0, 1)
            .help("The share of that acceleration left in the air."),
    };
}

BoundFields<JumpSettings> jumpFields()
{
    return {
        field("minHeight", &JumpSettings::minHeight)
            .label("Lowest jump")
            .unit("m")
            .range(0.01, 50)
            .usually(0.1, 3)
            .help("How high a tap of the button jumps."),
        field("maxHeight", &JumpSettings::maxHeight)
            .label("Highest jump")
            .unit("m")
            .range(0.01, 50)
            .usually(0.5, 8)
            .help("How high a full charge jumps."),
        field("chargeTime", &JumpSettings::chargeTime)
            .label("Charge time")
            .unit("s")
            .range(0.05, 10)
            .usually(0.1, 3)
            .help("How long the button is held for a full charge."),
        field("coyoteTime", &JumpSettings::coyoteTime)
            .label("Coyote time")
            .unit("s")
            .range(0, 2)
            .usually(0, 0.5)
            .help("A jump still works for this long after walking off an edge."),
        field("gravityScale", &JumpSettings::gravityScale)
            .label("Fall weight")
            .range(0.1, 10)
            .usually(0.5, 4)
            .help(
                "Scales gravity for the capsule. Higher makes a snappier jump of the same height."),
        field("flattenAbove", &JumpSettings::flattenAbove)
            .label("Flatten above")
            .unit("m")
            .range(0, 5)
            .usually(0, 0.8)
            .help("While charging, spheres this far above the capsule's foot are pulled down."),
        field("flattenDepth", &JumpSettings::flattenDepth)
            .label("Flatten depth")
            .unit("m")
            .range(0, 10)
            .usually(0, 3)
            .help("How far their target drops at full charge. More makes a flatter crouch."),
    };
}

BoundFields<MantleSettings> mantleFields()
{
    return {
        field("enabled", &MantleSettings::enabled)
            .label("On")
            .help(
                "Falling from a jump, the slime hauls itself onto a ledge that it is steered at."),
        field("lowest", &MantleSettings::lowest)
            .label("Lowest")
            .unit("m")
            .range(0.01, 10)
            .usually(0.01, 1)
            .help("A ledge must be this far above the foot, so that it never mantles downward."),
        field("highest", &MantleSettings::highest)
            .label("Highest")
            .unit("m")
            .range(0.01, 10)
            .usually(0.1, 2)
            .help("The highest ledge, above the foot. It adds this much to every jump."),
        field("reach", &MantleSettings::reach)
            .label("Reach")
            .unit("m")
            .range(0.01, 10)
            .usually(0.1, 2)
            .help("How far ahead of the capsule it looks."),
        field("traces", &MantleSettings::traces)
            .label("Traces")
            .range(1, 32)
            .usually(1, 12)
            .help("How many places it tries within that reach. More find narrower ledges."),
    };
}

BoundFields<AttachSettings> attachFields()
{
    return {
        field("arrivalTime", &AttachSettings::arrivalTime)
            .label("Arrival time")
            .unit("s")
            .range(0, 10)
            .usually(0, 3)
            .help("How long the spheres take to be released toward a new hold. 0 sends them all at "
                  "once."),
        field("handful", &AttachSettings::handful)
            .label("Handful")
            .range(1, 1024)
            .usually(1, 32)
            .help("How many spheres are released together."),
    };
}

} // namespace slimewright
