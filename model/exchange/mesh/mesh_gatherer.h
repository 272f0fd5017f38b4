#pragma once

#include "model/exchange/mesh/mesh_import.h"
#include "model/exchange/mesh/mesh_material.h"

#include <map>

namespace slimewright {

/// Triangles of one material, in their own space.
struct MeshPart {
    std::vector<glm::dvec3> positions;
    std::vector<glm::vec2> places;  ///< On the texture: one for each position, or none.
    std::vector<glm::vec3> colours; ///< One for each position, or none.
    std::vector<std::array<std::uint32_t, 3>> triangles;
    MeshMaterial material;
};

/// What the readers of all formats put their parts into, and find their textures with.
class MeshGatherer {
public:
    MeshGatherer(const std::filesystem::path& path, std::stop_token stopToken)
        : file{.path = path}
        , stop(std::move(stopToken))
    {
    }

    /// Adds a copy of the part, where the matrix puts it.
    Result<> add(const MeshPart& part, const glm::dmat4& matrix);

    /// A texture that the mesh names. Its path is often of the artist's own machine, so it is also
    /// looked for by its name alone, in any case, beside the mesh and in the folders there.
    [[nodiscard]] std::optional<std::filesystem::path> find(std::string name) const;

    /// Each gives a null image, and a warning, for a picture that cannot be found or read.
    QImage textureNamed(const std::string& name);
    QImage textureIn(const std::string& name, std::string_view bytes);

    MeshFile file;
    std::stop_token stop;

private:
    std::map<std::string, QImage> m_textures;
};

/// Refuses a file that its reader could make nothing of.
Error unreadableMesh(const std::string& why);

} // namespace slimewright
