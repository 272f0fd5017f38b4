#include "physics/lab/trial_setup.h"

namespace slimewright {
namespace {

Description<TrialSetup> describeTrialSetup()
{
    const BoundFields<DropSettings> drop = {
        field("speed", &DropSettings::speed)
            .label("Impact speed")
            .unit("m/s")
            .range(0, 80)
            .usually(0, 20)
            .help("How fast the slime hits the floor."),
    };
    const BoundFields<FenceSettings> fence = {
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
    const BoundFields<JumpTrialSettings> jump = {
        field("charge", &JumpTrialSettings::charge)
            .label("Charge")
            .range(0, 1)
            .help("How full the meter is when the button is let go."),
    };

    Description<TrialSetup> description;
    description.addDescribed(&TrialSetup::slime, describe(SwarmSlime{}));
    description.addPart("Drop scenario", "drop.", &TrialSetup::drop, drop);
    description.addPart("Fence scenario", "fence.", &TrialSetup::fence, fence);
    description.addPart("Jump scenario", "jump.", &TrialSetup::jump, jump);
    return description;
}

} // namespace

const Description<TrialSetup>& describe(const TrialSetup& /*setup*/)
{
    static const Description<TrialSetup> description = describeTrialSetup();
    return description;
}

Result<> requireUsedBy(const std::string& scenario, const std::string& key)
{
    const bool isOfAScenario = indexOfKey(describe(TrialSetup{}).fields(), key) &&
                               !indexOfKey(describe(SwarmSlime{}).fields(), key);
    if (isOfAScenario && !key.starts_with(scenario + ".")) {
        return Error{.place = key,
                     .cause = "The scenario \"" + scenario + "\" does not use it.",
                     .cure = "Leave it out, or choose the scenario that it is named for."};
    }
    return {};
}

} // namespace slimewright
