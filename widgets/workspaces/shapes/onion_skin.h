#pragma once

#include "model/shape/shape_look.h"

#include <slimewright/result.h>

#include <QImage>
#include <QTransform>

class QPainter;

namespace slimewright {

/// What the designer shows faintly with a shape, to draw by. It is not part of the project.
class OnionSkin {
public:
    /// Keys of other shapes.
    std::vector<std::string> shapes;

    /// For a combo, its parents are shown too.
    bool showsParents = false;

    /// It stands on the ground, about as high as the usual slime.
    Result<> loadPicture(const QString& file);
    void dropPicture() { m_picture = {}; }
    [[nodiscard]] bool hasPicture() const { return !m_picture.isNull(); }

    /// In a shape's lengths.
    void movePicture(const QPointF& step) { m_foot += step; }
    void scalePicture(double factor);

    /// The transform has the ground at 0.
    void paintPicture(QPainter& painter, const QTransform& toPixels) const;
    static void paintOutline(QPainter& painter, const ShapeLook& look, const QTransform& toPixels);

private:
    QImage m_picture;
    QPointF m_foot;
    double m_height = 0.0;
};

} // namespace slimewright
