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
    std::vector<LevelPart> parts;
    for (const LevelObject& object : level.objects) {
        if (const Figure figure = figureOf({&object, 1}, meshes); !figure.indices.empty()) {
            parts.push_back({object.id, levelMeshOf(figure)});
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
