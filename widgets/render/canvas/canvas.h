#pragma once

#include "widgets/render/stage/plane_view.h"

#include <glm/vec2.hpp>

#include <QWidget>

namespace slimewright {

/// A view of a plane, in metres with Y up, over a grid. The wheel zooms and a middle drag pans,
/// both relative to where the owner aims it. A middle double click undoes them.
class Canvas : public QWidget {
public:
    Canvas();

    /// Shows at least so many metres, across and up, about the centre.
    void aimAt(const glm::dvec2& centre, const glm::dvec2& size);

    [[nodiscard]] PlaneView view() const;
    [[nodiscard]] glm::dvec2 toWorld(const QPointF& place) const { return view().toWorld(place); }
    [[nodiscard]] QPointF toPixels(const glm::dvec2& point) const { return view().toPixels(point); }

    /// Pixels to a metre.
    [[nodiscard]] double scale() const;

protected:
    /// In pixels, over the grid. It runs on another thread while this one waits, so it must only
    /// read.
    virtual void paintContents(QPainter& painter) = 0;

    /// For a plane that has cells of its own.
    void hideGrid() { m_hasGrid = false; }

    /// Undoes the user's zooming and panning.
    void resetView();

    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void paintGrid(QPainter& painter) const;

    glm::dvec2 m_centre{0.0};
    glm::dvec2 m_size{1.0};
    glm::dvec2 m_pan{0.0};
    double m_zoom = 1.0;
    QPointF m_panPlace;
    bool m_hasGrid = true;
};

} // namespace slimewright
