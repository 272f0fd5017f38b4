#include "physics/modes/stage/stage_hud.h"

#include "model/project/slimes/body_traits.h"
#include "model/project/slimes/side_moves.h"

namespace slimewright {

StageHud hudOf(const StageSetup& setup, const StageFrame& frame)
{
    const SideTraits& side = sideTraitsOf(setup.slime.kind());
    return {.seconds = frame.seconds,
            .deaths = frame.deaths,
            .finish = frame.finishedAt ? std::optional(Finish{*frame.finishedAt, frame.deaths})
                                       : std::nullopt,
            .gait = side.gait,
            .canShrink = side.hasShrinkControl,
            .canDig = side.hasDigControls,
            .canFlip = side.movesOf(setup.slime).flips};
}

} // namespace slimewright
