#include "model/exchange/mesh/assimp_reader.h"

#include "model/exchange/mesh/face_triangulation.h"
#include "model/exchange/mesh/mesh_screening.h"
#include "model/text/spelling.h"

#include <assimp/BaseImporter.h>
#include <assimp/Importer.hpp>
#include <assimp/ProgressHandler.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <fmt/format.h>
#include <glm/gtc/color_space.hpp>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <numbers>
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

MeshMaterial materialOf(const aiScene& scene, const aiMesh& mesh, bool isLinear,
                        MeshGatherer& gatherer)
{
    const aiMaterial& source = *scene.mMaterials[mesh.mMaterialIndex];
    aiColor3D tint(1.0F);
    source.Get(AI_MATKEY_COLOR_DIFFUSE, tint);
    MeshMaterial material{.tint = {tint.r, tint.g, tint.b}};
    material.tint = isLinear ? glm::convertLinearToSRGB(material.tint) : material.tint;
    if (aiString name; mesh.HasTextureCoords(0) &&
                       source.GetTexture(aiTextureType_DIFFUSE, 0, &name) == AI_SUCCESS) {
        // One with no height holds a picture file of that many bytes.
        const aiTexture* embedded = scene.GetEmbeddedTexture(name.C_Str());
        material.texture =
            embedded != nullptr && embedded->mHeight == 0
                ? gatherer.textureIn(name.C_Str(), {reinterpret_cast<const char*>(embedded->pcData),
                                                    embedded->mWidth})
                : gatherer.textureNamed(name.C_Str());
    }
    // Beside a texture or vertex colours, a grey is only what the exporter or Assimp filled in.
    if ((!material.texture.isNull() || mesh.HasVertexColors(0)) && tint.r == tint.g &&
        tint.g == tint.b) {
        material.tint = glm::vec3(1.0F);
    }
    return material;
}

Result<MeshPart> partOf(const aiScene& scene, const aiMesh& mesh, bool isLinear,
                        MeshGatherer& gatherer)
{
    MeshPart part{.material = materialOf(scene, mesh, isLinear, gatherer)};
    aiUVTransform placing;
    scene.mMaterials[mesh.mMaterialIndex]->Get(AI_MATKEY_UVTRANSFORM_DIFFUSE(0), placing);
    for (unsigned index = 0; index < mesh.mNumVertices; ++index) {
        aiVector3D position = mesh.mVertices[index];
        for (const aiAnimMesh* key : std::span(mesh.mAnimMeshes, mesh.mNumAnimMeshes)) {
            if (key->HasPositions() && index < key->mNumVertices) {
                position += key->mWeight * (key->mVertices[index] - mesh.mVertices[index]);
            }
        }
        part.positions.emplace_back(position.x, position.y, position.z);
        if (mesh.HasTextureCoords(0)) {
            const aiVector3D& place = mesh.mTextureCoords[0][index];
            part.places.emplace_back(place.x * placing.mScaling.x + placing.mTranslation.x,
                                     1.0F -
                                         (place.y * placing.mScaling.y + placing.mTranslation.y));
        }
        if (mesh.HasVertexColors(0)) {
            part.colours.push_back(glm::make_vec3(&mesh.mColors[0][index].r));
        }
    }
    // Some scanners write an OBJ's colours as bytes.
    if (std::ranges::any_of(part.colours,
                            [](const glm::vec3& one) { return one.r + one.g + one.b > 6.0F; })) {
        std::ranges::for_each(part.colours, [](glm::vec3& one) { one /= 255.0F; });
    }
    // Assimp's own triangles cover the notches of some concave faces.
    constexpr unsigned mostCorners = 10'000;
    std::vector<glm::dvec3> corners;
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
        if (face.mNumIndices > mostCorners) {
            return Error{.cause = fmt::format("A face has more than {} corners.", mostCorners),
                         .cure = "Export the mesh as triangles."};
        }
        if (gatherer.stop.stop_requested()) {
            return unreadableMesh("it was cancelled");
        }
        corners.clear();
        for (const unsigned index : std::span(face.mIndices, face.mNumIndices)) {
            corners.push_back(part.positions[index]);
        }
        for (const auto& [a, b, c] : trianglesOfFace(corners)) {
            part.triangles.push_back({face.mIndices[a], face.mIndices[b], face.mIndices[c]});
        }
        if (part.triangles.size() > Triangles::most) {
            return tooManyTriangles(part.triangles.size());
        }
    }
    return part;
}

