#pragma once

#include <QSize>
#include <QVariant>
#include <map>
#include <vector>

class QOffscreenSurface;

namespace Qt3DCore {
class QEntity;
}

namespace Qt3DRender {
class QAbstractTexture;
class QFrameGraphNode;
class QParameter;
class QRenderCapture;
class QRenderCaptureReply;
class QRenderSurfaceSelector;
class QRenderTarget;
class QRenderTargetSelector;
class QTechniqueFilter;
} // namespace Qt3DRender

namespace slimewright {

/// The stages of a frame, in the order in which they are drawn.
enum class Stage {
    LevelShadow,
    SlimeShadow,
    LevelBySlime,
    Level,
    Sky,
    Clouds,
    Tints,
    Silhouette,
    ItemShadows,
    Items,
    Inside,
    Eyes,
    SkinDepth,
    Skin,
    OverSkin,
    EyesAgain
};

/// The key on which a material's passes are matched to a Stage.
inline constexpr auto stageKey = "stage";

/// The width and height of each shadow map, in texels.
inline constexpr int levelShadowSize = 2048;
inline constexpr int slimeShadowSize = 96;

/// Qt 3D's description of one frame: the capture of the last picture, and then two shadow maps and
/// the stages of the next. All its nodes belong to the root entity.
class FrameGraph {
public:
    FrameGraph(Qt3DCore::QEntity& root, QOffscreenSurface& surface);

    void setOutput(const QSize& size, bool isMultisampled);

    /// While this is off, a frame only loads and captures.
    void setDrawing(bool isDrawing);

    /// The level's shadow map is kept between frames, and drawn only while this is on.
    void setLevelShadowRedrawn(bool isRedrawn);

    /// Sets a uniform for every shader.
    void setUniform(const QString& name, const QVariant& value);

    /// Asks the next frame for the picture that is there before it draws. The caller owns the
    /// reply.
    Qt3DRender::QRenderCaptureReply* requestCapture();

private:
    struct Target {
        Qt3DRender::QRenderTarget* target = nullptr;
        std::vector<Qt3DRender::QAbstractTexture*> textures;
    };

    void addCapture(Qt3DRender::QFrameGraphNode* parent);
    void addLevelShadow(Qt3DRender::QFrameGraphNode* parent);
    void addSlimeShadow(Qt3DRender::QFrameGraphNode* parent);
    void addScene(Qt3DRender::QFrameGraphNode* parent);

    Qt3DRender::QRenderSurfaceSelector* m_surface;
    Qt3DRender::QTechniqueFilter* m_uniformHolder;
    Qt3DRender::QRenderTargetSelector* m_captured = nullptr;
    Qt3DRender::QFrameGraphNode* m_drawing = nullptr;
    Qt3DRender::QFrameGraphNode* m_levelShadow = nullptr;
    Qt3DRender::QRenderTargetSelector* m_scene = nullptr;
    Qt3DRender::QRenderCapture* m_capture = nullptr;
    Target m_plain;
    Target m_multisampled;
    std::map<QString, Qt3DRender::QParameter*> m_uniforms;
};

} // namespace slimewright
