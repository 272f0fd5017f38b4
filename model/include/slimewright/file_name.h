#pragma once

#include <string>
#include <string_view>

namespace slimewright {

/// A file's name, without an ending, for a thing of any name. A plain one stays as it is. Any other
/// keeps its plain letters and gains a digest of the whole, so that two names never share a file.
std::string fileNameFor(std::string_view name);

} // namespace slimewright
