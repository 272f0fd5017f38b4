#include "model/shape/variety.h"

#include "model/geometry/random.h"

#include <algorithm>
#include <cmath>

namespace slimewright {
namespace {

Radii ofUnitSize(Radii radii)
{
    const double size = sizeOf(radii);
    for (double& radius : radii) {
        radius /= size;
    }
    return radii;
}

double gapBetween(const Radii& first, const Radii& second)
{
    Radii difference{};
    std::ranges::transform(first, second, difference.begin(), std::minus());
    return sizeOf(difference);
}

double spreadOf(std::span<const Radii> outlines)
{
    const auto count = static_cast<double>(outlines.size());
    Radii mean{};
    for (const Radii& outline : outlines) {
        for (std::size_t ray = 0; ray < rayCount; ++ray) {
            mean[ray] += outline[ray] / count;
        }
    }
    double sum = 0.0;
    for (const Radii& outline : outlines) {
        sum += gapBetween(outline, mean);
    }
    return sum / count;
}

void compareWithParents(Variety& variety, const Generation& children,
                        std::span<const Radii> outlines, std::span<const Radii> elders)
{
    constexpr int strangers = 8;
    const auto count = static_cast<double>(children.size());
    Random random(1);
    for (std::size_t index = 0; index < children.size(); ++index) {
        const auto [first, second] = children[index].parents;
        const double toFirst = gapBetween(outlines[index], elders[first]);
        const double toSecond = gapBetween(outlines[index], elders[second]);
        for (int round = 0; round < strangers; ++round) {
            const double toStranger =
                gapBetween(outlines[index], elders[random.next() % elders.size()]);
            for (const double toParent : {toFirst, toSecond}) {
                variety.resemblance += toParent < toStranger ? 0.5 / strangers / count : 0.0;
            }
        }
        if (std::min(toFirst, toSecond) < 0.2 * gapBetween(elders[first], elders[second])) {
            variety.nearCopies += 1.0 / count;
        }
    }
}

} // namespace

double distanceBetween(const Radii& first, const Radii& second)
{
    return gapBetween(ofUnitSize(first), ofUnitSize(second));
}

std::vector<Variety> varietyOf(std::span<const Generation> generations)
{
    std::vector<Variety> varieties;
    std::vector<Radii> elders;
    double foundersSpread = 0.0;
    for (const Generation& generation : generations) {
        std::vector<Radii> outlines;
        outlines.reserve(generation.size());
        for (const BredSlime& slime : generation) {
            outlines.push_back(ofUnitSize(slime.look.radii));
        }
        Variety& variety = varieties.emplace_back();
        if (elders.empty()) {
            foundersSpread = spreadOf(outlines);
        } else {
            compareWithParents(variety, generation, outlines, elders);
        }
        // Founders that are all alike have no variety to keep.
        variety.spread = foundersSpread > 1e-9 ? spreadOf(outlines) / foundersSpread : 0.0;
        elders = std::move(outlines);
    }
    return varieties;
}

} // namespace slimewright
