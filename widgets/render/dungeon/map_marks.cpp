#include "widgets/render/dungeon/map_marks.h"

#include "model/exchange/painting/drawing_painter.h"
#include "widgets/controls/theme/theme.h"

namespace slimewright {

QPen roundPen(const QColor& colour, double width)
{
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

void paintLabel(QPainter& painter, const QPointF& centre, double height, const QString& text,
                const QColor& colour)
{
    PaintedSketch(painter).label(placeOf(centre), height, text.toStdString(), tintOf(colour));
}

void paintSizes(QPainter& painter, const QPointF& centre, double height, std::string sizes)
{
    const ThemeColours& colours = themeColours();
    PaintedSketch(painter).label(placeOf(centre), height, std::move(sizes), tintOf(colours.text),
                                 DrawnLabel::Plate{tintOf(colours.field), tintOf(colours.warning)});
}

} // namespace slimewright
