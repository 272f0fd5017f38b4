#include "widgets/viewport/qt3d/level_drawing.h"

#include "model/geometry/random.h"
#include "model/geometry/solid_mesh.h"
#include "widgets/viewport/qt3d/sun.h"
#include "widgets/viewport/qt3d/uniform_values.h"

#include <numbers>

namespace slimewright {
namespace {

struct LevelVertex {
    Vertex vertex;
    glm::vec3 colour{0.0F};
    glm::vec4 onFace{0.0F};
};

/// The vertex's place on its face and that face's size, for the grid. A round face has none.
glm::vec4 placeOnFace(const Solid& solid, const Vertex& vertex)
{
    if (solid.shape == Solid::Shape::Cylinder) {
        return glm::vec4(0.0F);
    }
    const glm::dvec3 normal = glm::abs(glm::dvec3(vertex.normal) * solid.axes);
    const glm::dvec3 fromCorner =
        (glm::dvec3(vertex.position) - solid.centre) * solid.axes + solid.halfSize;
    const int across = normal.x > 0.5 ? 2 : 0;
    const int along = normal.y > 0.5 ? 2 : 1;
    return {fromCorner[across], fromCorner[along], 2.0 * solid.halfSize[across],
            2.0 * solid.halfSize[along]};
}

void setLevelMesh(MeshDrawable& drawable, std::span<const Solid> unsorted)
{
    // Floors go last, so that what they would waste on hidden pixels is saved.
    std::vector<Solid> solids(unsorted.begin(), unsorted.end());
    std::ranges::stable_sort(
        solids, {}, [](const Solid& solid) { return solid.halfSize.x * solid.halfSize.z; });

    std::vector<LevelVertex> vertices;
    std::vector<std::uint32_t> indices;
    for (const Solid& solid : solids) {
        const Mesh mesh = meshOf(solid);
        for (const std::uint32_t index : mesh.indices) {
            indices.push_back(static_cast<std::uint32_t>(vertices.size()) + index);
        }
        for (const Vertex& vertex : mesh.vertices) {
            vertices.push_back({vertex, channelsOf(solid.colour), placeOnFace(solid, vertex)});
        }
    }
    drawable.setMesh(vertices, indices);
}

std::vector<Pass> levelPasses()
{
    // Casting from the back faces keeps a lit face from shadowing itself.
    const Pass shadow{.stage = Stage::LevelShadow,
                      .vertexShader = {"level_shadow.vert"},
                      .fragmentShader = {"depth_only.frag"},
                      .faces = Pass::Faces::Back};
    // On software OpenGL, reading the slime's shadow at every pixel takes a quarter of the frame.
    const Pass bySlime{.stage = Stage::LevelBySlime,
                       .vertexShader = {"level_vertex.glsl", "level_by_slime.vert"},
                       .fragmentShader = {"level.glsl", "level_by_slime.frag"},
                       .faces = Pass::Faces::Front,
                       .isPatch = true};
    const Pass elsewhere{.stage = Stage::Level,
                         .vertexShader = {"level_vertex.glsl", "level.vert"},
                         .fragmentShader = {"level.glsl", "level.frag"},
                         .faces = Pass::Faces::Front};
    return {shadow, bySlime, elsewhere};
}

/// Rows of puffs, largest in the middle, round the horizon.
std::vector<Sprite> cloudPuffs()
{
    constexpr int clouds = 15;
    Random random(11);
    std::vector<Sprite> puffs;
    for (int cloud = 0; cloud < clouds; ++cloud) {
        const double yaw = 2.0 * std::numbers::pi * (cloud + random.between(-0.3, 0.3)) / clouds;
        const double base = random.between(0.025, 0.2);
        const double size = 0.022 + 0.14 * base;
        for (int puff = -2; puff <= 2; ++puff) {
            const double radius = size * (1.0 - 0.24 * std::abs(puff)) * random.between(0.8, 1.2);
            const glm::dvec3 direction =
                directionOf(yaw + puff * size * 0.85) + worldUp * (base + 0.35 * radius);
            puffs.push_back({glm::dvec4(direction, radius), glm::dvec4(base)});
        }
    }
    return puffs;
}

} // namespace

LevelDrawing::LevelDrawing(Qt3DCore::QEntity& root, FrameGraph& frameGraph)
    : m_frameGraph(frameGraph)
    , m_level(root, {{"position", 3}, {"normal", 3}, {"colour", 3}, {"onFace", 4}}, levelPasses())
    , m_sky(root, {{.stage = Stage::Sky,
                    .vertexShader = {"sky.vert"},
                    .fragmentShader = {"sky.frag"},
                    .writesDepth = false}})
    , m_clouds(root, {{.stage = Stage::Clouds,
                       .vertexShader = {"cloud.vert"},
                       .fragmentShader = {"cloud.frag"},
                       .blend = Pass::Blend::Over,
                       .writesDepth = false}})
{
    m_sky.setSprites(std::array{Sprite{}});
    m_clouds.setSprites(cloudPuffs());
    frameGraph.setUniform("toSun", toUniform(toSun()));
}

void LevelDrawing::update(const Scene& scene)
{
    const bool hasLevelChanged = scene.world != m_world;
    if (hasLevelChanged) {
        m_world = scene.world;
        setLevelMesh(m_level, m_world ? m_world->solids() : std::span<const Solid>());
    }
    updateShadow(scene.camera, hasLevelChanged);
}

/// The level stands still, so its shadows are drawn again only when the camera leaves them behind.
void LevelDrawing::updateShadow(const CameraPose& camera, bool hasLevelChanged)
{
    constexpr double smallestRadius = 18.0; // m
    const double wantedScale =
        std::max(1.0, 1.5 * glm::distance(camera.eye, camera.target) / smallestRadius);
    const double radius = smallestRadius * std::exp2(std::ceil(std::log2(wantedScale)));
    const bool hasMovedOn = glm::distance(camera.target, m_shadowCentre) > 0.25 * radius;
    if (hasLevelChanged || hasMovedOn || radius != m_shadowRadius) {
        // Qt 3D takes a frame or two to load a new mesh and its shaders.
        m_shadowFramesLeft = std::max(m_shadowFramesLeft, hasLevelChanged ? 3 : 1);
        m_shadowCentre = camera.target;
        m_shadowRadius = radius;
        m_frameGraph.setUniform("levelShadowMatrix",
                                toUniform(sunViewOf(m_shadowCentre, radius, levelShadowSize)));
    }
    m_frameGraph.setLevelShadowRedrawn(m_shadowFramesLeft > 0);
    m_shadowFramesLeft = std::max(0, m_shadowFramesLeft - 1);
}

} // namespace slimewright
