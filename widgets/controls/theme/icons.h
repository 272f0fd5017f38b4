#pragma once

#include "widgets/controls/theme/theme.h"

#include <QIcon>

namespace slimewright {

/// One of resources/icons, in a colour of whichever theme is current when it is drawn.
QIcon themedIcon(const QString& name, QColor ThemeColours::* colour = &ThemeColours::text);

/// A rounded patch of colour.
QIcon swatchIcon(const QColor& colour);

/// A little slime of that colour.
QIcon slimeIcon(const QColor& colour);

/// A mark in the upper right corner, on a disc that keeps it clear of what is beneath.
void paintBadge(QPainter& painter, const QIcon& badge, const QRect& rect);

} // namespace slimewright
