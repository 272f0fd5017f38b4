#pragma once

#include <slimewright/result.h>

namespace slimewright {

/// Without a byte order mark, text that is not UTF-8 is taken for what Windows saves in the West.
Result<std::string> asUtf8(const std::string& bytes);

} // namespace slimewright
