#include "physics/lab/contour/contour_settings.h"

namespace slimewright {

void addContourSettings(Description<ScenarioSettings>& description)
{
    description.addPart(
        "Step", "step.", &ScenarioSettings::step,
        BoundFields<StepSettings>{
            field("height", &StepSettings::height)
                .label("Step height")
                .unit("m")
                .range(0.01, 3)
                .usually(0.02, 0.5)
                .help("How high the step is. One above the rays' reach is a wall.")});
    description.addPart(
        "Crest", "crest.", &ScenarioSettings::crest,
        BoundFields<CrestSettings>{
            field("angle", &CrestSettings::angle)
                .label("Crest angle")
                .unit("°")
                .range(-80, 80)
                .usually(-60, 60)
                .help("How steep each side of the sharp crest is. Below 0 it is a valley.")});
    description.addPart("Trench", "trench.", &ScenarioSettings::trench,
                        BoundFields<TrenchSettings>{
                            field("width", &TrenchSettings::width)
                                .label("Trench width")
                                .unit("m")
                                .range(0.02, 10)
                                .usually(0.1, 2)
                                .help("The slime bridges a trench that is narrower than itself."),
                            field("depth", &TrenchSettings::depth)
                                .label("Trench depth")
                                .unit("m")
                                .range(0.02, 5)
                                .usually(0.05, 1)
                                .help("It dips into one that its rays reach the floor of.")});
    description.addPart(
        "Ledge", "ledge.", &ScenarioSettings::ledge,
        BoundFields<LedgeSettings>{
            field("overhang", &LedgeSettings::overhang)
                .label("Overhang")
                .range(0, 0.95)
                .help("The share of its width that the slime puts out over the drop."),
            field("angle", &LedgeSettings::angle)
                .label("Ledge angle")
                .unit("°")
                .range(-60, 60)
                .help("How steeply the ground rises to the edge.")});
    description.addPart("Underfoot", "underfoot.", &ScenarioSettings::underfoot,
                        BoundFields<UnderfootSettings>{
                            field("depth", &UnderfootSettings::depth)
                                .label("Change")
                                .unit("m")
                                .range(0.02, 2)
                                .usually(0.05, 0.8)
                                .help("How deep the hollow gets, and then how high the hump."),
                            field("speed", &UnderfootSettings::speed)
                                .label("Ground speed")
                                .unit("m/s")
                                .range(0.05, 10)
                                .usually(0.1, 2)
                                .help("How fast the ground sinks and rises.")});
}

} // namespace slimewright
