#include "widgets/render/hud/hud_placing.h"

#include <algorithm>

namespace slimewright {

QRectF clearestOf(const QList<QRectF>& places, const QList<QRectF>& inSight)
{
    return std::ranges::min(places, {}, [&](const QRectF& place) {
        double covered = 0.0;
        for (const QRectF& other : inSight) {
            const QRectF both = place & other;
            covered += both.width() * both.height();
        }
        return covered;
    });
}

} // namespace slimewright
