#include "model/project/slimes/side_moves.h"

namespace slimewright {

BoundFields<SideMoves> sideMoveFields()
{
    return {
        field("speed", &SideMoves::speed)
            .label("Speed")
            .unit("m/s")
            .range(0.1, 20)
            .usually(1, 8)
            .help("How fast it goes along the ground."),
        field("acceleration", &SideMoves::acceleration)
            .label("Acceleration")
            .unit("m/s²")
            .range(0.5, 100)
            .usually(4, 30)
            .help("How quickly it starts and stops. Times its mass, it is how hard it can push."),
        field("airAcceleration", &SideMoves::airAcceleration)
            .label("Air control")
            .unit("m/s²")
            .range(0, 100)
            .usually(0, 30)
            .help("How much it can be steered off the ground."),
        field("jumpHeight", &SideMoves::jumpHeight)
            .label("Jump height")
            .unit("m")
            .range(0, 20)
            .usually(0, 4)
            .help("How far a jump lifts it."),
        field("coyoteTime", &SideMoves::coyoteTime)
            .label("Coyote time")
            .unit("s")
            .range(0, 1)
            .usually(0, 0.3)
            .help("How long a jump still works after it has gone off an edge."),
        field("flips", &SideMoves::flips)
            .label("Flips gravity")
            .help("It can turn gravity over, once between two landings."),
    };
}

BoundFields<SideLook> sideLookFields()
{
    return {
        field("colour", &SideLook::colour)
            .label("Colour")
            .help("The colour of the skin. A designed shape brings its own to a stage."),
        field("eyeSize", &SideLook::eyeSize)
            .label("Eye size")
            .range(0, 2)
            .help("Scales the face. 0 leaves it off."),
    };
}

} // namespace slimewright
