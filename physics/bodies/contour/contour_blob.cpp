#include "physics/bodies/contour/contour_blob.h"

#include <algorithm>
#include <numbers>

namespace slimewright {
namespace {

/// No ray is shorter, in m, so that the outline never touches itself.
constexpr double shortest = 1e-3;

double roomToward(const glm::dvec2& centre, const glm::dvec2& direction, double length,
                  std::span<const Edge> edges)
{
    const std::optional<EdgeHit> hit = castRay(edges, centre, centre + direction * length);
    return hit ? std::max(glm::distance(hit->point, centre), shortest) : length;
}

} // namespace

const std::array<glm::dvec2, ContourBlob::rays>& ContourBlob::directions()
{
    static const auto all = [] {
        std::array<glm::dvec2, rays> made{};
        for (std::size_t ray = 0; ray < rays; ++ray) {
            made.at(ray) =
                turned({1.0, 0.0}, 2.0 * std::numbers::pi * static_cast<double>(ray) / rays);
        }
        return made;
    }();
    return all;
}

ContourBlob::Lengths ContourBlob::lengthsOf(const Polygon& outline, const glm::dvec2& centre)
{
    const double far = glm::length(extentOf(outline).with({centre, centre}).size());
    Lengths lengths{};
    for (std::size_t ray = 0; ray < rays; ++ray) {
        const glm::dvec2 end = centre + directions().at(ray) * far;
        double length = shortest;
        for (std::size_t index = 0; index < outline.size(); ++index) {
            const std::optional<double> fraction = fractionAtMeeting(
                centre, end, outline[index], outline[(index + 1) % outline.size()]);
            length = std::max(length, fraction.value_or(0.0) * far);
        }
        lengths.at(ray) = length;
    }
    return lengths;
}

ContourBlob::ContourBlob(const Polygon& outline, const glm::dvec2& centre)
    : m_centre(centre)
    , m_lengths(lengthsOf(outline, centre))
{
}

void ContourBlob::flow(const glm::dvec2& centre, const Polygon& wanted, double area,
                       std::span<const Edge> edges, double fraction)
{
    constexpr double mostSwelling = 1.6;
    constexpr int halvings = 10;
    m_centre = centre;
    const Lengths goal = lengthsOf(wanted, centre);
    Lengths room{};
    for (std::size_t ray = 0; ray < rays; ++ray) {
        room.at(ray) = roomToward(centre, directions().at(ray),
                                  mostSwelling * std::max(goal.at(ray), m_lengths.at(ray)), edges);
    }
    const auto swollen = [&](double scale) {
        Lengths lengths{};
        for (std::size_t ray = 0; ray < rays; ++ray) {
            lengths.at(ray) = std::min(std::lerp(m_lengths.at(ray), scale * goal.at(ray), fraction),
                                       room.at(ray));
        }
        return lengths;
    };
    const auto areaOfRays = [&](const Lengths& lengths) {
        double sum = lengths.back() * lengths.front();
        for (std::size_t ray = 1; ray < rays; ++ray) {
            sum += lengths.at(ray - 1) * lengths.at(ray);
        }
        return 0.5 * sum * directions()[1].y;
    };
    double small = 0.0;
    double large = mostSwelling;
    for (int halving = 0; halving < halvings; ++halving) {
        const double middle = 0.5 * (small + large);
        (areaOfRays(swollen(middle)) < area ? small : large) = middle;
    }
    m_lengths = swollen(small);
}

Polygon ContourBlob::outline(std::span<const Edge> edges) const
{
    Polygon points;
    for (std::size_t ray = 0; ray < rays; ++ray) {
        const glm::dvec2& direction = directions().at(ray);
        const std::size_t next = (ray + 1) % rays;
        const glm::dvec2 from = m_centre + direction * m_lengths.at(ray);
        const glm::dvec2 to = m_centre + directions().at(next) * m_lengths.at(next);
        points.push_back(from);
        // A corner that pokes in between two rays becomes a point of the outline.
        std::optional<glm::dvec2> deepest;
        double depth = shortest * glm::distance(from, to);
        for (const Edge& edge : edges) {
            const glm::dvec2 offset = edge.from - m_centre;
            const double own = cross(to - from, edge.from - from);
            if (own > depth && cross(direction, offset) > 0.0 &&
                cross(offset, directions().at(next)) > 0.0) {
                deepest = edge.from;
                depth = own;
            }
        }
        if (deepest) {
            points.push_back(*deepest);
        }
    }
    return points;
}

} // namespace slimewright
