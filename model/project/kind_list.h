#pragma once

#include "model/project/level.h"

#include <algorithm>
#include <iterator>
#include <type_traits>
#include <vector>

namespace slimewright {

/// The kind that describes one alternative of a variant. A Device has several.
template <class Alternative>
struct KindsOf {
    std::vector<ObjectKind> kinds;
};

/// Joins them, and does not compile if one is missing or out of order.
template <class Variant, class... Alternatives>
std::vector<ObjectKind> kindListOf(KindsOf<Alternatives>... each)
{
    static_assert(std::is_same_v<std::variant<Alternatives...>, Variant>,
                  "List a kind for each alternative of the variant, in the same order.");
    std::vector<ObjectKind> kinds;
    (std::ranges::move(each.kinds, std::back_inserter(kinds)), ...);
    return kinds;
}

} // namespace slimewright
