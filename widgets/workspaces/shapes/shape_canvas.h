#pragma once

#include "model/shape/shape_drawing.h"
#include "widgets/workspaces/shapes/onion_skin.h"
#include "widgets/workspaces/shapes/shape_handles.h"
#include "widgets/workspaces/shapes/shape_studio.h"

#include <QWidget>

namespace slimewright {

/// The shape in the designer, large and alive, with the handles that sculpt it.
class ShapeCanvas : public QWidget {
    Q_OBJECT

public:
    explicit ShapeCanvas(ShapeStudio& studio);

    /// The studio must have a design.
    [[nodiscard]] ShapeHandles handles() const;

    /// Whoever changes it calls `update`.
    OnionSkin onionSkin;

signals:
    /// The wheel has changed the studio's brush.
    void brushChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Drag {
        ShapeHandle handle;
        ShapeDesign design; ///< As it was at the start, as are the others.
        QTransform toPixels;
        QPointF offset; ///< From the pointer to the handle.
        Extent extent;
    };

    [[nodiscard]] const ShapeLook& look() const { return m_studio.lookOfShape(m_studio.key()); }
    [[nodiscard]] std::vector<ShapeLook> onionLooks() const;
    [[nodiscard]] QTransform toPixels() const;
    [[nodiscard]] QTransform restingView() const;
    [[nodiscard]] Wobble wobble() const;
    [[nodiscard]] QString advice() const;
    void advance(double step);
    void paintGround(QPainter& painter, double height) const;

    void dragTo(const QPointF& pixel);
    void endDrag();
    void hover(const QPointF& pixel);

    ShapeStudio& m_studio;
    std::optional<Drag> m_drag;
    std::optional<ShapeHandle> m_lit;
    std::optional<QPointF> m_pictureGrip; ///< The pointer, while it moves the reference picture.
    bool m_isHovered = false;
    double m_strength = 1.0; ///< Of the wobble, which dies down under the pointer.
    double m_jiggle = 0.0;   ///< What is left of a poke.

    /// A drag holds the view still. Afterwards this is the fraction of that view that is left.
    double m_heldFraction = 0.0;
    QTransform m_heldView;
};

} // namespace slimewright
