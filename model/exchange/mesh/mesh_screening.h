#pragma once

#include <slimewright/result.h>

#include <filesystem>

namespace slimewright {

/// Refuses a mesh file that is of another kind, too large or plainly cut short, by what can be seen
/// without loading it. The loader accepts some such files, and spends minutes or gigabytes on
/// others. Gives the bytes of any other file.
Result<std::string> screenMeshFile(const std::filesystem::path& file);

struct GlbChunks {
    std::string_view json;
    std::string_view binary;
};

/// The GLB must have been screened.
GlbChunks chunksOfGlb(std::string_view bytes);

Error tooManyTriangles(std::size_t count);

} // namespace slimewright
