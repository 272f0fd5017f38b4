#include "physics/api/level_parts.h"

#include "model/geometry/figure.h"
#include "model/geometry/prefabs.h"
#include "physics/world/public_vectors.h"

namespace slimewright {
namespace {

std::shared_ptr<const LevelMesh> levelMeshOf(const Figure& figure)
{
    LevelMesh mesh{.indices = figure.indices};
    mesh.vertices.reserve(figure.vertices.size());
    for (const FigureVertex& vertex : figure.vertices) {
        const glm::vec4& onFace = vertex.onFace;
        mesh.vertices.push_back({toPublic(vertex.position),
                                 toPublic(vertex.normal),
                                 toPublic(vertex.colour),
                                 {onFace.x, onFace.y, onFace.z, onFace.w},
                                 vertex.climbable > 0.0F});
    }
    return std::make_shared<const LevelMesh>(std::move(mesh));
}

std::vector<LevelPart> partsAtRest(const Level& level, const Meshes& meshes)
{
    const Figures figures = figuresOf(level, meshes);
    std::vector<LevelPart> parts;
    for (std::size_t index = 0; index < figures.size(); ++index) {
        if (!figures[index]->indices.empty()) {
            parts.push_back({level.objects[index].id, levelMeshOf(*figures[index])});
        }
    }
    return parts;
}

} // namespace

std::vector<LevelPart> LevelParts::of(const Project& project, const std::string& level,
                                      const std::map<std::string, glm::dvec3>& handleShifts)
{
    if (!m_atRest) {
        m_atRest = partsAtRest(expanded(project.levels.at(level), project.levels), project.meshes);
    }
    std::vector<LevelPart> parts = *m_atRest;
    for (LevelPart& part : parts) {
        if (const auto shift = handleShifts.find(part.id); shift != handleShifts.end()) {
            part.offset = toPublic(shift->second);
        }
    }
    return parts;
}

} // namespace slimewright
