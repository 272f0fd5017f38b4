#pragma once

#include <concepts>

namespace slimewright {

/// Joins lambdas into one visitor for `std::visit`. Give it a lambda for each alternative and none
/// that takes a plain `auto`, so that a new alternative is a compile error.
template <class... Cases>
// NOLINTNEXTLINE(misc-multiple-inheritance): Inheriting from each lambda is what joins them.
struct Overloaded : Cases... {
    using Cases::operator()...;
};

template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

/// Lets one case serve the alternatives that it names, as in `[](const AnyOf<Box, Ramp> auto&) {}`.
template <class Type, class... Types>
concept AnyOf = (std::same_as<Type, Types> || ...);

} // namespace slimewright
