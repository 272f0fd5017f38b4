#include "widgets/render/viewport/qt3d/level_drawing.h"

#include "model/geometry/random.h"
#include "widgets/render/viewport/qt3d/sun.h"
#include "widgets/render/viewport/qt3d/uniform_values.h"

#include <numbers>
#include <unordered_set>

namespace slimewright {
namespace {

void setFigures(MeshDrawable& drawable, Figures figures)
{
    // Floors go last, so that what they would waste on hidden pixels is saved.
    std::ranges::stable_sort(figures, {}, [](const auto& figure) {
        return figure->bounds.size().x * figure->bounds.size().z;
    });

    std::vector<FigureVertex> vertices;
    std::vector<std::uint32_t> indices;
    for (const auto& figure : figures) {
        for (const std::uint32_t index : figure->indices) {
            indices.push_back(static_cast<std::uint32_t>(vertices.size()) + index);
        }
        vertices.insert(vertices.end(), figure->vertices.begin(), figure->vertices.end());
    }
    drawable.setMesh(vertices, indices);
}

std::vector<VertexPart> levelLayout()
{
    return {{"position", 3}, {"normal", 3}, {"colour", 3}, {"onFace", 4}, {"climbable", 1}};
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
    , m_settledMesh(root, levelLayout(), levelPasses())
    , m_newMesh(root, levelLayout(), levelPasses())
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

    frameGraph.setUniform("toSun", toUniform(toSun()));
}

void LevelDrawing::update(const Scene& scene)
{
    const bool hasLevelChanged = scene.level != m_level;
    if (hasLevelChanged) {
        showLevel(scene.level);
    }
    updateShadow(scene.camera, hasLevelChanged);
    // Without perspective there is no horizon to put them on.
    if (std::exchange(m_hasClouds, !scene.camera.isOrthographic) != m_hasClouds) {
        m_clouds.setSprites(m_hasClouds ? cloudPuffs() : std::vector<Sprite>());
    }
}

/// What was there the last time too is kept apart from what is new, so each step of a drag sends
/// only the dragged objects to OpenGL.
void LevelDrawing::showLevel(const std::shared_ptr<const Figures>& level)
{
    const Figures none;
    const Figures& last = m_level ? *m_level : none;
    const std::unordered_set<Figures::value_type> before(last.begin(), last.end());
    Figures settled;
    Figures fresh;
    for (const auto& figure : level ? *level : none) {
        (before.contains(figure) ? settled : fresh).push_back(figure);
    }
    if (settled != m_settled) {
        m_settled = settled;
        setFigures(m_settledMesh, std::move(settled));
    }
    setFigures(m_newMesh, std::move(fresh));
    m_level = level;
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
