#include "model/format/mesh_json.h"

#include "model/field/value_text.h"
#include "model/format/record_json.h"

#include <fmt/format.h>

#include <utility>

namespace slimewright {
namespace {

std::optional<glm::dvec3> vertexFrom(const nlohmann::json& row)
{
    constexpr double farthest = 1e6; // m
    const std::optional<glm::dvec3> vertex = vectorFrom(row);
    return vertex && glm::length(*vertex) <= farthest ? vertex : std::nullopt;
}

std::optional<Triangles::Face> faceFrom(const nlohmann::json& row, std::size_t vertexCount)
{
    if (!row.is_array() || row.size() != 4 || !row[3].is_string()) {
        return std::nullopt;
    }
    Triangles::Face face;
    for (std::size_t corner = 0; corner < 3; ++corner) {
        const int vertex = wholeFrom(row[corner]).value_or(-1);
        if (vertex < 0 || std::cmp_greater_equal(vertex, vertexCount)) {
            return std::nullopt;
        }
        face.corners[corner] = static_cast<std::uint32_t>(vertex);
    }
    const std::optional<Colour> colour = parseColour(row[3].get_ref<const std::string&>());
    face.colour = colour.value_or(Colour{});
    return colour ? std::optional(face) : std::nullopt;
}

/// A mesh has too many rows to make a JsonNode of each, so only one that is wrong gets one.
template <class Row, class Read>
Result<> readRows(const JsonNode& root, const std::string& key, std::string_view expected,
                  const Read& read, std::vector<Row>& rows)
{
    if (!root.has(key) || !root.json()[key].is_array()) {
        return root.error(fmt::format("The list \"{}\" is missing.", key),
                          "Import the mesh again.");
    }
    for (const nlohmann::json& json : root.json()[key]) {
        const std::optional<Row> row = read(json);
        if (!row) {
            return root.listUnder(key)->at(rows.size()).mismatch(expected);
        }
        rows.push_back(*row);
    }
    return {};
}

} // namespace

Result<MeshAsset> readMesh(const JsonNode& root)
{
    Triangles triangles;
    const auto readFace = [&](const nlohmann::json& row) {
        return faceFrom(row, triangles.vertices.size());
    };
    Result<> read = readRows(root, "vertices", "three numbers", vertexFrom, triangles.vertices);
    if (read) {
        read = readRows(root, "triangles", "three of the vertices' numbers, from 0, and a colour",
                        readFace, triangles.faces);
    }
    if (!read) {
        return read.error();
    }
    if (triangles.faces.size() > Triangles::most) {
        return root.member("triangles")
            .error(fmt::format("There are more than {} triangles.", Triangles::most));
    }
    return readRecord(
        root, MeshAsset{.triangles = std::make_shared<const Triangles>(std::move(triangles))},
        {"vertices", "triangles"});
}

nlohmann::ordered_json writeMesh(const MeshAsset& mesh)
{
    nlohmann::ordered_json json = writeRecord(mesh, nlohmann::ordered_json::object());
    json["vertices"] = nlohmann::ordered_json::array();
    json["triangles"] = nlohmann::ordered_json::array();
    for (const glm::dvec3& vertex : mesh.triangles->vertices) {
        json["vertices"].push_back({vertex.x, vertex.y, vertex.z});
    }
    for (const auto& [corners, colour] : mesh.triangles->faces) {
        json["triangles"].push_back({corners[0], corners[1], corners[2], formatValue(colour)});
    }
    return json;
}

} // namespace slimewright
