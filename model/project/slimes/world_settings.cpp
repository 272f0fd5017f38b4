#include "model/project/slimes/world_settings.h"

namespace slimewright {

BoundFields<WorldSettings> worldFields()
{
    return {
        field("tickRate", &WorldSettings::tickRate)
            .label("Tick rate")
            .unit("Hz")
            .range(10, 1000)
            .usually(20, 240)
            .help("Steps a second. Match your game's. Higher is firmer and costs more."),
        field("gravity", &WorldSettings::gravity)
            .label("Gravity")
            .unit("m/s²")
            .range(0.1, 100)
            .usually(1, 30)
            .help("Higher presses the slime flatter and makes falls quicker."),
        field("scale", &WorldSettings::scale)
            .label("Scale")
            .range(0.01, 100)
            .usually(0.25, 4)
            .help("How much the slime has been resized. The lab's scenes grow with it. Change it "
                  "in the Inspector or with the scale command, which resize every length and speed "
                  "to match."),
    };
}

} // namespace slimewright
