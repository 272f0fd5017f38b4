#include "model/project/slimes/slime.h"

#include "model/project/slimes/contour_slime.h"
#include "model/project/slimes/ring_slime.h"
#include "model/project/slimes/swarm_slime.h"

namespace slimewright {

template <class Settings>
Boxed<Settings>::Boxed()
    : m_settings(std::make_unique<Settings>())
{
}

template <class Settings>
Boxed<Settings>::Boxed(const Settings& settings)
    : m_settings(std::make_unique<Settings>(settings))
{
}

template <class Settings>
Boxed<Settings>::Boxed(const Boxed& other)
    : Boxed(*other)
{
}

template <class Settings>
Boxed<Settings>& Boxed<Settings>::operator=(const Boxed& other)
{
    if (this != &other) {
        *m_settings = *other;
    }
    return *this;
}

template <class Settings>
Boxed<Settings>::~Boxed() = default;

template <class Settings>
bool Boxed<Settings>::operator==(const Boxed& other) const
{
    return *m_settings == *other;
}

template class Boxed<SwarmSlime>;
template class Boxed<RingSlime>;
template class Boxed<ContourSlime>;

namespace {

template <class Kind>
Description<Slime> describeWithBody()
{
    Description<Slime> description(Slime{Kind{}});
    description.addDescribed(
        [](auto& slime) -> auto& { return *std::get<Boxed<Kind>>(slime.body); }, describe(Kind{}));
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
    return visit([](const auto& own) -> const WorldSettings& { return own.world; });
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
