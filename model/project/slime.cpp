#include "model/project/slime.h"

namespace slimewright {
namespace {

template <class Kind>
Description<Slime> describeWithBody()
{
    Description<Slime> description(Slime{Kind{}});
    description.addDescribed([](auto& slime) -> auto& { return std::get<Kind>(slime.body); },
                             describe(Kind{}));
    return description;
}

const Description<Slime>& descriptionOf(Body body)
{
    static const std::array descriptions = {describeWithBody<SwarmSlime>(),
                                            describeWithBody<RingSlime>(),
                                            describeWithBody<ContourSlime>()};
    return descriptions.at(static_cast<std::size_t>(body));
}

} // namespace

Slime Slime::of(Body kind)
{
    return descriptionOf(kind).defaults();
}

const WorldSettings& Slime::world() const
{
    return std::visit([](const auto& own) -> const WorldSettings& { return own.world; }, body);
}

std::string keyOf(Body body)
{
    constexpr std::array keys = {"swarm", "ring", "contour"};
    return keys.at(static_cast<std::size_t>(body));
}

const Description<Slime>& describe(const Slime& slime)
{
    return descriptionOf(slime.kind());
}

} // namespace slimewright
