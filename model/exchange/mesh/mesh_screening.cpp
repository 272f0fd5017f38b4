#include "model/exchange/mesh/mesh_screening.h"

#include "model/format/disk_file.h"
#include "model/format/json_node.h"
#include "model/project/mesh_asset.h"
#include "model/text/spelling.h"

#include <fmt/format.h>

#include <cstring>
#include <ranges>

namespace slimewright {
namespace {

constexpr std::uintmax_t largestMegabytes = 100;
constexpr std::size_t glbHeaderSize = 20;
constexpr auto exportAgain = "Export it again from the program that made it.";

Error cutShort()
{
    return {.cause = "The file ends too soon, as if it had been cut short.", .cure = exportAgain};
}

std::uint32_t wordAt(std::string_view bytes, std::size_t offset)
{
    std::uint32_t word = 0;
    for (std::size_t byte = 4; byte-- > 0;) {
        word = (word << 8U) | static_cast<unsigned char>(bytes[offset + byte]);
    }
    return word;
}

Result<> screenGltf(std::string_view text)
{
    // A glTF may hold its buffers as text, and one such value can be longer than a project's may
    // be.
    std::string brief;
    for (std::size_t data = text.find("\"data:"); data != std::string_view::npos;
         data = text.find("\"data:")) {
        brief += text.substr(0, data + 1);
        text.remove_prefix(std::min(text.find('"', data + 1), text.size()));
    }
    brief += text;
    text = brief;
    const Result<nlohmann::json> json = parseJsonObject(text);
    if (!json) {
        return json.error();
    }
    const Result<std::vector<JsonNode>> accessors = JsonNode(*json, text).listUnder("accessors");
    if (!accessors) {
        return accessors.error();
    }
    for (const JsonNode& accessor : *accessors) {
        if (accessor.has("count") && accessor.json()["count"] > 3 * Triangles::most) {
            return tooManyTriangles(accessor.json()["count"].is_number()
                                        ? accessor.json()["count"].get<std::size_t>() / 3
                                        : 0);
        }
    }
    return {};
}

/// A GLB has its whole length at byte 8, and that of its JSON at byte 12.
Result<> screenGlb(std::string_view bytes)
{

    if (!bytes.starts_with("glTF")) {
        return Error{.cause = "The file does not begin as a GLB does.", .cure = exportAgain};
    }
    if (bytes.size() < glbHeaderSize || wordAt(bytes, 8) > bytes.size() ||
        wordAt(bytes, 12) > bytes.size() - glbHeaderSize) {
        return cutShort();
    }
    return screenGltf(chunksOfGlb(bytes).json);
}

Result<> screenObj(std::string_view text)
{
    if (text.find('\0') != std::string_view::npos) {
        return Error{.cause = "The file is not text in UTF-8, as an OBJ must be.",
                     .cure = exportAgain};
    }
    std::size_t faces = 0;
    for (std::size_t place = text.find("\nf "); place != std::string_view::npos;
         place = text.find("\nf ", place + 1)) {
        ++faces;
    }
    return faces > Triangles::most ? tooManyTriangles(faces) : Result<>();
}

/// Each top record of a binary FBX begins with where it ends, and one of zeros follows the last.
Result<> screenFbx(std::string_view bytes)
{
    constexpr std::size_t headerSize = 27;
    if (!bytes.starts_with("Kaydara FBX Binary")) {
        return std::ranges::count(bytes, '{') > std::ranges::count(bytes, '}') ? cutShort()
                                                                               : Result<>();
    }
    for (std::size_t start = headerSize; start + 4 <= bytes.size();) {
        const std::size_t end = wordAt(bytes, start);
        if (end <= start) {
            return {};
        }
        start = end;
    }
    return cutShort();
}

} // namespace

GlbChunks chunksOfGlb(std::string_view bytes)
{
    constexpr std::size_t chunkHeaderSize = 8;
    const std::string_view json = bytes.substr(glbHeaderSize, wordAt(bytes, 12));
    const std::size_t binary =
        std::min(glbHeaderSize + json.size() + chunkHeaderSize, bytes.size());
    return {json.substr(0, json.find_last_not_of('\0') + 1), bytes.substr(binary)};
}

Error tooManyTriangles(std::size_t count)
{
    return {.cause = fmt::format("The mesh has at least {} triangles, and the most allowed is {}.",
                                 count, Triangles::most),
            .cure = "Simplify it, or split it into several."};
}

Result<std::string> screenMeshFile(const std::filesystem::path& file)
{
    const std::map<std::string, Result<> (*)(std::string_view)> screens = {
        {".gltf", screenGltf}, {".glb", screenGlb}, {".obj", screenObj}, {".fbx", screenFbx}};
    const auto screen = screens.find(lowerCase(file.extension().string()));
    if (screen == screens.end()) {
        return Error{.cause = "This kind of file cannot be imported.",
                     .cure = "Use glTF, GLB, OBJ or FBX."};
    }
    std::error_code code;
    if (const std::uintmax_t size = file_size(file, code);
        !code && size > largestMegabytes << 20U) {
        return Error{.cause = fmt::format("The file is larger than {} MB.", largestMegabytes),
                     .cure = "Simplify the mesh, or shrink its textures."};
    }
    Result<std::string> bytes = readFile(file);
    if (!bytes) {
        return bytes.error();
    }
    const Result<> sound = bytes->empty()
                               ? Error{.cause = "The file is empty.", .cure = exportAgain}
                               : screen->second(*bytes);
    if (!sound) {
        return sound.error();
    }
    return bytes;
}

} // namespace slimewright
