#include "widgets/controls/theme/icons.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace slimewright {
namespace {

QPixmap drawIcon(const QString& name, const QString& colour, int side)
{
    const QString key = name + colour + "@" + QString::number(side);
    QPixmap picture;
    if (side <= 0 || QPixmapCache::find(key, &picture)) {
        return picture;
    }
    QFile file(":/icons/" + name + ".svg");
    if (file.open(QIODevice::ReadOnly)) {
        picture = QPixmap(side, side);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        QSvgRenderer(file.readAll().replace("currentColor", colour.toUtf8())).render(&painter);
        painter.end();
        QPixmapCache::insert(key, picture);
    }
    return picture;
}

class ThemedIconEngine final : public QIconEngine {
public:
    ThemedIconEngine(QString name, QColor ThemeColours::* colour)
        : m_name(std::move(name))
        , m_colour(colour)
    {
    }

    [[nodiscard]] QIconEngine* clone() const override
    {
        return new ThemedIconEngine(m_name, m_colour);
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        const int side = std::min(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        painter->drawPixmap(
            square, pixmap(square.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QString colour =
            (themeColours().*(mode == QIcon::Disabled ? &ThemeColours::faint : m_colour)).name();
        return drawIcon(m_name, colour, std::min(size.width(), size.height()));
    }

private:
    QString m_name;
    QColor ThemeColours::* m_colour;
};

} // namespace

QIcon themedIcon(const QString& name, QColor ThemeColours::* colour)
{
    return QIcon(new ThemedIconEngine(name, colour));
}

QIcon slimeIcon(const QColor& colour)
{
    return {drawIcon("filled_slime", colour.name(), 96)};
}

QIcon swatchIcon(const QColor& colour)
{
    QPixmap picture(48, 48);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour.darker(140), 2.0));
    painter.setBrush(colour);
    painter.drawRoundedRect(QRectF(4.0, 4.0, 40.0, 40.0), 14.0, 14.0);
    painter.end();
    return {picture};
}

void paintBadge(QPainter& painter, const QIcon& badge, const QRect& rect)
{
    constexpr int side = 16;
    if (badge.isNull()) {
        return;
    }
    const QRect place(rect.right() - side, rect.top() + 1, side, side);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(themeColours().panel);
    painter.drawEllipse(place);
    badge.paint(&painter, place);
    painter.restore();
}

} // namespace slimewright
