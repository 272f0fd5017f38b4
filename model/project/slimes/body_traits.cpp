#include "model/project/slimes/body_traits.h"

#include "model/project/slimes/contour_slime.h"
#include "model/project/slimes/per_body.h"
#include "model/project/slimes/ring_outline.h"
#include "model/project/slimes/ring_slime.h"
#include "model/project/slimes/swarm_slime.h"

#include <cstdlib>

namespace slimewright {
namespace {

template <Body Kind, class Settings>
Description<Slime> describeWithBody()
{
    // This does not compile unless Body and Slime::body are in one order.
    const auto settingsIn = [](auto& slime) -> auto& {
        return *std::get<static_cast<std::size_t>(Kind)>(slime.body);
    };
    Description<Slime> description(Slime{Settings{}});
    description.addDescribed(settingsIn, describe(Settings{}));
    return description;
}

BodyTraits swarmTraits()
{
    return {"swarm", "slime", describeWithBody<Body::Swarm, SwarmSlime>(), PlaysLevels{}};
}

BodyTraits ringTraits()
{
    const SideTraits side{
        .gait = "Roll",
        .nounAtSmallest = "shrunken ring",
        .hasShrinkControl = true,
        .hasDigControls = false,
        .movesOf = [](const Slime& slime) -> auto& { return slime.ring().moves; },
        .lookOf = [](const Slime& slime) -> auto& { return slime.ring().look; },
        .designOf = [](const Slime& slime) { return slime.ring().shape.design; },
        .leastHeightOf =
            [](const Slime& slime) {
                const RingSlime& ring = slime.ring();
                return ring.shrinking.size * heightOf(restOutlineOf(ring.shape)) +
                       2.0 * ring.shape.segmentRadius;
            },
        .canDig = [](const Slime& /*slime*/) { return false; },
    };
    return {"ring", "ring", describeWithBody<Body::Ring, RingSlime>(), side};
}

BodyTraits contourTraits()
{
    const SideTraits side{
        .gait = "Walk",
        .nounAtSmallest = "slime",
        .hasShrinkControl = false,
        .hasDigControls = true,
        .movesOf = [](const Slime& slime) -> auto& { return slime.contour().moves; },
        .lookOf = [](const Slime& slime) -> auto& { return slime.contour().look; },
        .designOf = [](const Slime& /*slime*/) { return std::string(); },
        .leastHeightOf =
            [](const Slime& slime) {
                return (1.0 - ContourShape::mostDucking) * slime.contour().shape.height;
            },
        .canDig = [](const Slime& slime) { return slime.contour().digging.speed > 0.0; },
    };
    return {"contour", "contour", describeWithBody<Body::Contour, ContourSlime>(), side};
}

BodyTraits makeTraits(Body body)
{
    switch (body) {
    case Body::Swarm:
        return swarmTraits();
    case Body::Ring:
        return ringTraits();
    case Body::Contour:
        return contourTraits();
    }
    std::abort();
}

} // namespace

const BodyTraits& traitsOf(Body body)
{
    static const PerBody<BodyTraits> traits(makeTraits);
    return traits[body];
}

bool playsStages(Body body)
{
    return std::holds_alternative<SideTraits>(traitsOf(body).play);
}

const SideTraits& sideTraitsOf(Body body)
{
    return std::get<SideTraits>(traitsOf(body).play);
}

} // namespace slimewright
