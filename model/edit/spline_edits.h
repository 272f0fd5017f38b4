#pragma once

#include "model/geometry/spline_path.h"

#include <set>

namespace slimewright {

/// What can be taken hold of at a point of a spline.
enum class PointPart { Position, In, Out };

/// Where the part is, in the spline's own space.
glm::dvec3 placeOf(const Spline& spline, std::size_t index, PointPart part);

/// Moving a handle of an automatic point makes it mirrored.
void movePart(Spline& spline, std::size_t index, PointPart part, const glm::dvec3& place);

/// The handles stay where they are, as far as the new kind allows.
void setTangents(Spline& spline, std::size_t index, Tangents tangents);

/// A point with no handles. The line between two of them is straight.
SplinePoint cornerAt(const glm::dvec3& place);
bool isCorner(const SplinePoint& point);

/// Adds a point on the curve, and leaves the curve where it was. Gives the point's index.
std::size_t insertPoint(Spline& spline, const SplinePath::Place& place);

/// Adds a point beyond the end with that index, as a corner if that is one. Gives the new point's
/// index.
std::size_t extend(Spline& spline, std::size_t end, const glm::dvec3& place);

void removePoints(Spline& spline, const std::set<std::size_t>& indices);

void reverse(Spline& spline);

/// Opens a closed spline at the point. An open one is cut there, and the part beyond is given.
std::optional<Spline> splitAt(Spline& spline, std::size_t index);

/// The first of two open splines, carried on into the second across their nearest ends.
Spline joined(const LevelObject& first, const LevelObject& second);

} // namespace slimewright
