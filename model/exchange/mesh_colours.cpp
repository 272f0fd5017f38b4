#include "model/exchange/mesh_colours.h"

#include "model/text/spelling.h"

#include <QColor>
#include <algorithm>
#include <map>

namespace slimewright {
namespace {

QImage loadTexture(const aiScene& scene, std::string name, const std::filesystem::path& folder)
{
    if (const aiTexture* embedded = scene.GetEmbeddedTexture(name.c_str())) {
        // One with no height holds a picture file of that many bytes.
        return embedded->mHeight != 0
                   ? QImage()
                   : QImage::fromData(reinterpret_cast<const uchar*>(embedded->pcData),
                                      static_cast<int>(embedded->mWidth));
    }
    std::ranges::replace(name, '\\', '/');
    std::error_code ignored;
    return is_regular_file(folder / name, ignored)
               ? QImage(QString::fromStdString((folder / name).string()))
               : QImage();
}

QColor sampleOf(const QImage& texture, const aiVector3D& place)
{
    const auto pixel = [](float fraction, int size) {
        const float wrapped = std::isfinite(fraction) ? fraction - std::floor(fraction) : 0.0F;
        return std::min(static_cast<int>(wrapped * static_cast<float>(size)), size - 1);
    };
    return texture.pixelColor(pixel(place.x, texture.width()),
                              pixel(1.0F - place.y, texture.height()));
}

} // namespace

MeshColours::MeshColours(const aiScene& scene, const std::filesystem::path& file)
    : m_isLinear(lowerCase(file.extension().string()).starts_with(".gl"))
{
    std::map<std::string, QImage> textures;
    for (unsigned index = 0; index < scene.mNumMaterials; ++index) {
        const aiMaterial& source = *scene.mMaterials[index];
        Material& material = m_materials.emplace_back();
        source.Get(AI_MATKEY_COLOR_DIFFUSE, material.tint);
        if (aiString name; source.GetTexture(aiTextureType_DIFFUSE, 0, &name) == AI_SUCCESS) {
            const auto [texture, isNew] = textures.try_emplace(name.C_Str());
            if (isNew) {
                texture->second = loadTexture(scene, name.C_Str(), file.parent_path());
            }
            material.texture = texture->second;
        }
    }
}

Colour MeshColours::of(const aiMesh& mesh, const aiFace& face) const
{
    const auto meanOf = [&](const auto* values) {
        return (values[face.mIndices[0]] + values[face.mIndices[1]] + values[face.mIndices[2]]) /
               3.0F;
    };
    const Material& material = m_materials.at(mesh.mMaterialIndex);
    const aiColor4D tint =
        mesh.HasVertexColors(0) ? material.tint * meanOf(mesh.mColors[0]) : material.tint;
    const QColor texel = mesh.HasTextureCoords(0) && !material.texture.isNull()
                             ? sampleOf(material.texture, meanOf(mesh.mTextureCoords[0]))
                             : QColor(Qt::white);
    const auto channel = [&](float fraction, int byte) {
        const float usable = fraction > 0.0F ? std::min(fraction, 1.0F) : 0.0F;
        return static_cast<std::uint32_t>(std::lround(
            static_cast<float>(byte) * std::pow(usable, m_isLinear ? 1.0F / 2.2F : 1.0F)));
    };
    return {(channel(tint.r, texel.red()) << 16U) | (channel(tint.g, texel.green()) << 8U) |
            channel(tint.b, texel.blue())};
}

} // namespace slimewright
