#pragma once

#include "model/geometry/region.h"

#include <algorithm>
#include <memory>

namespace slimewright {

/// A region that is changed a little at a time. Its outlines are kept in stretches, which its
/// copies share, so a change or a search costs much the same however long they are.
class SharedRegion {
public:
    void add(const Region& region);

    /// Changes nothing, and gives false, unless it would lose more than that area.
    bool take(const Region& region, double leastArea);

    [[nodiscard]] bool isEmpty() const { return m_outlines.empty(); }
    [[nodiscard]] std::size_t corners() const;
    [[nodiscard]] Region whole() const;

    /// It is exact between the two places along X. Beyond them it takes short cuts.
    [[nodiscard]] Region exactBetween(double left, double right) const;

    /// The outlines that come within any of the extents.
    [[nodiscard]] Region outlinesNear(std::span<const Extent> extents) const;

    /// Adds the extent of each outline that the other does not share with it.
    void addExtentsNotIn(const SharedRegion& other, std::vector<Extent>& extents) const;

    /// Calls `visit(from, to)` for each edge that comes within the extent, in order.
    template <class Visit>
    void forEachEdgeNear(const Extent& extent, const Visit& visit) const
    {
        for (const auto& outline : m_outlines) {
            for (const auto& part :
                 outline.extent.overlaps(extent) ? std::span(*outline.shared) : Parts()) {
                if (part.extent.overlaps(extent)) {
                    part.shared->forEachEdgeNear(extent, visit);
                }
            }
        }
    }

    bool operator==(const SharedRegion& other) const;

private:
    /// A search can pass over it without looking inside.
    template <class Value>
    struct Bounded {
        Extent extent;
        std::shared_ptr<const Value> shared;
    };

    /// Some edges in a row.
    struct Stretch {
        static constexpr std::size_t mostEdges = 256;
        static constexpr std::size_t edgesToARun = 16;

        Polygon corners; ///< The last is the first of the next stretch.
        std::vector<Extent> runs;

        template <class Visit>
        void forEachEdgeNear(const Extent& extent, const Visit& visit) const
        {
            for (std::size_t run = 0; run < runs.size(); ++run) {
                const std::size_t end = runs[run].overlaps(extent)
                                            ? std::min((run + 1) * edgesToARun, corners.size() - 1)
                                            : 0;
                for (std::size_t index = run * edgesToARun; index < end; ++index) {
                    if (Extent::between(corners[index], corners[index + 1]).overlaps(extent)) {
                        visit(corners[index], corners[index + 1]);
                    }
                }
            }
        }
    };

    using Part = Bounded<Stretch>;
    using Parts = std::span<const Part>;
    using Outline = Bounded<std::vector<Part>>;

    static void addParts(std::span<const glm::dvec2> line, std::vector<Part>& parts);
    static Outline outlineOf(Polygon corners, Parts passedOver);
    static Polygon cornersOf(const Outline& outline, double left, double right,
                             std::vector<Part>* passedOver = nullptr);
    bool combine(Combination how, const Region& region, std::optional<double> leastLoss);

    std::vector<Outline> m_outlines;
};

} // namespace slimewright
