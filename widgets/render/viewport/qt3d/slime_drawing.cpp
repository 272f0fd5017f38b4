#include "widgets/render/viewport/qt3d/slime_drawing.h"

#include "widgets/render/viewport/qt3d/sun.h"
#include "widgets/render/viewport/qt3d/uniform_values.h"
#include "widgets/render/viewport/workings.h"

#include <algorithm>

namespace slimewright {
namespace {

std::vector<Sprite> sphereSprites(const Workings& workings, const glm::dvec3& eye)
{
    const glm::dvec3 colour = 0.85 * glm::dvec3(channelsOf(workings.slime.look.colour));
    const glm::dvec3 leashedColour = channelsOf({0xff9d2e});
    std::vector<Sprite> sprites;
    sprites.reserve(workings.frame.spheres.size());
    for (const Sphere& sphere : workings.frame.spheres) {
        sprites.push_back({glm::dvec4(sphere.position, workings.slime.spheres.radius),
                           glm::dvec4(sphere.isLeashed ? leashedColour : colour, 1.0)});
    }
    // Far to near, so that each soft edge blends with what is really behind it.
    std::ranges::sort(sprites, std::greater(), [&](const Sprite& sprite) {
        return glm::distance(glm::dvec3(sprite.ball), eye);
    });
    return sprites;
}

/// Small bubbles that ride with a few of the spheres, and show the swirl.
std::vector<Sprite> bubbleSprites(std::span<const glm::dvec3> spheres, double radius)
{
    constexpr std::size_t spheresToABubble = 4;
    std::vector<Sprite> sprites;
    for (std::size_t index = 0; index < spheres.size(); index += spheresToABubble) {
        const double size = 0.14 + 0.06 * static_cast<double>(index % 5);
        sprites.push_back({glm::dvec4(spheres[index], size * radius), {1.0F, 1.0F, 1.0F, 0.0F}});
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
             {{.stage = Stage::Silhouette,
               .vertexShader = {"silhouette.vert"},
               .fragmentShader = {"silhouette.frag"},
               .blend = Pass::Blend::Over,
               .faces = Pass::Faces::Front,
               .writesDepth = false,
               .isWhereHidden = true},
              {Stage::SkinDepth,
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
    std::vector<glm::dvec3> spheres;
    std::ranges::transform(scene.slime.spheres, std::back_inserter(spheres), fromPublic);
    const SlimeLook& look = scene.slime.look;
    const bool showsSpheres = scene.workings && scene.workings->overlays.spheres;

    const Mesh& skin = m_skinBuilder.build(spheres, look.skinReach);
    m_skin.setMesh(skin.vertices, skin.indices);
    m_inside.setSprites(showsSpheres ? sphereSprites(*scene.workings, scene.camera.eye)
                                     : bubbleSprites(spheres, look.sphereRadius));

    constexpr double opacityOverSpheres = 0.25;
    m_frameGraph.setUniform("slimeColour", toUniform(channelsOf({look.colour})));
    m_frameGraph.setUniform(
        "slimeOpacity",
        toUniform(showsSpheres ? std::min(look.opacity, opacityOverSpheres) : look.opacity));
    m_frameGraph.setUniform("slimeGloss", toUniform(look.gloss));

    updateShadow(spheres, scene.slime);
    updateFace(scene.slime.face, std::ranges::any_of(scene.items, &SceneItem::isHeld));
}

void SlimeDrawing::updateShadow(std::span<const glm::dvec3> spheres, const SlimeView& slime)
{
    const glm::dvec3 centre = fromPublic(slime.centre);
    const double reach = slime.look.skinReach;
    const double heapRadius = slime.look.bodyRadius;

    // A shadow that touched the map's edge would smear across the level, so far strays cast none.
    const double farthestCaster = 10.0 * heapRadius;
    double extent = 0.0;
    double meanSquare = 0.0;
    std::vector<Sprite> casters;
    for (const glm::dvec3& sphere : spheres) {
        const double distance = glm::distance(sphere, centre);
        meanSquare += distance * distance / static_cast<double>(spheres.size());
        if (distance < farthestCaster) {
            extent = std::max(extent, distance);
            casters.push_back({.ball = glm::dvec4(sphere, 0.0)});
        }
    }
    m_shadow.setSprites(casters);

    const double radius = 1.45 * std::sqrt(meanSquare) + 0.3 * reach;
    const glm::vec4 ball = glm::dvec4(centre, std::min(radius, 1.8 * heapRadius));
    m_frameGraph.setUniform("slimeBall", QVector4D(ball.x, ball.y, ball.z, ball.w));
    m_frameGraph.setUniform("skinReach", toUniform(reach));
    m_frameGraph.setUniform("slimeShadowMatrix",
                            toUniform(sunViewOf(centre, 1.1 * (extent + reach), slimeShadowSize)));
}

void SlimeDrawing::updateFace(const SlimeFace& face, bool holdsItems)
{
    std::vector<Sprite> eyes;
    // With no face, every place on the skin is taken to somewhere far from the mouth.
    glm::dmat4 toFace(0.0);
    toFace[3] = glm::dvec4(100.0);
    if (face.eyeRadius > 0.0) {
        for (const Vector3& eye : face.eyes) {
            eyes.push_back({.ball = glm::dvec4(fromPublic(eye), face.eyeRadius)});
        }
        const glm::dvec3 mouth = fromPublic(face.mouth);
        toFace = glm::scale(glm::dmat4(1.0), glm::dvec3(1.0 / face.eyeRadius)) *
                 glm::lookAt(mouth, mouth - fromPublic(face.mouthNormal), worldUp);
    }
    m_eyes.setSprites(eyes);
    m_eyesOverItems.setSprites(holdsItems ? eyes : std::span<const Sprite>());
    m_frameGraph.setUniform("faceMatrix", toUniform(toFace));
    m_frameGraph.setUniform("gaze", toUniform(fromPublic(face.gaze)));
    m_frameGraph.setUniform("eyeClosure", toUniform(face.eyeClosure));
    m_frameGraph.setUniform("mouthOpening", toUniform(face.mouthOpening));
}

} // namespace slimewright
