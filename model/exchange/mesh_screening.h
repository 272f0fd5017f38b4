#pragma once

#include <slimewright/result.h>

#include <filesystem>

namespace slimewright {

/// Refuses a mesh file that is of another kind, too large or plainly cut short, by what can be seen
/// without loading it. The loader accepts some such files, and spends minutes or gigabytes on
/// others.
Result<> screenMeshFile(const std::filesystem::path& file);

Error tooManyTriangles(std::size_t count);

} // namespace slimewright
