#pragma once

#include "physics/reach/level_reach.h"
#include "widgets/render/viewport/scene.h"

#include <QRgb>

namespace slimewright {

/// From Okabe and Ito's set, which colour-blind people can tell apart.
QRgb tintOf(reach::Verdict verdict);

/// Turns reach's tiles into triangles, and keeps them for as long as the tiles are the same.
class ReachTints {
public:
    /// Null for null.
    std::shared_ptr<const Tints> of(const reach::LevelReach* reach);

private:
    std::shared_ptr<const std::vector<reach::ReachTile>> m_tiles;
    std::shared_ptr<const Tints> m_tints;
};

} // namespace slimewright
