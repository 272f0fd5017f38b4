#include "model/project/slimes/grip_settings.h"

namespace slimewright {

BoundFields<LeanSettings> leanFields()
{
    return {
        field("leanSpeed", &LeanSettings::speed)
            .label("Lean speed")
            .unit("m/s")
            .range(0, 20)
            .usually(0, 4)
            .help("How fast input leans it from an attach point, to the next or off. At 0 only a "
                  "jump lets go."),
        field("settleTime", &LeanSettings::settleTime)
            .label("Settle time")
            .unit("s")
            .range(0, 10)
            .usually(0, 2)
            .help("Input does not lean it for this long after a catch."),
    };
}

BoundFields<ClimbSettings> climbFields()
{
    return {
        field("speed", &ClimbSettings::speed)
            .label("Speed")
            .unit("m/s")
            .range(0.05, 30)
            .usually(0.3, 6)
            .help("How fast it moves over a climbable surface."),
        field("regripTime", &ClimbSettings::regripTime)
            .label("Regrip time")
            .unit("s")
            .range(0, 5)
            .usually(0, 1)
            .help("After letting go, no surface catches it for this long."),
    };
}

} // namespace slimewright
