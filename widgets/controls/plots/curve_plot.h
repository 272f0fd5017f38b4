#pragma once

#include "model/project/slimes/swarm_slime.h"
#include "physics/bodies/swarm/sphere.h"
#include "widgets/controls/plots/plot.h"

#include <optional>

class QCPGraph;

namespace slimewright {

/// The pull curve, with a dot for each sphere, over the pull that results. It shows the curve that
/// it is given, and only asks for a change.
///
/// A drag moves a point, a double click adds one, and a right click removes one.
class CurvePlot : public Plot {
    Q_OBJECT

public:
    /// The field gives the heights that a point may have.
    explicit CurvePlot(const Field& field);

    void showCurve(const Curve& curve);
    void showSwarm(const SwarmForces& forces, std::span<const Sphere> spheres);

    /// Where a point of the curve is drawn.
    [[nodiscard]] QPointF placeOf(const CurvePoint& point) const;

    [[nodiscard]] std::string csv() const override;

signals:
    void edited(const slimewright::Curve& curve);

    /// The edits between these two are one gesture.
    void dragBegan();
    void dragEnded();

private:
    void prepare() override;
    void fitAxes();
    void paintSwarm(QPainter& painter) const;
    void paintPoints(QPainter& painter) const;
    void paintCaptions(QPainter& painter) const;
    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void release(const QMouseEvent& event);
    void addPoint(const QMouseEvent& event);
    [[nodiscard]] std::optional<std::size_t> pointNear(const QPointF& place) const;
    [[nodiscard]] CurvePoint pointAt(const QPointF& place) const;

    struct SphereMark {
        double distance = 0.0; ///< m from its target
        bool isLeashed = false;
    };

    Range m_heights;
    Curve m_curve;
    SwarmForces m_forces;
    std::vector<SphereMark> m_spheres;
    std::optional<std::size_t> m_pointInHand; ///< Under the pointer, or being dragged.
    bool m_isDragging = false;

    QCPGraph* m_pullGraph;
    QCPGraph* m_curveGraph;
};

} // namespace slimewright
