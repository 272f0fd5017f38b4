#include "widgets/render/viewport/overlay_painter.h"

#include "physics/bodies/swarm/swarm_forces.h"
#include "widgets/render/viewport/rules_painter.h"

#include <QPainter>
#include <numbers>

namespace slimewright {
namespace {

constexpr QRgb forceColour = 0xd9311f;
constexpr QRgb targetColour = 0x1747c9;
constexpr QRgb leashColour = 0xc25e00;
constexpr QRgb contactColour = 0x8a1fb8;

void paintForces(QPainter& painter, const Workings& workings, Strokes strokes)
{
    // A pull as strong as gravity is drawn one sphere radius long.
    const double metresPerPull = workings.slime.spheres.radius / workings.slime.world.gravity;
    for (const Sphere& sphere : workings.frame.spheres) {
        strokes.arrow(sphere.position, sphere.position + sphere.pull * metresPerPull);
    }
    strokes.paint(painter, forceColour, 1.5);
}

/// The distinct targets, the capsule that they hang from, and the under-platform.
void paintTargets(QPainter& painter, const Workings& workings, const glm::dvec3& eye,
                  Strokes strokes)
{
    const double size = 1.3 * workings.slime.spheres.radius;
    std::vector<glm::dvec3> targets;
    for (const Sphere& sphere : workings.frame.spheres) {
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

    const glm::dvec3& foot = workings.frame.capsule.foot;
    const CapsuleSettings& capsule = workings.slime.capsule;
    const glm::dvec3 right =
        glm::cross(directionOr(horizontal(foot - eye), directionOf(0.0)), worldUp);
    const glm::dvec3 bottom = foot + worldUp * capsule.radius;
    const glm::dvec3 top =
        foot + worldUp * std::max(capsule.radius, capsule.height - capsule.radius);
    for (const double side : {-capsule.radius, capsule.radius}) {
        strokes.line(bottom + right * side, top + right * side);
    }
    strokes.circle(bottom, capsule.radius, right, worldUp);
    strokes.circle(top, capsule.radius, right, worldUp);

    for (const BedSphere& bedSphere : workings.frame.bed) {
        strokes.levelCircle(bedSphere.position + worldUp * bedSphere.radius,
                            0.45 * bedSphere.radius);
    }
    strokes.paint(painter, targetColour, 1.6);
}

void paintLeash(QPainter& painter, const Workings& workings, Strokes strokes)
{
    const glm::dvec3 middle = middleOf(workings.frame.capsule, workings.slime.capsule);
    const double leash = workings.frame.forces.leash;
    if (leash > 0.0) {
        strokes.levelCircle(middle, leash, true);
        strokes.levelCircle(middle, leash * workings.slime.response.leashReturn, true);
    }
    for (const Sphere& sphere : workings.frame.spheres) {
        if (sphere.isLeashed) {
            strokes.line(sphere.position, middle);
        }
    }
    strokes.paint(painter, leashColour, 2.0);
}

void paintContacts(QPainter& painter, const Workings& workings, const Projection& projection)
{
    Strokes normals(projection);
    painter.setPen(QPen(Qt::white, 1.0));
    painter.setBrush(QColor(contactColour));
    for (const Contact& contact : workings.frame.contacts) {
        normals.line(contact.position,
                     contact.position + contact.normal * workings.slime.spheres.radius);
        if (const auto point = projection.project(contact.position)) {
            painter.drawEllipse(*point, 3.2, 3.2);
        }
    }
    normals.paint(painter, contactColour, 1.5);
}

} // namespace

void paintOverlays(QPainter& painter, const Workings& workings, const Projection& projection)
{
    const Strokes empty(projection);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintJumpArcs(painter, workings, projection);
    if (workings.overlays.leash) {
        paintLeash(painter, workings, empty);
    }
    if (workings.overlays.contacts) {
        paintContacts(painter, workings, projection);
    }
    if (workings.overlays.forces) {
        paintForces(painter, workings, empty);
    }
    if (workings.overlays.targets) {
        paintTargets(painter, workings, projection.camera().eye, empty);
    }
    if (workings.overlays.rules) {
        paintRules(painter, workings, projection);
    }
    painter.restore();
}

} // namespace slimewright
