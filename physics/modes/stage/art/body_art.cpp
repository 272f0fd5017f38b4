#include "physics/modes/stage/art/body_art.h"

#include "physics/modes/stage/worn_shape.h"

#include <algorithm>

namespace slimewright {
namespace {

bool isBlinkingAt(double seconds)
{
    return std::fmod(seconds + 1.0, 3.7) < 0.12;
}

/// It looks where it is going.
void turnFace(FaceLayout& face, double speed)
{
    const glm::dvec2 shift(0.6 * face.eyeRadius * std::clamp(speed / 3.0, -1.0, 1.0), 0.0);
    for (glm::dvec2* part : {&face.eyes.front(), &face.eyes.back(), &face.mouth}) {
        *part += shift;
    }
}

void drawOutside(const Sketch& page, const PlaneWindow& view, const BodyPose& body,
                 const RingDetail& detail, const ShapeLook& look, double seconds)
{
    const ShapeLook worn = wornBy(body, look);
    FaceLayout face = layOutFace(worn);
    turnFace(face, body.velocity.x);
    const Sketch sketch = view.sketchAt(page, body.centre);
    sketch.within({}, {100.0, 0.0}, {0.0, body.uprightness < 0.0 ? -100.0 : 100.0})
        .coats(drawingOf(splineThrough(worn.radii), worn, face, isBlinkingAt(seconds)));

    // The shape stays upright, so it is these bubbles that show it rolling.

    const double size = 100.0 * detail.radius;
    for (std::size_t bubble = 0; bubble < 3; ++bubble) {
        const glm::dvec2 out =
            70.0 * (body.outline[bubble * body.outline.size() / 3] - body.centre);
        sketch.disc(out, size * (0.055 + 0.02 * static_cast<double>(bubble)),
                    Tint(255, 255, 255, 70));
    }
}

/// It is drawn in a space that has its eyes level, and its origin just below them.
void drawOutside(const Sketch& page, const PlaneWindow& view, const BodyPose& body,
                 const ContourDetail& detail, ShapeLook look, double seconds)
{
    const glm::dvec2 right = directionOr(detail.eye(1) - detail.eye(0), {1.0, 0.0});
    const double upright = body.isFlipped ? -1.0 : 1.0;
    const glm::dvec2 up = leftOf(right) * upright;
    const double drop = 0.8 * detail.eyeRadius;
    const glm::dvec2 origin = 0.5 * (detail.eye(0) + detail.eye(1)) - up * drop;

    Polygon outline;
    for (const glm::dvec2& point : body.outline) {
        outline.emplace_back(glm::dot(point - origin, right), glm::dot(point - origin, up));
    }
    CurvePath path{outline.back()};
    glm::dvec2 last = path.start;
    for (const glm::dvec2& point : outline) {
        path.cubics.push_back({glm::mix(last, point, 0.3), glm::mix(last, point, 0.7), point});
        last = point;
    }
    look.radii = radiiOf(outline);

    const double size = std::max(detail.eyeRadius / 0.17, 1e-3);
    look.face.eyeSize = detail.eyeRadius / size;
    look.face.eyeSpacing = glm::distance(detail.eye(0), detail.eye(1)) / size;
    look.face.eyesX = 0.0;
    look.face.eyesY = drop / size;
    look.face.gape = detail.isDigging ? 0.8 : look.face.gape;
    FaceLayout face = layoutAtSize(look.face, size);
    turnFace(face, 0.5 * body.velocity.x);
    view.sketchAt(page, origin, leftOf(right))
        .within({}, {100.0, 0.0}, {0.0, 100.0 * upright})
        .coats(drawingOf(path, look, face, isBlinkingAt(seconds)));
}

} // namespace

void drawBody(const Sketch& page, const PlaneWindow& view, const BodyPose& body,
              const ShapeLook& look, double seconds)
{
    // A ring that has blown up may be anywhere, or nowhere.
    const bool isNear = std::ranges::all_of(body.outline, [&](const glm::dvec2& point) {
        return glm::length(view.toPixels(point)) < 1e5;
    });
    if (!isNear || body.outline.empty()) {
        return;
    }
    std::visit([&](const auto& detail) { drawOutside(page, view, body, detail, look, seconds); },
               body.detail);
}

} // namespace slimewright
