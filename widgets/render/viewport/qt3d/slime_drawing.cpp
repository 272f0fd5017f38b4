#include "widgets/render/viewport/qt3d/slime_drawing.h"

#include "physics/bodies/swarm/swarm_measures.h"
#include "widgets/render/viewport/qt3d/sun.h"
#include "widgets/render/viewport/qt3d/uniform_values.h"

#include <algorithm>

namespace slimewright {
namespace {

std::vector<Sprite> sphereSprites(const Scene& scene)
{
    const glm::dvec3 colour = 0.85 * glm::dvec3(channelsOf(scene.slime.look.colour));
    const glm::dvec3 leashedColour = channelsOf({0xff9d2e});
    std::vector<Sprite> sprites;
    sprites.reserve(scene.frame.spheres.size());
    for (const Sphere& sphere : scene.frame.spheres) {
        sprites.push_back({glm::dvec4(sphere.position, scene.slime.spheres.radius),
                           glm::dvec4(sphere.isLeashed ? leashedColour : colour, 1.0)});
    }
    // Far to near, so that each soft edge blends with what is really behind it.
    std::ranges::sort(sprites, std::greater(), [&](const Sprite& sprite) {
        return glm::distance(glm::dvec3(sprite.ball), scene.camera.eye);
    });
    return sprites;
}

/// Small bubbles that ride with a few of the spheres, and show the swirl.
std::vector<Sprite> bubbleSprites(const Scene& scene)
{
    constexpr std::size_t spheresToABubble = 4;
    std::vector<Sprite> sprites;
    for (std::size_t index = 0; index < scene.frame.spheres.size(); index += spheresToABubble) {
        const double size = 0.14 + 0.06 * static_cast<double>(index % 5);
        sprites.push_back(
            {glm::dvec4(scene.frame.spheres[index].position, size * scene.slime.spheres.radius),
             {1.0F, 1.0F, 1.0F, 0.0F}});
    }
    return sprites;
}

Pass ballPass(Stage stage, const QString& fragmentShader)
{
    return {stage, {"ball.vert"}, {"ball.glsl", fragmentShader}, Pass::Blend::Over};
}

} // namespace

SlimeDrawing::SlimeDrawing(Qt3DCore::QEntity& root, FrameGraph& frameGraph)
    : m_frameGraph(frameGraph)
    // The skin's depth goes first, so that only its nearest layer is blended.
    , m_skin(root, {{"position", 3}, {"normal", 3}},
             {{Stage::SkinDepth,
               {"skin_depth.vert"},
               {"depth_only.frag"},
               Pass::Blend::DepthOnly,
               Pass::Faces::Front},
              {Stage::Skin,
               {"skin.vert"},
               {"skin.frag"},
               Pass::Blend::Over,
               Pass::Faces::Front,
               false}})
    , m_shadow(
          root,
          {{Stage::SlimeShadow, {"slime_shadow.vert"}, {"slime_shadow.frag"}, Pass::Blend::Add}})
    , m_inside(root, {ballPass(Stage::Inside, "sphere.frag")})
    , m_eyes(root, {ballPass(Stage::Eyes, "eye.frag")})
    , m_eyesOverItems(root, {ballPass(Stage::EyesAgain, "eye.frag")})
{
}

void SlimeDrawing::update(const Scene& scene)
{
    const Mesh& skin =
        m_skinBuilder.build(positionsOf(scene.frame.spheres), skinReachOf(scene.slime));
    m_skin.setMesh(skin.vertices, skin.indices);
    m_inside.setSprites(scene.overlays.spheres ? sphereSprites(scene) : bubbleSprites(scene));

    const LookSettings& look = scene.slime.look;
    constexpr double opacityOverSpheres = 0.25;
    m_frameGraph.setUniform("slimeColour", toUniform(channelsOf(look.colour)));
    m_frameGraph.setUniform("slimeOpacity",
                            toUniform(scene.overlays.spheres
                                          ? std::min(look.opacity, opacityOverSpheres)
                                          : look.opacity));
    m_frameGraph.setUniform("slimeGloss", toUniform(look.gloss));
    updateShadow(scene);
    updateFace(scene.face, std::ranges::any_of(scene.items, &SceneItem::isHeld));
}

void SlimeDrawing::updateShadow(const Scene& scene)
{
    const std::vector<Sphere>& spheres = scene.frame.spheres;
    const glm::dvec3 centre = centreOf(spheres);
    const double reach = skinReachOf(scene.slime);
    const double heapRadius = scene.slime.spheres.heapRadius();

    // A shadow that touched the map's edge would smear across the level, so far strays cast none.
    const double farthestCaster = 10.0 * heapRadius;
    double extent = 0.0;
    std::vector<Sprite> casters;
    for (const Sphere& sphere : spheres) {
        const double distance = glm::distance(sphere.position, centre);
        if (distance < farthestCaster) {
            extent = std::max(extent, distance);
            casters.push_back({.ball = glm::dvec4(sphere.position, 0.0)});
        }
    }
    m_shadow.setSprites(casters);

    const double radius = 1.45 * measureSwarm(spheres, scene.slime.spheres).spread + 0.3 * reach;
    const glm::vec4 ball = glm::dvec4(centre, std::min(radius, 1.8 * heapRadius));
    m_frameGraph.setUniform("slimeBall", QVector4D(ball.x, ball.y, ball.z, ball.w));
    m_frameGraph.setUniform("skinReach", toUniform(reach));
    m_frameGraph.setUniform("slimeShadowMatrix",
                            toUniform(sunViewOf(centre, 1.1 * (extent + reach), slimeShadowSize)));
}

void SlimeDrawing::updateFace(const Face& face, bool holdsItems)
{
    std::vector<Sprite> eyes;
    // With no face, every place on the skin is taken to somewhere far from the mouth.
    glm::dmat4 toFace(0.0);
    toFace[3] = glm::dvec4(100.0);
    if (face.eyeRadius > 0.0) {
        for (const glm::dvec3& eye : face.eyes) {
            eyes.push_back({.ball = glm::dvec4(eye, face.eyeRadius)});
        }
        toFace = glm::scale(glm::dmat4(1.0), glm::dvec3(1.0 / face.eyeRadius)) *
                 glm::lookAt(face.mouth, face.mouth - face.mouthNormal, worldUp);
    }
    m_eyes.setSprites(eyes);
    m_eyesOverItems.setSprites(holdsItems ? eyes : std::span<const Sprite>());
    m_frameGraph.setUniform("faceMatrix", toUniform(toFace));
    m_frameGraph.setUniform("gaze", toUniform(face.gaze));
    m_frameGraph.setUniform("eyeClosure", toUniform(face.eyeClosure));
    m_frameGraph.setUniform("mouthOpening", toUniform(face.mouthOpening));
}

} // namespace slimewright
