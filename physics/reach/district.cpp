#include "physics/reach/district.h"

namespace slimewright::reach {
namespace {

double mapSideFor(const Course& course, double widening)
{
    constexpr int columns = 512;
    return SpaceMap::sideFor(Traveller::capsule(course.slime().capsule), widening, columns);
}

} // namespace

std::unique_ptr<District> District::holding(const Course& whole, const glm::dvec3& point)
{
    constexpr double widening = SpaceMap::wideningOfDraft;
    const double mapSide = mapSideFor(whole, widening);
    const double side = 0.85 * mapSide;
    const glm::dvec2 first = planOf(whole.extent.low);
    const glm::dvec2 centre = first + side * (glm::floor((planOf(point) - first) / side) + 0.5);
    return std::make_unique<District>(whole, Square{centre, 0.5 * side}, 0.5 * (mapSide - side),
                                      widening);
}

std::unique_ptr<District> District::closeRound(const Course& whole, const glm::dvec3& point)
{
    constexpr double widening = SpaceMap::wideningOfSketch;
    return std::make_unique<District>(whole, Square{planOf(point), 0.0},
                                      0.5 * mapSideFor(whole, widening), widening);
}

District::District(const Course& whole, const Square& square, double margin, double widening)
    : m_square(Bounds{raisedTo(square.centre - square.half, whole.extent.low.y),
                      raisedTo(square.centre + square.half, whole.extent.high.y)}
                   .grownBy(1e-6))
    , m_course(whole, m_square.grownBy(margin), widening)
{
}

bool District::isInSquare(const glm::dvec3& point) const
{
    return m_square.overlaps(Bounds::around(point));
}

bool District::isOnMap(const glm::dvec3& point) const
{
    return m_course.extent.overlaps(Bounds::around(point));
}

} // namespace slimewright::reach