Result<> addNode(const aiScene& scene, const aiNode& node, const glm::dmat4& matrix, bool isLinear,
                 MeshGatherer& gatherer)
{
    Result<> added;
    for (unsigned index = 0; added && index < node.mNumMeshes; ++index) {
        const Result<MeshPart> part =
            partOf(scene, *scene.mMeshes[node.mMeshes[index]], isLinear, gatherer);
        added = part ? gatherer.add(*part, matrix) : part.error();
    }
    for (unsigned index = 0; added && index < node.mNumChildren; ++index) {
        const aiNode& child = *node.mChildren[index];
        const glm::dmat4 own(glm::transpose(glm::make_mat4(&child.mTransformation.a1)));
        added = addNode(scene, child, matrix * own, isLinear, gatherer);
    }
    return added;
}

/// Takes an FBX's unit and up axis. Gives the turn that is needed if that axis is neither Y nor Z.
glm::dmat4 takeFbxSettings(const aiMetadata& settings, MeshSource& own)
{
    // Assimp's releases differ in its type.
    float centimetres = 1.0F;
    double exact = 1.0;
    own.scale = 0.01 * (settings.Get("UnitScaleFactor", centimetres) ||
                                !settings.Get("UnitScaleFactor", exact)
                            ? static_cast<double>(centimetres)
                            : exact);
    own.scale = own.scale > 0.0 ? std::round(own.scale * 1e7) / 1e7 : 0.01;

    std::int32_t axis = 1;
    std::int32_t sign = 1;
    settings.Get("UpAxis", axis);
    settings.Get("UpAxisSign", sign);
    own.isZUp = axis == 2;
    const glm::dmat4 none(1.0);
    if (axis == 0) {
        return glm::rotate(none, std::copysign(0.5 * std::numbers::pi, sign), {0.0, 0.0, 1.0});
    }
    return sign < 0 ? glm::rotate(none, std::numbers::pi, {1.0, 0.0, 0.0}) : none;
}

void warnOfMissingMaterials(std::string_view text, MeshGatherer& gatherer)
{
    constexpr std::string_view word = "mtllib ";
    const std::size_t start = text.find(word);
    if (start == std::string_view::npos) {
        return;
    }
    text.remove_prefix(start + word.size());
    const std::string name(trimmed(text.substr(0, text.find_first_of("\r\n"))));
    std::filesystem::path usual = gatherer.file.path;
    if (std::error_code ignored; !exists(usual.parent_path() / name, ignored) &&
                                 !exists(usual.replace_extension(".mtl"), ignored)) {
        gatherer.file.warnings.push_back(
            fmt::format("The materials \"{}\" were not found, so the mesh is grey.", name));
    }
}

} // namespace

Result<> readWithAssimp(const std::string& bytes, MeshGatherer& gatherer)
{
    const std::filesystem::path& file = gatherer.file.path;
    Assimp::Importer importer;
    keepOnlyReadersOf(file, importer);
    importer.SetProgressHandler(new Cancellation(gatherer.stop));
    const aiScene* scene = importer.ReadFile(file.string(), aiProcess_ValidateDataStructure);
    if (scene == nullptr || scene->mRootNode == nullptr) {
        return unreadableMesh(importer.GetErrorString());
    }
    // The root's own matrix is left out. Some of Assimp's releases put an FBX's unit and axes
    // there.
    glm::dmat4 root(1.0);
    if (lowerCase(file.extension().string()) == ".obj") {
        warnOfMissingMaterials(bytes, gatherer);
    } else if (scene->mMetaData != nullptr) {
        root = takeFbxSettings(*scene->mMetaData, gatherer.file.own);
    }
    // Neither format says how a material's colour is meant. Blender's are linear, and it signs
    // both.
    const bool isLinear =
        bytes.starts_with("# Blender") || bytes.find("Blender (stable FBX") < 4096;
    return addNode(*scene, *scene->mRootNode, root, isLinear, gatherer);
}

} // namespace slimewright
