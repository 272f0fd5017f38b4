#include "widgets/workspaces/shapes/shape_thumbnails.h"

#include "model/exchange/painting/shape_painting.h"
#include "widgets/controls/basic/messages.h"
#include "widgets/controls/theme/icons.h"

#include <QApplication>
#include <QPainter>
#include <QPixmapCache>

namespace slimewright {
namespace {

QPixmap pixmapOf(const ShapeLook& look, const QSize& size, double pixelRatio)
{
    const std::size_t digest = qHashMulti(0, qHashRange(look.radii.begin(), look.radii.end()),
                                          look.colour.rgb, qHashBits(&look.face, sizeof look.face));
    const QSize pixels = size * pixelRatio;
    const QString name =
        QString("shape-%1-%2x%3").arg(digest).arg(pixels.width()).arg(pixels.height());
    QPixmap pixmap;
    if (!QPixmapCache::find(name, &pixmap) && !pixels.isEmpty()) {
        pixmap = QPixmap(pixels);
        pixmap.fill(Qt::transparent);
        pixmap.setDevicePixelRatio(pixelRatio);
        QPainter painter(&pixmap);
        paintShape(painter, look, QRectF({}, size));
        painter.end();
        QPixmapCache::insert(name, pixmap);
    }
    return pixmap;
}

} // namespace

void paintThumbnail(QPainter& painter, const ShapeLook& look, const QRect& rect)
{
    painter.drawPixmap(rect, pixmapOf(look, rect.size(), painter.device()->devicePixelRatio()));
}

QIcon iconOf(const ShapeLook& look, int side)
{
    const QPixmap pixmap = pixmapOf(look, {side, side}, qApp->devicePixelRatio());
    QIcon icon(pixmap);
    // Qt would tint a selected one, and its colour matters.
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

QIcon iconOf(PairState state)
{
    switch (state) {
    case PairState::Authored:
        return themedIcon("ok", &ThemeColours::accent);
    case PairState::Outdated:
        return themedIcon("warning", &ThemeColours::warning);
    case PairState::Drafted:
        return themedIcon("rename", &ThemeColours::second);
    case PairState::Computed:
        break;
    }
    return {};
}

QString summaryOf(const PairEntry& entry)
{
    QStringList changed;
    for (const std::string& parent : entry.changedParents) {
        changed.append(toQt(parent));
    }
    switch (entry.state()) {
    case PairState::Authored:
        return entry.draft.empty() ? "Authored" : "Authored, with a new draft";
    case PairState::Outdated:
        return QString("Authored before %1 changed").arg(changed.join(" and "));
    case PairState::Drafted:
        return "Drafted, but not kept yet";
    case PairState::Computed:
        break;
    }
    return "Computed";
}

} // namespace slimewright
