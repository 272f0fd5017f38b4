#pragma once

#include "model/field/colour.h"

#include <assimp/scene.h>

#include <QImage>
#include <filesystem>

namespace slimewright {

/// Gives each triangle of an imported scene one colour, from its material, vertices and texture.
class MeshColours {
public:
    /// Textures are looked for in the scene, and then beside the file. A missing one is left out.
    MeshColours(const aiScene& scene, const std::filesystem::path& file);

    [[nodiscard]] Colour of(const aiMesh& mesh, const aiFace& face) const;

private:
    struct Material {
        aiColor4D tint{1.0F};
        QImage texture;
    };

    std::vector<Material> m_materials;
    bool m_isLinear; ///< The file's numbers are amounts of light, and not sRGB.
};

} // namespace slimewright
