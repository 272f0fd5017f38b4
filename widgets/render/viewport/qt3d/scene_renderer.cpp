#include "widgets/render/viewport/scene_renderer.h"

#include "widgets/render/viewport/projection.h"
#include "widgets/render/viewport/qt3d/item_drawing.h"
#include "widgets/render/viewport/qt3d/level_drawing.h"
#include "widgets/render/viewport/qt3d/slime_drawing.h"
#include "widgets/render/viewport/qt3d/tint_drawing.h"
#include "widgets/render/viewport/qt3d/uniform_values.h"
#include "widgets/render/viewport/scene.h"

#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QRenderAspect>
#include <Qt3DRender/QRenderCapture>

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>

namespace slimewright {
namespace {

using Reply = std::unique_ptr<Qt3DRender::QRenderCaptureReply>;

bool hasOpenGl33()
{
    // Beside an X display, that platform claims the version that was asked for and draws rubbish.
    if (QGuiApplication::platformName() == "offscreen") {
        return false;
    }
    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext context;
    return context.create() && context.makeCurrent(&surface) && !context.isOpenGLES() &&
           context.format().version() >= qMakePair(3, 3);
}

} // namespace

class SceneRenderer::Engine {
public:
    Engine()
        : m_root(new Qt3DCore::QEntity)
        , m_frameGraph(*m_root, createdSurface())
        , m_level(*m_root, m_frameGraph)
        , m_tints(*m_root)
        , m_items(*m_root, m_frameGraph)
        , m_slime(*m_root, m_frameGraph)
    {
        m_aspects.setRunMode(Qt3DCore::QAspectEngine::Manual);
        m_aspects.registerAspect(new Qt3DRender::QRenderAspect(&m_aspects));
        m_aspects.setRootEntity(m_root);
    }

    ~Engine()
    {
        finishPending();
        m_aspects.setRootEntity({});
    }

    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;

    /// Draws the scene, and gives the picture of the one before. A capture arrives one frame late.
    QImage draw(const Scene& scene, const PictureFormat& format)
    {
        const glm::dmat4 matrix = Projection(scene.camera, format.size).matrix();
        m_frameGraph.setOutput(format.size, format.isMultisampled);
        m_frameGraph.setUniform("cameraMatrix", toUniform(matrix));
        m_frameGraph.setUniform("cameraInverse", toUniform(glm::inverse(matrix)));
        m_frameGraph.setUniform("cameraPosition", toUniform(scene.camera.eye));
        m_level.update(scene);
        m_tints.update(scene);
        m_items.update(scene);
        m_slime.update(scene);

        Reply earlier = std::exchange(m_pending, Reply(m_frameGraph.requestCapture()));
        m_aspects.processFrame();
        return await(std::move(earlier));
    }

    QImage finishPending() { return await(std::move(m_pending)); }

    /// The first frame comes out blank, since Qt 3D loads its shaders only then.
    void warmUp(const Scene& scene, const PictureFormat& format)
    {
        if (!std::exchange(m_isWarm, true)) {
            draw(scene, format);
            finishPending();
        }
    }

private:
    QOffscreenSurface& createdSurface()
    {
        m_surface.create();
        return m_surface;
    }

    QImage await(Reply reply)
    {
        // A driver that has failed never completes a capture, so the wait is bounded.
        constexpr int mostFrames = 6;
        for (int frame = 0; reply && !reply->isComplete() && frame < mostFrames; ++frame) {
            m_aspects.processFrame();
        }
        return reply && reply->isComplete() ? reply->image() : QImage();
    }

    QOffscreenSurface m_surface;
    Qt3DCore::QAspectEngine m_aspects;
    Qt3DCore::QEntityPtr m_root;
    FrameGraph m_frameGraph;
    LevelDrawing m_level;
    TintDrawing m_tints;
    ItemDrawing m_items;
    SlimeDrawing m_slime;
    Reply m_pending;
    bool m_isWarm = false;
};

void SceneRenderer::prepareProcess()
{
    // Qt 3D's default renderer draws nothing with GLSL 330 materials, and crashes without OpenGL.
    qputenv("QT3D_RENDERER", "opengl");

    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setSwapInterval(0);
    QSurfaceFormat::setDefaultFormat(format);
}

Result<std::unique_ptr<SceneRenderer>> SceneRenderer::create()
{
    if (!hasOpenGl33()) {
        return Error{
            .cause = "The 3D view needs OpenGL 3.3, and this display does not offer it.",
            .cure =
                "Update the graphics driver, or install Mesa's software one (libgl1-mesa-dri)."};
    }
    return std::unique_ptr<SceneRenderer>(new SceneRenderer);
}

SceneRenderer::SceneRenderer()
    : m_engine(std::make_unique<Engine>())
{
}

SceneRenderer::~SceneRenderer() = default;

QImage SceneRenderer::render(const Scene& scene, const PictureFormat& format)
{
    renderNext(scene, format);
    return m_engine->finishPending();
}

QImage SceneRenderer::renderNext(const Scene& scene, const PictureFormat& format)
{
    m_engine->warmUp(scene, format);
    return m_engine->draw(scene, format);
}

} // namespace slimewright
