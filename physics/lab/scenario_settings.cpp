#include "physics/lab/scenario_settings.h"

#include "physics/lab/contour/contour_settings.h"

namespace slimewright {
namespace {

BoundFields<DropSettings> dropFields()
{
    return {
        field("speed", &DropSettings::speed)
            .label("Impact speed")
            .unit("m/s")
            .range(0, 80)
            .usually(0, 40)
            .help("How fast the slime hits the floor."),
    };
}

BoundFields<FenceSettings> fenceFields()
{
    return {
        field("gap", &FenceSettings::gap)
            .label("Gap")
            .unit("m")
            .range(0.01, 10)
            .usually(0.05, 0.6)
            .help("The clear width between two bars."),
        field("barSize", &FenceSettings::barSize)
            .label("Bar size")
            .unit("m")
            .range(0.01, 2)
            .usually(0.02, 0.3)
            .help("The thickness of each round bar."),
        field("surge", &FenceSettings::surge)
            .label("Surge")
            .help("Runs at the fence, and does not walk."),
    };
}

BoundFields<JumpTrialSettings> jumpFields()
{
    return {
        field("charge", &JumpTrialSettings::charge)
            .label("Charge")
            .range(0, 1)
            .help("How full the meter is when the button is let go."),
    };
}

BoundFields<SurgeSettings> surgeFields()
{
    return {
        field("time", &SurgeSettings::time)
            .label("Surge time")
            .unit("s")
            .range(0.05, 10)
            .usually(0.2, 4)
            .help("How long the slime runs before it lets go of the stick."),
    };
}

BoundFields<AttachTrialSettings> attachFields()
{
    return {
        field("height", &AttachTrialSettings::height)
            .label("Point height")
            .unit("m")
            .range(0.05, 30)
            .usually(0.5, 3)
            .help("How far up the wall the attach point is. For a slime with more or larger "
                  "spheres than the default, it is higher in proportion."),
        field("ahead", &AttachTrialSettings::ahead)
            .label("Point ahead")
            .unit("m")
            .range(0.07, 25)
            .usually(0.7, 2.5)
            .help("How far in front of the slime the attach point is. It too grows with the "
                  "spheres."),
    };
}

BoundFields<RecordedSettings> recordedFields()
{
    return {
        field("stick", &RecordedSettings::stick)
            .label("Stick")
            .range(0, 1)
            .help("How far the stick is pushed, as a fraction of what was recorded."),
    };
}

BoundFields<SqueezeSettings> squeezeFields()
{
    return {
        field("depth", &SqueezeSettings::depth)
            .label("Squeeze")
            .range(0, 0.99)
            .help("The share of the ring's height that the upper plate takes away."),
        field("speed", &SqueezeSettings::speed)
            .label("Plate speed")
            .unit("m/s")
            .range(0.1, 20)
            .usually(0.2, 5)
            .help("How fast the upper plate comes down. It lifts off at once."),
        field("holdTime", &SqueezeSettings::holdTime)
            .label("Hold")
            .unit("s")
            .range(0, 10)
            .usually(0, 2)
            .help("How long the plate stays down."),
    };
}

BoundFields<SlopeSettings> slopeFields()
{
    return {
        field("angle", &SlopeSettings::angle)
            .label("Slope angle")
            .unit("°")
            .range(0, 80)
            .usually(0, 60)
            .help("How steep the slope is."),
        field("length", &SlopeSettings::length)
            .label("Slope length")
            .unit("m")
            .range(0.5, 50)
            .usually(1, 10)
            .help("How far the slime has to roll, or to climb."),
    };
}

BoundFields<PebbleSettings> pebbleFields()
{
    return {
        field("speed", &PebbleSettings::speed)
            .label("Pebble speed")
            .unit("m/s")
            .range(0, 80)
            .usually(1, 30)
            .help("How fast each pebble is thrown."),
        field("radius", &PebbleSettings::radius)
            .label("Pebble radius")
            .unit("m")
            .range(0.001, 1)
            .usually(0.005, 0.1)
            .help("Whatever is smaller than the gap between two segments can get in."),
        field("count", &PebbleSettings::count)
            .label("Pebbles")
            .range(1, 100000)
            .usually(1, 200)
            .help("How many are thrown, at twenty a second, from above and from both sides."),
        field("mass", &PebbleSettings::mass)
            .label("Pebble mass")
            .unit("kg")
            .range(0.0001, 100)
            .usually(0.005, 0.25)
            .help("Heavier pebbles dent the ring and push it about."),
    };
}

BoundFields<SpikeSettings> spikeFields()
{
    return {
        field("speed", &SpikeSettings::speed)
            .label("Impact speed")
            .unit("m/s")
            .range(0, 80)
            .usually(0, 20)
            .help("How fast the ring comes down on the spike."),
        field("width", &SpikeSettings::width)
            .label("Spike width")
            .unit("m")
            .range(0.02, 5)
            .usually(0.02, 0.5)
            .help("How wide the spike is at its foot."),
        field("height", &SpikeSettings::height)
            .label("Spike height")
            .unit("m")
            .range(0.02, 10)
            .usually(0.1, 1.5)
            .help("How far the tip is above the floor."),
    };
}

BoundFields<ScenarioSettings> runFields()
{
    return {
        field("trial.seeds", &ScenarioSettings::seeds)
            .label("Seeds")
            .range(1, 100)
            .usually(1, 20)
            .help("A swarm is chaotic, so its figures are means over this many runs."),
        field("box2d.continuous", &ScenarioSettings::isContinuous)
            .label("Continuous")
            .help("Box2D's continuous collision. The ring no longer sinks into the floor on a hard "
                  "landing, and so collapses sooner."),
    };
}

Description<ScenarioSettings> describeSettings()
{
    Description<ScenarioSettings> description;
    description.addPart("Drop", "drop.", &ScenarioSettings::drop, dropFields());
    description.addPart("Fence", "fence.", &ScenarioSettings::fence, fenceFields());
    description.addPart("Jump", "jump.", &ScenarioSettings::jump, jumpFields());
    description.addPart("Surge", "surge.", &ScenarioSettings::surge, surgeFields());
    description.addPart("Attach", "attach.", &ScenarioSettings::attach, attachFields());
    description.addPart("Kept scenarios", "recorded.", &ScenarioSettings::recorded,
                        recordedFields());
    description.addPart("Squeeze", "squeeze.", &ScenarioSettings::squeeze, squeezeFields());
    description.addPart("Slope", "slope.", &ScenarioSettings::slope, slopeFields());
    description.addPart("Pebbles", "pebbles.", &ScenarioSettings::pebbles, pebbleFields());
    description.addPart("Spike", "spike.", &ScenarioSettings::spike, spikeFields());
    addContourSettings(description);
    description.add("Run", runFields());
    return description;
}

} // namespace

const Description<ScenarioSettings>& describe(const ScenarioSettings& /*settings*/)
{
    static const Description<ScenarioSettings> description = describeSettings();
    return description;
}

} // namespace slimewright
