#include "widgets/viewport/overlay_painter.h"

#include "physics/swarm/swarm_forces.h"

#include <QPainter>

#include <numbers>

namespace slimewright {
namespace {

constexpr QRgb forceColour = 0xd9311f;
constexpr QRgb targetColour = 0x1747c9;
constexpr QRgb leashColour = 0xc25e00;
constexpr QRgb contactColour = 0x8a1fb8;
constexpr QRgb highlightColour = 0xff8a00;

/// Collects lines in the world, and strokes them all at once.
class Strokes {
public:
    explicit Strokes(const Projection& projection)
        : m_projection(projection)
    {
    }

    void line(const glm::dvec3& from, const glm::dvec3& to)
    {
        if (const auto line = m_projection.project(from, to)) {
            m_lines.append(*line);
        }
    }

    void arrow(const glm::dvec3& from, const glm::dvec3& to)
    {
        const auto shaft = m_projection.project(from, to);
        if (!shaft) {
            return;
        }
        m_lines.append(*shaft);
        for (const double turn : {-155.0, 155.0}) {
            const double length = std::min(6.0, 0.5 * shaft->length());
            m_lines.append(
                QLineF::fromPolar(length, shaft->angle() + turn).translated(shaft->p2()));
        }
    }

    /// The axes must be of unit length and at right angles.
    void circle(const glm::dvec3& centre, double radius, const glm::dvec3& first,
                const glm::dvec3& second, bool isDashed = false)
    {
        const int pieces = isDashed ? 96 : 14;
        const auto point = [&](int piece) {
            const double angle = 2.0 * std::numbers::pi * piece / pieces;
            return centre + (first * std::cos(angle) + second * std::sin(angle)) * radius;
        };
        for (int piece = 0; piece < pieces; piece += isDashed ? 2 : 1) {
            line(point(piece), point(piece + 1));
        }
    }

    void levelCircle(const glm::dvec3& centre, double radius, bool isDashed = false)
    {
        circle(centre, radius, {1.0, 0.0, 0.0}, {0.0, 0.0, 1.0}, isDashed);
    }

    void paint(QPainter& painter, QRgb colour, double width) const
    {
        // Qt strokes a pen of one pixel many times faster than a wider one.
        constexpr qsizetype mostWideLines = 400;
        painter.setPen(QPen(QColor(colour), m_lines.size() > mostWideLines ? 0.0 : width,
                            Qt::SolidLine, Qt::FlatCap));
        painter.drawLines(m_lines);
    }

private:
    const Projection& m_projection;
    QList<QLineF> m_lines;
};

void paintForces(QPainter& painter, const Scene& scene, Strokes strokes)
{
    // A pull as strong as gravity is drawn one sphere radius long.
    const double metresPerPull = scene.slime.spheres.radius / scene.slime.world.gravity;
    for (const Sphere& sphere : scene.frame.spheres) {
        strokes.arrow(sphere.position, sphere.position + sphere.pull * metresPerPull);
    }
    strokes.paint(painter, forceColour, 1.5);
}

/// The distinct targets, the capsule that they hang from, and the under-platform.
void paintTargets(QPainter& painter, const Scene& scene, Strokes strokes)
{
    const double size = 1.3 * scene.slime.spheres.radius;
    std::vector<glm::dvec3> targets;
    for (const Sphere& sphere : scene.frame.spheres) {
        const auto isSame = [&](const glm::dvec3& target) {
            return glm::distance(target, sphere.target) < size;
        };
        if (std::ranges::none_of(targets, isSame)) {
            targets.push_back(sphere.target);
        }
    }
    for (const glm::dvec3& target : targets) {
        for (const glm::dvec3& axis :
             {glm::dvec3(size, 0, 0), glm::dvec3(0, size, 0), glm::dvec3(0, 0, size)}) {
            strokes.line(target - axis, target + axis);
        }
        strokes.levelCircle(target, 0.6 * size);
    }

    const glm::dvec3& foot = scene.frame.capsule.foot;
    const CapsuleSettings& capsule = scene.slime.capsule;
    const glm::dvec3 right =
        glm::cross(directionOr(horizontal(foot - scene.camera.eye), directionOf(0.0)), worldUp);
    const glm::dvec3 bottom = foot + worldUp * capsule.radius;
    const glm::dvec3 top =
        foot + worldUp * std::max(capsule.radius, capsule.height - capsule.radius);
    for (const double side : {-capsule.radius, capsule.radius}) {
        strokes.line(bottom + right * side, top + right * side);
    }
    strokes.circle(bottom, capsule.radius, right, worldUp);
    strokes.circle(top, capsule.radius, right, worldUp);

    for (const BedSphere& bedSphere : scene.frame.bed) {
        strokes.levelCircle(bedSphere.position + worldUp * bedSphere.radius,
                            0.45 * bedSphere.radius);
    }
    strokes.paint(painter, targetColour, 1.6);
}

void paintLeash(QPainter& painter, const Scene& scene, Strokes strokes)
{
    const glm::dvec3 middle = middleOf(scene.frame.capsule, scene.slime.capsule);
    const double leash = scene.frame.forces.leash;
    if (leash > 0.0) {
        strokes.levelCircle(middle, leash, true);
        strokes.levelCircle(middle, leash * scene.slime.response.leashReturn, true);
    }
    for (const Sphere& sphere : scene.frame.spheres) {
        if (sphere.isLeashed) {
            strokes.line(sphere.position, middle);
        }
    }
    strokes.paint(painter, leashColour, 2.0);
}

void paintContacts(QPainter& painter, const Scene& scene, const Projection& projection)
{
    Strokes normals(projection);
    painter.setPen(QPen(Qt::white, 1.0));
    painter.setBrush(QColor(contactColour));
    for (const Contact& contact : scene.frame.contacts) {
        normals.line(contact.position,
                     contact.position + contact.normal * scene.slime.spheres.radius);
        if (const auto point = projection.project(contact.position)) {
            painter.drawEllipse(*point, 3.2, 3.2);
        }
    }
    normals.paint(painter, contactColour, 1.5);
}

void paintHighlight(QPainter& painter, const Solid& box, Strokes strokes)
{
    const auto corner = [&](unsigned bits) {
        const glm::dvec3 signs = glm::dvec3(bits & 1U, (bits >> 1U) & 1U, bits >> 2U) * 2.0 - 1.0;
        return box.centre + box.axes * (signs * box.halfSize);
    };
    for (unsigned bits = 0; bits < 8; ++bits) {
        for (const unsigned axis : {1U, 2U, 4U}) {
            if ((bits & axis) == 0) {
                strokes.line(corner(bits), corner(bits | axis));
            }
        }
    }
    strokes.paint(painter, highlightColour, 2.0);
}

} // namespace

void paintOverlays(QPainter& painter, const Scene& scene, const Projection& projection)
{
    const Strokes empty(projection);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (scene.highlight) {
        paintHighlight(painter, *scene.highlight, empty);
    }
    if (scene.overlays.leash) {
        paintLeash(painter, scene, empty);
    }
    if (scene.overlays.contacts) {
        paintContacts(painter, scene, projection);
    }
    if (scene.overlays.forces) {
        paintForces(painter, scene, empty);
    }
    if (scene.overlays.targets) {
        paintTargets(painter, scene, empty);
    }
    painter.restore();
}

} // namespace slimewright
