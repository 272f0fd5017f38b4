#pragma once

#include "widgets/render/viewport/qt3d/drawable.h"
#include "widgets/render/viewport/scene.h"

namespace slimewright {

/// Draws the level, its shadows and the sky.
class LevelDrawing {
public:
    LevelDrawing(Qt3DCore::QEntity& root, FrameGraph& frameGraph);

    /// Call it once for each frame that is drawn.
    void update(const Scene& scene);

private:
    void showLevel(const std::shared_ptr<const Figures>& level);
    void updateShadow(const CameraPose& camera, bool hasLevelChanged);

    FrameGraph& m_frameGraph;
    MeshDrawable m_settledMesh;
    MeshDrawable m_newMesh;
    SpriteDrawable m_sky;
    SpriteDrawable m_clouds;
    std::shared_ptr<const Figures> m_level;
    Figures m_settled;
    bool m_hasClouds = false;
    glm::dvec3 m_shadowCentre{0.0};
    double m_shadowRadius = 0.0;
    int m_shadowFramesLeft = 0;
};

} // namespace slimewright
