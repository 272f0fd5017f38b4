#include "model/project/kept_goal.h"

namespace slimewright {

const Description<KeptGoal>& describe(const KeptGoal& /*goal*/)
{
    static const Description<KeptGoal> description = Description<KeptGoal>().add(
        "Goal",
        {
            field("slime", &KeptGoal::slime)
                .label("Slime")
                .refersTo("slime")
                .help("The slime that is held to it."),
            field("scenario", &KeptGoal::scenario)
                .label("Scenario")
                .refersTo("scenario")
                .help("The scenario that it is measured in: one of the lab's own, or one that the "
                      "project keeps."),
            field("engine", &KeptGoal::engine).label("Engine").help("bullet, or for a ring box2d."),
            field("goal", &KeptGoal::goal)
                .label("Goal")
                .help("As tune takes it, such as maxSquash=0.3@drop.speed=8."),
        });
    return description;
}

} // namespace slimewright
