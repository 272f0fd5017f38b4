#include "model/edit/spline_edits.h"

#include "model/geometry/placement.h"

#include <algorithm>

namespace slimewright {
namespace {

/// Pins an automatic point's handles, so that a change to its neighbours leaves them.
void pinHandles(Spline& spline, std::size_t index)
{
    if (spline.points[index].tangents == Tangents::Automatic) {
        spline.points[index] = withAllHandles(spline)[index];
        spline.points[index].tangents = Tangents::Mirrored;
    }
}

} // namespace

glm::dvec3 placeOf(const Spline& spline, std::size_t index, PointPart part)
{
    if (part == PointPart::Position) {
        return spline.points[index].position;
    }
    const SplinePoint point = withAllHandles(spline)[index];
    return point.position + (part == PointPart::In ? point.in : point.out);
}

void movePart(Spline& spline, std::size_t index, PointPart part, const glm::dvec3& place)
{
    if (part == PointPart::Position) {
        spline.points[index].position = tidied(place);
        return;
    }
    pinHandles(spline, index);
    SplinePoint& point = spline.points[index];
    glm::dvec3& moved = part == PointPart::In ? point.in : point.out;
    glm::dvec3& other = part == PointPart::In ? point.out : point.in;
    // Inserting a point leaves handles of unequal lengths, and they keep their proportion.
    const bool areBothSet = glm::length(moved) > 1e-6 && glm::length(other) > 1e-6;
    const double proportion = areBothSet ? glm::length(other) / glm::length(moved) : 1.0;
    moved = tidied(place - point.position);
    if (point.tangents == Tangents::Mirrored) {
        other = tidied(-moved * proportion);
    }
}

void setTangents(Spline& spline, std::size_t index, Tangents tangents)
{
    pinHandles(spline, index);
    SplinePoint& point = spline.points[index];
    if (tangents == Tangents::Automatic) {
        point.in = point.out = glm::dvec3(0.0);
    } else if (tangents == Tangents::Mirrored) {
        point.out = tidied(0.5 * (point.out - point.in));
        point.in = -point.out;
    }
    point.tangents = tangents;
}

bool isCorner(const SplinePoint& point)
{
    return point == cornerAt(point.position);
}

SplinePoint cornerAt(const glm::dvec3& place)
{
    return {.position = place, .tangents = Tangents::Broken};
}

std::size_t insertPoint(Spline& spline, const SplinePath::Place& place)
{
    const std::size_t next = (place.segment + 1) % spline.points.size();
    const bool isStraight = isCorner(spline.points[place.segment]) && isCorner(spline.points[next]);
    pinHandles(spline, place.segment);
    pinHandles(spline, next);
    SplinePoint& from = spline.points[place.segment];
    SplinePoint& to = spline.points[next];

    // De Casteljau's construction gives two curves that together are the one.
    const double fraction = place.parameter;
    const glm::dvec3 between = glm::mix(from.position + from.out, to.position + to.in, fraction);
    from.out *= fraction;
    to.in *= 1.0 - fraction;
    const glm::dvec3 before = glm::mix(from.position + from.out, between, fraction);
    const glm::dvec3 after = glm::mix(between, to.position + to.in, fraction);
    const glm::dvec3 position = glm::mix(before, after, fraction);

    spline.points.insert(spline.points.begin() + static_cast<std::ptrdiff_t>(place.segment + 1),
                         isStraight ? cornerAt(position)
                                    : SplinePoint{position, before - position, after - position,
                                                  Tangents::Mirrored});
    return place.segment + 1;
}

std::size_t extend(Spline& spline, std::size_t end, const glm::dvec3& place)
{
    const bool isAtStart = end == 0 && spline.points.size() > 1;
    const SplinePoint point =
        isCorner(spline.points.at(end)) ? cornerAt(tidied(place)) : SplinePoint{tidied(place)};
    spline.points.insert(isAtStart ? spline.points.begin() : spline.points.end(), point);
    return isAtStart ? 0 : spline.points.size() - 1;
}

void removePoints(Spline& spline, const std::set<std::size_t>& indices)
{
    SplinePoints kept;
    for (std::size_t index = 0; index < spline.points.size(); ++index) {
        if (!indices.contains(index)) {
            kept.push_back(spline.points[index]);
        }
    }
    spline.points = std::move(kept);
}

void reverse(Spline& spline)
{
    std::ranges::reverse(spline.points);
    for (SplinePoint& point : spline.points) {
        std::swap(point.in, point.out);
    }
}

std::optional<Spline> splitAt(Spline& spline, std::size_t index)
{
    pinHandles(spline, index);
    const auto cut = spline.points.begin() + static_cast<std::ptrdiff_t>(index);
    if (std::exchange(spline.isClosed, false)) {
        std::ranges::rotate(spline.points, cut);
        spline.points.push_back(spline.points.front());
        return std::nullopt;
    }
    Spline beyond = spline;
    beyond.points.assign(cut, spline.points.end());
    spline.points.erase(cut + 1, spline.points.end());
    return beyond;
}

Spline joined(const LevelObject& first, const LevelObject& second)
{
    Spline head = std::get<Spline>(first.shape);
    Spline tail = std::get<Spline>(second.shape);
    const glm::dmat3 turn = glm::transpose(axesOf(first)) * axesOf(second);
    for (SplinePoint& point : tail.points) {
        point = {toOwnSpace(first, toWorld(second, point.position)), turn * point.in,
                 turn * point.out, point.tangents};
    }

    const auto gapTo = [&](const SplinePoint& end) {
        return std::min(glm::distance(end.position, tail.points.front().position),
                        glm::distance(end.position, tail.points.back().position));
    };
    if (gapTo(head.points.front()) < gapTo(head.points.back())) {
        reverse(head);
    }
    SplinePoint& end = head.points.back();
    if (glm::distance(end.position, tail.points.front().position) > gapTo(end)) {
        reverse(tail);
    }
    // Ends that touch become one point.
    if (gapTo(end) < 0.01) {
        if (end.tangents != Tangents::Automatic) {
            end.out = withAllHandles(tail).front().out;
        }
        tail.points.erase(tail.points.begin());
    }
    head.points.insert(head.points.end(), tail.points.begin(), tail.points.end());
    return head;
}

} // namespace slimewright
