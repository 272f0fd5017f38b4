#pragma once

#include "model/field/description.h"
#include "model/field/former_names.h"
#include "model/field/unknown_key.h"

#include <array>
#include <memory>
#include <variant>

namespace slimewright {

// Only these names are needed here. Nearly every file includes this header through the project's,
// so including the bodies' headers would compile everything again after each new parameter.
struct SwarmSlime;
struct RingSlime;
struct ContourSlime;
struct WorldSettings;

/// In the order of the alternatives of Slime::body. Do not test it to choose between bodies, but
/// ask the body's BodyTraits, or its BodyLab.
enum class Body { Swarm, Ring, Contour };

/// Holds a body's settings by value, but on the heap, so that their type may be incomplete. A box
/// is never empty, even after a move, and its settings stay at one address.
template <class Settings>
class Boxed {
public:
    Boxed();
    Boxed(const Settings& settings);
    Boxed(const Boxed& other);
    Boxed(Boxed&& other) noexcept;
    Boxed& operator=(const Boxed& other);
    Boxed& operator=(Boxed&& other) noexcept;

    ~Boxed();

    Settings& operator*() { return *m_settings; }
    const Settings& operator*() const { return *m_settings; }

    bool operator==(const Boxed& other) const;

private:
    std::unique_ptr<Settings> m_settings;
};

/// A slime of any kind. Its fields are those of its body.
struct Slime {
    std::variant<Boxed<SwarmSlime>, Boxed<RingSlime>, Boxed<ContourSlime>> body;
    UnknownKeys unknownKeys;
    FormerNames formerNames;

    /// With the default values.
    static Slime of(Body kind);

    [[nodiscard]] Body kind() const { return static_cast<Body>(body.index()); }
    [[nodiscard]] const WorldSettings& world() const;

    /// Calls the visitor with the body's settings. Give it a case for each body.
    template <class Visitor>
    [[nodiscard]] decltype(auto) visit(const Visitor& visitor) const
    {
        return std::visit([&](const auto& own) -> decltype(auto) { return visitor(*own); }, body);
    }

    /// The body must be of that kind.
    [[nodiscard]] SwarmSlime& swarm() { return *std::get<Boxed<SwarmSlime>>(body); }
    [[nodiscard]] const SwarmSlime& swarm() const { return *std::get<Boxed<SwarmSlime>>(body); }
    [[nodiscard]] RingSlime& ring() { return *std::get<Boxed<RingSlime>>(body); }
    [[nodiscard]] const RingSlime& ring() const { return *std::get<Boxed<RingSlime>>(body); }
    [[nodiscard]] ContourSlime& contour() { return *std::get<Boxed<ContourSlime>>(body); }
    [[nodiscard]] const ContourSlime& contour() const
    {
        return *std::get<Boxed<ContourSlime>>(body);
    }

    bool operator==(const Slime&) const = default;
};

inline constexpr auto allBodies = [] {
    std::array<Body, std::variant_size_v<decltype(Slime::body)>> bodies{};
    for (std::size_t index = 0; index < bodies.size(); ++index) {
        bodies[index] = static_cast<Body>(index);
    }
    return bodies;
}();

/// As files give it, such as "ring".
std::string keyOf(Body body);

const Description<Slime>& describe(const Slime& slime);

} // namespace slimewright
