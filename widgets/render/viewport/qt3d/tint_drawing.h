#pragma once

#include "widgets/render/viewport/qt3d/drawable.h"
#include "widgets/render/viewport/scene.h"

namespace slimewright {

/// Draws the colours that are laid over the level's surfaces.
class TintDrawing {
public:
    explicit TintDrawing(Qt3DCore::QEntity& root);

    void update(const Scene& scene);

private:
    std::shared_ptr<const Tints> m_tints;
    MeshDrawable m_mesh;
};

} // namespace slimewright
