#include "widgets/render/viewport/qt3d/tint_drawing.h"

namespace slimewright {

TintDrawing::TintDrawing(Qt3DCore::QEntity& root)
    : m_mesh(root, {{"position", 3}, {"colour", 3}, {"pattern", 1}},
             {{.stage = Stage::Tints,
               .vertexShader = {"tint.vert"},
               .fragmentShader = {"tint.frag"},
               .blend = Pass::Blend::Over,
               .faces = Pass::Faces::Front,
               .writesDepth = false,
               .isDecal = true}})
{
}

void TintDrawing::update(const Scene& scene)
{
    if (std::exchange(m_tints, scene.tints) != scene.tints) {
        const Tints none;
        const Tints& tints = m_tints ? *m_tints : none;
        m_mesh.setMesh(tints.vertices, tints.indices);
    }
}

} // namespace slimewright
