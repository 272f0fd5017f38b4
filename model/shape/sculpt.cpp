#include "model/shape/sculpt.h"

#include "model/shape/curve_path.h"
#include "model/shape/face_layout.h"

#include <glm/common.hpp>

#include <algorithm>

namespace slimewright {
namespace {

ShapeFace faceWithPartAt(ShapeFace face, FacePart part, const glm::dvec2& place, bool isMirrored)
{
    if (part == FacePart::Mouth) {
        face.mouthX = isMirrored ? face.mouthX : tidied(place.x - face.eyesX);
        face.mouthY = tidied(place.y - face.eyesY);
        return face;
    }
    const double side = part == FacePart::LeftEye ? -1.0 : 1.0;
    if (isMirrored) {
        face.eyeSpacing = tidied(2.0 * side * (place.x - face.eyesX));
    } else {
        face.eyesX = tidied(place.x - 0.5 * side * face.eyeSpacing);
    }
    face.eyesY = tidied(place.y);
    return face;
}

} // namespace

double SculptBrush::fractionOn(std::size_t follower, std::size_t pulled) const
{
    std::size_t away = raysBetween(follower, pulled);
    if (isMirrored) {
        away = std::min(away, raysBetween(follower, mirrorOfRay(pulled)));
    }
    return 1.0 - glm::smoothstep(0.0, softness + 1.0, static_cast<double>(away));
}

ShapeDesign withPointPulled(const ShapeDesign& design, std::size_t ray, double radius,
                            const SculptBrush& brush)
{
    const Radii before = lookOf(design).radii;
    const double depth = -extentOf(before).low.y;
    const auto isOnGround = [&](std::size_t one) {
        return -before[one] * directionOfRay(one).y > 0.995 * depth;
    };

    Radii radii = before;
    for (std::size_t other = 0; other < rayCount; ++other) {
        double moved = before[other] + (radius - before[ray]) * brush.fractionOn(other, ray);
        if (const double down = -directionOfRay(other).y; !isOnGround(ray) && down > 0.0) {
            moved = isOnGround(other) ? before[other] : std::min(moved, depth / down);
        }
        radii[other] = std::max(moved, 3.0 * leastRadius);
    }
    return clampedToRanges(withOutline(design, radii));
}

ShapeDesign withSideMoved(const ShapeDesign& design, ShapeSide side, double outward)
{
    const ShapeDesign before = clampedToRanges(design);
    const Extent extent = extentOf(lookOf(before).radii);
    const Profile& old = before.profile;
    const double oldBelly = (old.belly - 0.5) * old.height;
    ShapeDesign after = before;
    Profile& profile = after.profile;
    if (side == ShapeSide::Left || side == ShapeSide::Right) {
        profile.width = tidied(profile.width * (1.0 + 2.0 * outward / extent.size().x));
    } else {
        // The widest part stays where it is, and what is on that side of it stretches.
        const double own = (side == ShapeSide::Base ? old.belly : 1.0 - old.belly) * old.height;
        const double drawn =
            side == ShapeSide::Base ? oldBelly - extent.low.y : extent.high.y - oldBelly;
        const double growth = std::max(outward * own / std::max(drawn, 0.5 * own), -0.85 * own);
        const double below =
            profile.belly * profile.height + (side == ShapeSide::Base ? growth : 0.0);
        profile.height = tidied(std::max(0.2, profile.height + growth));
        profile.belly = tidied(below / profile.height);
    }
    after = clampedToRanges(after);
    if (after.offsets.empty()) {
        return after;
    }

    // The whole outline is stretched as the profile was, or a base made flat by offsets would sag.
    const double newBelly = (profile.belly - 0.5) * profile.height;
    const double upper = (1.0 - profile.belly) * profile.height / ((1.0 - old.belly) * old.height);
    const double lower = profile.belly * profile.height / (old.belly * old.height);
    Polygon outline = flattened(splineThrough(lookOf(before).radii));
    for (glm::dvec2& point : outline) {
        point = {point.x * profile.width / old.width,
                 newBelly + (point.y - oldBelly) * (point.y > oldBelly ? upper : lower)};
    }
    return clampedToRanges(withOutline(after, radiiOf(outline)));
}

ShapeDesign withFacePartMoved(const ShapeDesign& design, FacePart part, const glm::dvec2& place,
                              bool isMirrored)
{
    ShapeLook look = lookOf(design);
    const FaceLayout start = layOutFace(look);
    const glm::dvec2 from = start.placeOf(part);

    // A face that was made to fit is first given the place and size that it is drawn at.
    ShapeDesign moved = design;
    for (const auto length : {&ShapeFace::eyeSpacing, &ShapeFace::eyeSize, &ShapeFace::mouthX,
                              &ShapeFace::mouthY, &ShapeFace::mouthWidth}) {
        moved.face.*length = tidied(look.face.*length * start.scale);
    }
    const glm::dvec2 between = 0.5 * (start.eyes[0] + start.eyes[1]) / sizeOf(look.radii);
    moved.face.eyesX = tidied(between.x);
    moved.face.eyesY = tidied(between.y);
    const ShapeFace drawn = look.face = moved.face;
    const double leastRoom = layOutFace(look).room;
    constexpr int steps = 64;
    for (int step = steps; step > 0; --step) {
        const glm::dvec2 tried = glm::mix(from, place, static_cast<double>(step) / steps);
        look.face = faceWithPartAt(drawn, part, tried / sizeOf(look.radii), isMirrored);
        if (layOutFace(look).room >= leastRoom) {
            moved.face = look.face;
            break;
        }
    }
    return clampedToRanges(moved);
}

ShapeDesign smoothed(const ShapeDesign& design)
{
    const Radii before = lookOf(design).radii;
    const Polygon points = pointsOf(before);
    const double depth = -extentOf(points).low.y;
    Radii radii = before;
    for (std::size_t ray = 0; ray < rayCount; ++ray) {
        const auto at = [&](std::size_t ahead) { return before[(ray + ahead) % rayCount]; };
        // This takes out a kink and, unlike a plain mean, leaves a broad curve as it is.
        const double kink =
            6.0 * at(0) - 4.0 * (at(1) + at(rayCount - 1)) + at(2) + at(rayCount - 2);
        const double down = -directionOfRay(ray).y;
        if (-points[ray].y < 0.995 * depth) {
            radii[ray] = std::max(leastRadius, before[ray] - kink / 16.0);
            radii[ray] = down > 0.0 ? std::min(radii[ray], depth / down) : radii[ray];
        }
    }
    return clampedToRanges(withOutline(design, radii));
}

ShapeDesign flipped(const ShapeDesign& design)
{
    ShapeDesign image = design;
    image.profile.lean = -design.profile.lean;
    image.face.eyesX = -design.face.eyesX;
    image.face.mouthX = -design.face.mouthX;
    for (Harmonic& harmonic : image.harmonics) {
        harmonic.phase = -harmonic.phase;
    }
    if (!image.offsets.empty()) {
        image.offsets.resize(rayCount);
        const Numbers offsets = image.offsets;
        for (std::size_t ray = 0; ray < rayCount; ++ray) {
            image.offsets[ray] = offsets[mirrorOfRay(ray)];
        }
    }
    return image;
}

} // namespace slimewright
