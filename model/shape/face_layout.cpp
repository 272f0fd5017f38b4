#include "model/shape/face_layout.h"

#include <algorithm>
#include <cmath>

namespace slimewright {
namespace {

/// The most that a disc can be scaled by, about the centre, and stay clear of the outline.
double roomFor(const glm::dvec2& centre, double radius, const Radii& radii)
{
    constexpr double margin = 0.9;
    double room = 1.0;
    for (std::size_t ray = 0; ray < rayCount; ++ray) {
        // Whatever part of the disc is within a ray's step of this one must be nearer than its end.
        const double along = glm::dot(directionOfRay(ray), centre);
        const double aside = std::max(0.0, std::abs(cross(directionOfRay(ray), centre)) -
                                               0.2 * std::max(0.0, along + radius));
        const double reach = along + std::sqrt(std::max(0.0, radius * radius - aside * aside));
        if (aside < radius && reach > 0.0) {
            room = std::min(room, margin * radii[ray] / reach);
        }
    }
    return room;
}

/// The most that the whole face can be scaled by, up to 1.
double roomFor(const ShapeFace& face, const Radii& radii)
{
    const FaceLayout wanted = layoutAtSize(face, sizeOf(radii));
    double fit = 1.0;
    const auto makeRoom = [&](const glm::dvec2& centre, double radius) {
        fit = std::min(fit, roomFor(centre, radius, radii));
    };
    for (const std::size_t side : {0U, 1U}) {
        makeRoom(wanted.eyes[side], wanted.eyeRadius);
        if (face.blush > 0.0) {
            makeRoom(wanted.cheeks[side], 0.8 * wanted.cheekRadius);
        }
    }
    for (const double across : {-1.0, -0.5, 0.0, 0.5, 1.0}) {
        for (const double lip : {wanted.upperLip, wanted.lowerLip}) {
            const double sag = lip * (1.0 - across * across * across * across);
            makeRoom(wanted.mouth + glm::dvec2(across * wanted.mouthHalfWidth, -sag),
                     wanted.lineWidth + 0.1 * wanted.mouthHalfWidth);
        }
    }
    return fit;
}

} // namespace

FaceLayout layoutAtSize(const ShapeFace& face, double size)
{
    const glm::dvec2 between = size * glm::dvec2(face.eyesX, face.eyesY);
    const glm::dvec2 apart(0.5 * size * face.eyeSpacing, 0.0);
    const double eyeRadius = size * face.eyeSize;
    const glm::dvec2 drop(0.0, -eyeRadius - 0.07 * size);
    const glm::dvec2 outward(0.11 * size, 0.0);
    const double halfWidth = 0.5 * size * face.mouthWidth;
    const double curve = 0.5 * halfWidth * face.smile;
    const double opening = 1.3 * halfWidth * face.gape;
    // A smile opens downward and a frown upward.
    const double downward = 0.5 + 0.5 * face.smile;
    const double upperLip = curve * (1.0 - face.gape) - opening * (1.0 - downward);
    return {.eyes = {between - apart, between + apart},
            .eyeRadius = eyeRadius,
            .cheeks = {between - apart - outward + drop, between + apart + outward + drop},
            .cheekRadius = 0.12 * size,
            .mouth = between + size * glm::dvec2(face.mouthX, face.mouthY),
            .mouthHalfWidth = halfWidth,
            .upperLip = upperLip,
            .lowerLip = upperLip + opening,
            .lineWidth = 0.045 * size};
}

FaceLayout layOutFace(const ShapeLook& look)
{
    // A face that is too near the edge had better move in than shrink.
    constexpr double middleY = 0.1;
    const double room = roomFor(look.face, look.radii);
    const double inward = std::min(1.0, 3.0 * (1.0 - room));
    ShapeFace moved = look.face;
    moved.eyesX -= inward * moved.eyesX;
    moved.eyesY -= inward * (moved.eyesY - middleY);
    const double roomWhenMoved = roomFor(moved, look.radii);

    const double scale = std::max(room, roomWhenMoved);
    FaceLayout layout =
        layoutAtSize(roomWhenMoved > room ? moved : look.face, scale * sizeOf(look.radii));
    layout.scale = scale;
    layout.room = room;
    return layout;
}

} // namespace slimewright
