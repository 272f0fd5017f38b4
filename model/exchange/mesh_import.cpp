#include "model/exchange/mesh_import.h"

#include "model/exchange/mesh_colours.h"
#include "model/exchange/mesh_screening.h"
#include "model/geometry/placement.h"
#include "model/text/spelling.h"

#include <assimp/BaseImporter.h>
#include <assimp/Importer.hpp>
#include <assimp/ProgressHandler.hpp>
#include <assimp/postprocess.h>

#include <map>
#include <set>

namespace slimewright {
namespace {

class Cancellation final : public Assimp::ProgressHandler {
public:
    explicit Cancellation(std::stop_token stop)
        : m_stop(std::move(stop))
    {
    }

    bool Update(float /*fraction*/) override { return !m_stop.stop_requested(); }

private:
    std::stop_token m_stop;
};

/// Gathers the triangles of every node, where the scene puts them, and shares their corners.
class Gatherer {
public:
    Gatherer(const aiScene& scene, const std::filesystem::path& file, const MeshSource& source)
        : m_scene(scene)
        , m_source(source)
        , m_colours(scene, file)
    {
    }

    Result<> addNode(const aiNode& node, const aiMatrix4x4& parentMatrix)
    {
        const aiMatrix4x4 matrix = parentMatrix * node.mTransformation;
        Result<> added;
        for (unsigned index = 0; added && index < node.mNumMeshes; ++index) {
            added = addMesh(*m_scene.mMeshes[node.mMeshes[index]], matrix);
        }
        for (unsigned index = 0; added && index < node.mNumChildren; ++index) {
            added = addNode(*node.mChildren[index], matrix);
        }
        return added;
    }

    Triangles triangles;

private:
    Result<> addMesh(const aiMesh& mesh, const aiMatrix4x4& matrix)
    {
        if (triangles.faces.size() + mesh.mNumFaces > Triangles::most) {
            return tooManyTriangles(triangles.faces.size() + mesh.mNumFaces);
        }
        for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
            if (face.mNumIndices != 3) {
                continue;
            }
            Triangles::Face added{.colour = m_colours.of(mesh, face)};
            for (std::size_t corner = 0; corner < 3; ++corner) {
                const glm::dvec3 vertex =
                    inOurSpace(matrix * mesh.mVertices[face.mIndices[corner]]);
                if (!std::isfinite(glm::length(vertex)) || glm::length(vertex) > Level::farthest) {
                    return Error{.cause =
                                     "A vertex is not a number, or lies more than 100 km away.",
                                 .cure = "Check the scale, or export the mesh again."};
                }
                added.corners[corner] = indexOf(vertex);
            }
            // A mirrored node turns its triangles inside out.
            if (matrix.Determinant() < 0.0F) {
                std::swap(added.corners[1], added.corners[2]);
            }
            triangles.faces.push_back(added);
        }
        return {};
    }

    [[nodiscard]] glm::dvec3 inOurSpace(const aiVector3D& vertex) const
    {
        const glm::dvec3 upright = m_source.isZUp ? glm::dvec3(vertex.x, vertex.z, -vertex.y)
                                                  : glm::dvec3(vertex.x, vertex.y, vertex.z);
        return tidied(upright * m_source.scale);
    }

    std::uint32_t indexOf(const glm::dvec3& vertex)
    {
        const auto [entry, isNew] = m_indices.try_emplace(
            {vertex.x, vertex.y, vertex.z}, static_cast<std::uint32_t>(triangles.vertices.size()));
        if (isNew) {
            triangles.vertices.push_back(vertex);
        }
        return entry->second;
    }

    const aiScene& m_scene;
    const MeshSource& m_source;
    MeshColours m_colours;
    std::map<std::array<double, 3>, std::uint32_t> m_indices;
};

/// Assimp offers a file that its own reader declines to those of every other format. It has not
/// been screened as one of those, and some of them unzip.
void keepOnlyReadersOf(const std::filesystem::path& file, Assimp::Importer& importer)
{
    const std::string extension = lowerCase(file.extension().string()).substr(1);
    for (std::size_t index = importer.GetImporterCount(); index-- > 0;) {
        std::set<std::string> extensions;
        importer.GetImporter(index)->GetExtensionList(extensions);
        if (!extensions.contains(extension)) {
            const std::unique_ptr<Assimp::BaseImporter> reader(importer.GetImporter(index));
            importer.UnregisterLoader(reader.get());
        }
    }
}

Result<Triangles> readTriangles(const std::filesystem::path& file, const MeshSource& source,
                                const std::stop_token& stop)
{
    if (const Result<> screened = screenMeshFile(file); !screened) {
        return screened.error();
    }
    Assimp::Importer importer;
    keepOnlyReadersOf(file, importer);
    importer.SetProgressHandler(new Cancellation(stop));
    const aiScene* scene =
        importer.ReadFile(file.string(), aiProcess_ValidateDataStructure | aiProcess_Triangulate);
    if (scene == nullptr || scene->mRootNode == nullptr) {
        return Error{.cause = "The mesh cannot be read (" + std::string(importer.GetErrorString()) +
                              ").",
                     .cure = "Export it again from the program that made it."};
    }
    Gatherer gatherer(*scene, file, source);
    if (const Result<> gathered = gatherer.addNode(*scene->mRootNode, {}); !gathered) {
        return gathered.error();
    }
    if (gatherer.triangles.faces.empty()) {
        return Error{.cause = "The file holds no triangles.", .cure = "Export its faces too."};
    }
    return std::move(gatherer.triangles);
}

} // namespace

Result<MeshAsset> importMesh(const std::filesystem::path& file, const MeshSource& source,
                             const std::stop_token& stop)
{
    Result<Triangles> triangles = readTriangles(file, clampedToRanges(source), stop);
    if (!triangles) {
        triangles.error().file = file.string();
        return triangles.error();
    }
    return MeshAsset{source, std::make_shared<const Triangles>(std::move(*triangles))};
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
