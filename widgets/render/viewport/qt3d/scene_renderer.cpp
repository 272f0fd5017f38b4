#include "widgets/render/viewport/scene_renderer.h"

#include "model/system/heap.h"
#include "model/system/system.h"
#include "widgets/render/viewport/qt3d/render_engine.h"
#include "widgets/render/viewport/scene.h"

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <future>

namespace slimewright {
namespace {

bool hasOpenGl33()
{
    // Beside an X display, that platform claims the version that was asked for and draws rubbish.
    if (QGuiApplication::platformName() == "offscreen") {
        return false;
    }
    const auto lock = RenderThread::lockOpenGl();
    // A software driver starts its threads with the first context, and they inherit its priority.
    QOpenGLContext context;
    const auto create = [&] {
        lowerThreadPriority(ThreadRole::Drawing);
        return context.create();
    };
    const bool isCreated = std::async(std::launch::async, create).get();
    QOffscreenSurface surface;
    surface.create();
    return isCreated && context.makeCurrent(&surface) && !context.isOpenGLES() &&
           context.format().version() >= qMakePair(3, 3);
}

/// It has one of each thing that a level is likely to open with.
Scene sampleScene()
{
    Scene scene{.level = std::make_shared<const Figures>(
                    Figures{std::make_shared<const Figure>(figureOfBall(0.1, {}))}),
                .camera = {.eye = {0.0, 3.0, 3.0}, .target = {0.0, 0.5, 0.0}},
                .items = {{.radius = 0.1}},
                .itemLooks = std::make_shared<const ItemLooks>(1)};
    scene.slime.centre = {0.0F, 1.0F, 0.0F};
    scene.slime.spheres = {scene.slime.centre};
    scene.slime.face.eyeRadius = 0.1F;
    scene.slime.face.mouthNormal = {0.0F, 0.0F, 1.0F};
    return scene;
}

/// It is null unless a HeadStart has made one that nobody has taken yet.
std::unique_ptr<SceneRenderer>& spareRenderer()
{
    static std::unique_ptr<SceneRenderer> renderer;
    return renderer;
}

} // namespace

void SceneRenderer::prepareProcess()
{
    // Qt 3D's default renderer draws nothing with GLSL 330 materials, and crashes without OpenGL.
    qputenv("QT3D_RENDERER", "opengl");
    // A frame has only a few things to draw, so more threads would only pass work to and fro.
    qputenv("QT3D_MAX_THREAD_COUNT", "1");
    keepFreedMemory();
    // Qt 3D keeps its context to itself, so that cannot be moved to the renderer's thread.
    QCoreApplication::setAttribute(Qt::AA_DontCheckOpenGLContextThreadAffinity);

    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setSwapInterval(0);
    // Qt 3D swaps after each frame, and with two buffers Mesa then waits until all is drawn.
    format.setSwapBehavior(QSurfaceFormat::SingleBuffer);
    QSurfaceFormat::setDefaultFormat(format);
}

SceneRenderer::HeadStart::HeadStart()
{
    spareRenderer() = create().value_or(nullptr);
    if (SceneRenderer* spare = spareRenderer().get()) {
        // A driver compiles a shader when it first draws with it.
        spare->m_thread.post([spare] {
            spare->m_engine->draw(sampleScene(), {{64, 64}, false});
            spare->m_engine->dropPicture();
        });
    }
}

SceneRenderer::HeadStart::~HeadStart()
{
    spareRenderer().reset();
}

Result<std::unique_ptr<SceneRenderer>> SceneRenderer::create()
{
    if (spareRenderer()) {
        return std::move(spareRenderer());
    }
    if (!hasOpenGl33()) {
        return Error{
            .cause = "The 3D view needs OpenGL 3.3, and this display does not offer it.",
            .cure =
                "Update the graphics driver, or install Mesa's software one (libgl1-mesa-dri)."};
    }
    return std::unique_ptr<SceneRenderer>(new SceneRenderer);
}

SceneRenderer::SceneRenderer()
    : m_engine(std::make_unique<RenderEngine>(m_thread))
{
}

SceneRenderer::~SceneRenderer()
{
    m_thread.call([this] { m_engine->leaveThread(); });
    m_thread.end();
}

QImage SceneRenderer::render(const Scene& scene, const PictureFormat& format)
{
    QImage picture;
    m_thread.call([&] {
        m_engine->dropPicture();
        m_engine->draw(scene, format);
        picture = m_engine->takePicture();
    });
    return picture;
}

QImage SceneRenderer::renderNext(const Scene& scene, const PictureFormat& format)
{
    QImage picture;
    m_thread.call([&] { picture = m_engine->draw(scene, format); });
    return picture;
}

void SceneRenderer::inBackground(Work work, Taker take)
{
    m_thread.post([this, work = std::move(work), take = std::move(take)] {
        m_thread.answer([take, picture = work(*this)] { take(picture); });
    });
}

} // namespace slimewright
