#pragma once

#include <QList>
#include <QRectF>

namespace slimewright {

/// The first of the places that covers none of what must stay in sight, or else the one that covers
/// least. There must be one place or more.
QRectF clearestOf(const QList<QRectF>& places, const QList<QRectF>& inSight);

} // namespace slimewright
