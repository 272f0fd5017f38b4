#include "model/exchange/mesh/mesh_import.h"

#include "model/exchange/mesh/assimp_reader.h"
#include "model/exchange/mesh/gltf_reader.h"
#include "model/exchange/mesh/mesh_screening.h"
#include "model/geometry/placement.h"
#include "model/text/spelling.h"

#include <map>

namespace slimewright {

Result<MeshFile> readMeshFile(const std::filesystem::path& file, const std::stop_token& stop)
{
    MeshGatherer gatherer(file, stop);
    const Result<std::string> bytes = screenMeshFile(file);
    const bool isGltf = lowerCase(file.extension().string()).starts_with(".gl");
    Result<> read = bytes ? (isGltf ? readGltf : readWithAssimp)(*bytes, gatherer) : bytes.error();
    if (read && gatherer.file.triangles.faces.empty()) {
        read = Error{.cause = "The file holds no triangles.", .cure = "Export its faces too."};
    }
    if (!read) {
        read.error().file = file.string();
        return read.error();
    }
    return std::move(gatherer.file);
}

Result<MeshAsset> meshOf(const MeshFile& file, const MeshSource& source)
{
    const double scale = clampedToRanges(source).scale;
    Triangles triangles{.faces = file.triangles.faces};
    std::map<std::array<double, 3>, std::uint32_t> indices;
    for (Triangles::Face& face : triangles.faces) {
        for (std::uint32_t& corner : face.corners) {
            const glm::dvec3& own = file.triangles.vertices[corner];
            const glm::dvec3 vertex =
                tidied(scale * (source.isZUp ? glm::dvec3(own.x, own.z, -own.y) : own));
            if (!std::isfinite(glm::length(vertex)) || glm::length(vertex) > Level::farthest) {
                return Error{.file = file.path.string(),
                             .cause = "A vertex is not a number, or lies more than 100 km away.",
                             .cure = "Check the scale, or export the mesh again."};
            }
            const auto [entry, isNew] =
                indices.try_emplace({vertex.x, vertex.y, vertex.z},
                                    static_cast<std::uint32_t>(triangles.vertices.size()));
            if (isNew) {
                triangles.vertices.push_back(vertex);
            }
            corner = entry->second;
        }
    }
    return MeshAsset{source, std::make_shared<const Triangles>(std::move(triangles))};
}

std::string sourceNameOf(const std::filesystem::path& file,
                         const std::filesystem::path& projectFolder)
{
    std::error_code ignored;
    const std::filesystem::path whole = absolute(file, ignored);
    return (projectFolder.empty() ? whole
                                  : proximate(whole, absolute(projectFolder, ignored), ignored))
        .generic_string();
}

} // namespace slimewright
