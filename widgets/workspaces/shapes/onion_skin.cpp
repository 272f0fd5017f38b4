#include "widgets/workspaces/shapes/onion_skin.h"

#include "model/exchange/painting/shape_painting.h"
#include "widgets/controls/theme/theme.h"

#include <QImageReader>
#include <QPainter>

namespace slimewright {

Result<> OnionSkin::loadPicture(const QString& file)
{
    constexpr QSize largest(1200, 1200);
    QImageReader reader(file);
    reader.setAutoTransform(true);
    if (reader.size().isValid()) {
        reader.setScaledSize(reader.size().scaled(largest, Qt::KeepAspectRatio));
    }
    const QImage picture = reader.read();
    if (picture.isNull()) {
        return Error{
            .file = file.toStdString(),
            .cause = "It cannot be read as a picture: " + reader.errorString().toStdString() + ".",
            .cure = "Use a PNG or a JPEG."};
    }
    m_picture = picture.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    m_foot = {};
    m_height = std::min(1.3, 1.9 * picture.height() / picture.width());
    return {};
}

void OnionSkin::scalePicture(double factor)
{
    m_height = std::clamp(m_height * factor, 0.1, 20.0);
}

void OnionSkin::paintPicture(QPainter& painter, const QTransform& toPixels) const
{
    if (!hasPicture()) {
        return;
    }
    const double width = m_height * m_picture.width() / m_picture.height();
    painter.save();
    painter.setOpacity(0.45);
    painter.drawImage(
        toPixels.mapRect(QRectF(m_foot.x() - 0.5 * width, m_foot.y(), width, m_height)), m_picture);
    painter.restore();
}

void OnionSkin::paintOutline(QPainter& painter, const ShapeLook& look, const QTransform& toPixels)
{
    const QTransform standing =
        QTransform::fromTranslate(0.0, -extentOf(look.radii).low.y) * toPixels;
    const QPainterPath path = standing.map(pathOf(splineThrough(look.radii)));
    const QColor colour =
        QColor::fromRgb(look.colour.rgb).darker(currentTheme() == Theme::Light ? 165 : 100);
    painter.fillPath(path, withAlpha(colour, 30));
    painter.strokePath(path, QPen(withAlpha(themeColours().window, 120), 3.5));
    painter.strokePath(path, QPen(colour, 2.0, Qt::DashLine));
}

} // namespace slimewright
