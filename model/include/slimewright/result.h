#pragma once

#include <slimewright/error.h>
#include <tl/expected.hpp>

#include <utility>

namespace slimewright {

/// A value, or the Error that prevented it. Test it as a bool, then use `*`, `->` or `error()`.
template <class T = void>
class [[nodiscard]] Result : public tl::expected<T, Error> {
public:
    using tl::expected<T, Error>::expected;

    Result() = default;

    Result(Error error)
        : tl::expected<T, Error>(tl::unexpect, std::move(error))
    {
    }
};

} // namespace slimewright
