#pragma once

#include "model/geometry/ground.h"
#include "widgets/render/stage/plane_view.h"

#include <QPainter>

namespace slimewright {

/// Paints a stage's ground. It remembers what it has worked out for each patch, until that is dug.
class GroundPainter {
public:
    /// Backdrops, and the back walls of caves. It comes before `paintSolids`.
    void paintBehind(QPainter& painter, const PlaneView& view, const Ground& ground,
                     bool isIndoors);
    void paintSolids(QPainter& painter, const PlaneView& view) const;

private:
    struct Layers {
        std::shared_ptr<const GroundPatch> patch;
        bool hasTrim = false; ///< All round it, in place of grass on top.
        Region core;          ///< Well inside it, where it is darker.
        Region top;
        Region underTop; ///< The top with its shadow.
    };

    static Layers layersOf(const std::shared_ptr<const GroundPatch>& patch, bool hasTrim);
    static void paintTufts(QPainter& painter, const PlaneView& view, const Layers& layers);

    std::vector<Layers> m_layers;
};

/// The outlines that come into the view, in pixels.
QPainterPath pathOf(const Region& region, const PlaneView& view);

} // namespace slimewright
