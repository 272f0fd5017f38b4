#include "model/exchange/mesh/face_triangulation.h"

#include "model/geometry/polygon.h"

#include <algorithm>
#include <numeric>

namespace slimewright {
namespace {

/// As seen along its mean normal, from the side on which it runs anticlockwise.
Polygon flattenedFace(std::span<const glm::dvec3> corners)
{
    glm::dvec3 normal(0.0);
    for (std::size_t index = 2; index < corners.size(); ++index) {
        normal += glm::cross(corners[index - 1] - corners[0], corners[index] - corners[0]);
    }
    const glm::dvec3 size = glm::abs(normal);
    const int ofXAndY = size.x > size.y ? 0 : 1;
    const int along = size.z > size[ofXAndY] ? 2 : ofXAndY;
    Polygon flat;
    for (const glm::dvec3& corner : corners) {
        flat.emplace_back(std::copysign(1.0, normal[along]) * corner[(along + 1) % 3],
                          corner[(along + 2) % 3]);
    }
    return flat;
}

} // namespace

/// It clips one ear after another: a convex corner whose triangle has no other corner in it.
std::vector<std::array<std::size_t, 3>> trianglesOfFace(std::span<const glm::dvec3> corners)
{
    const std::size_t count = corners.size();
    if (count < 3) {
        return {};
    }
    const Polygon flat = flattenedFace(corners);
    std::vector<std::size_t> next(count);
    std::iota(next.begin(), next.end(), std::size_t{1});
    next.back() = 0;
    std::vector<std::size_t> previous(count, count - 1);
    std::iota(previous.begin() + 1, previous.end(), std::size_t{0});
    // Corners that are in line must count as that, however they were rounded.
    const glm::dvec2 size = extentOf(flat).size();
    const double leastTurn = 1e-12 * glm::dot(size, size);
    const auto turnOf = [&](std::size_t first, std::size_t second, std::size_t third) {
        const double turn = cross(flat[second] - flat[first], flat[third] - flat[second]);
        return std::abs(turn) > leastTurn ? turn : 0.0;
    };
    // If any corner is in a triangle then one that is not convex is, and no corner turns concave.
    std::vector<std::size_t> hollows;
    for (std::size_t index = 0; index < count; ++index) {
        if (turnOf(index, next[index], next[next[index]]) <= 0.0) {
            hollows.push_back(next[index]);
        }
    }
    const auto isEar = [&](std::size_t a, std::size_t b, std::size_t c) {
        return turnOf(a, b, c) > 0.0 && std::ranges::none_of(hollows, [&](std::size_t other) {
                   // A face with a hole passes twice through the ends of its bridge.
                   return flat[other] != flat[a] && flat[other] != flat[b] &&
                          flat[other] != flat[c] && turnOf(a, b, other) >= 0.0 &&
                          turnOf(b, c, other) >= 0.0 && turnOf(c, a, other) >= 0.0;
               });
    };

    std::vector<std::array<std::size_t, 3>> triangles;
    std::size_t from = 0;
    for (std::size_t left = count, misses = 0; left > 2;) {
        const std::size_t tip = next[from];
        const bool isFlat =
            flat[tip] == flat[from] || (misses > left && turnOf(from, tip, next[tip]) == 0.0);
        // A face that crosses itself may have no ear, and is then cut anywhere.
        if (!isFlat && left > 3 && misses <= 2 * left && !isEar(from, tip, next[tip])) {
            from = tip;
            ++misses;
            continue;
        }
        if (!isFlat) {
            triangles.push_back({from, tip, next[tip]});
        }
        next[from] = next[tip];
        previous[next[tip]] = from;
        // In a winding face, the next ear is on one side or the other of the last.
        from = hollows.empty() ? from : previous[from];
        std::erase(hollows, tip);
        --left;
        misses = 0;
    }
    return triangles;
}

} // namespace slimewright
