#pragma once

#include <slimewright/result.h>

namespace slimewright {

/// The code of the error for text whose encoding must be named.
inline constexpr auto unknownEncodingCode = "unknown-encoding";

/// A byte order mark decides the encoding. Without one, it is the one named, or else UTF-8.
Result<std::string> asUtf8(const std::string& bytes, const std::string& encoding = {});

} // namespace slimewright
