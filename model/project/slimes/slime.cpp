#include "model/project/slimes/slime.h"

#include "model/project/slimes/body_traits.h"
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
Boxed<Settings>::Boxed(Boxed&& other) noexcept
    : m_settings(std::make_unique<Settings>(std::move(*other)))
{
}

template <class Settings>
Boxed<Settings>& Boxed<Settings>::operator=(Boxed&& other) noexcept
{
    *m_settings = std::move(*other);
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

Slime Slime::of(Body kind)
{
    return traitsOf(kind).description.defaults();
}

const WorldSettings& Slime::world() const
{
    return visit([](const auto& own) -> const WorldSettings& { return own.world; });
}

std::string keyOf(Body body)
{
    return std::string(traitsOf(body).key);
}

const Description<Slime>& describe(const Slime& slime)
{
    return traitsOf(slime.kind()).description;
}

} // namespace slimewright
