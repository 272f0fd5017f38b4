#pragma once

#include "physics/bodies/swarm/skin.h"
#include "widgets/render/viewport/qt3d/drawable.h"
#include "widgets/render/viewport/scene.h"

namespace slimewright {

/// Draws the slime: its skin, its face, what is inside it, and its shadow.
class SlimeDrawing {
public:
    SlimeDrawing(Qt3DCore::QEntity& root, FrameGraph& frameGraph);

    void update(const Scene& scene);

private:
    void updateShadow(std::span<const glm::dvec3> spheres, const SlimeView& slime);
    void updateFace(const SlimeFace& face, bool holdsItems);

    FrameGraph& m_frameGraph;
    SkinBuilder m_skinBuilder;
    MeshDrawable m_skin;
    SpriteDrawable m_shadow;
    SpriteDrawable m_inside;
    SpriteDrawable m_eyes;
    SpriteDrawable
        m_eyesOverItems; ///< Held items are drawn over the skin, and must not cover them.
};

} // namespace slimewright
