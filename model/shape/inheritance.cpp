#include "model/shape/inheritance.h"

#include "model/geometry/random.h"
#include "model/shape/gene_code.h"

#include <algorithm>

namespace slimewright {
namespace {

/// The counts that a drift may not carry a number out of.
struct Limits {
    int low = 0;
    int high = 0;
};

constexpr std::array buildLimits = {Limits{108, 142}, Limits{90, 196}, Limits{80, 170}};

/// A parent's build, moved about a fifth of the way toward the other's, or as far away from it.
///
/// Brothers and sisters then differ without end, and few are a copy of a parent. To move only
/// toward would be a blend, and would melt all builds into one. A slight pull back to the founder's
/// build keeps a line from wandering off over hundreds of generations.
Gene<3> driftedBuild(const Genes& model, const Genes& other, Random& random)
{
    constexpr int towardChance = 56; // per cent, as are the others
    constexpr int pullBack = 5;
    const int distance = 12 + random.below(14);
    const int fraction = random.below(100) < towardChance ? distance : -distance;

    Gene<3> build{};
    for (std::size_t index = 0; index < build.size(); ++index) {
        const int own = model.build[index];
        const int others = other.build[index];
        const int move = (others - own) * fraction + (model.stock[index] - own) * pullBack;
        const int moved = own + (move + (move < 0 ? -50 : 50)) / 100;
        const auto [low, high] = buildLimits[index];
        build[index] = static_cast<std::uint8_t>(
            std::clamp(moved, std::min({low, own, others}), std::max({high, own, others})));
    }
    return build;
}

/// So that two pairs differ though their seed is the same.
Random randomFor(const std::string& codes, std::uint64_t seed)
{
    std::uint32_t digest = 0;
    for (const char letter : codes) {
        digest = digest * 31 + static_cast<std::uint8_t>(letter);
    }
    return Random(Random(seed).next() ^ digest);
}

} // namespace

Genes childOf(const Genes& first, const Genes& second, std::uint64_t seed)
{
    const std::string firstCode = codeOf(first);
    const std::string secondCode = codeOf(second);
    const bool isInOrder = firstCode < secondCode;
    Random random = randomFor(isInOrder ? firstCode + secondCode : secondCode + firstCode, seed);

    // It takes after one in its build, and in one more thing.
    const bool takesAfterFirst = (random.below(2) == 0) == isInOrder;
    const Genes& model = takesAfterFirst ? first : second;
    const Genes& other = takesAfterFirst ? second : first;
    const int shared = random.below(3);

    Genes child = other;
    child.build = driftedBuild(model, other, random);
    child.stock = model.stock;
    if (shared == 0) {
        child.dome = model.dome;
    } else if (shared == 1) {
        child.crest = model.crest;
    } else {
        child.baseDepth = model.baseDepth;
        child.base = model.base;
    }

    if (random.below(2) == 0) {
        child.eyes = model.eyes;
    } else {
        child.mouth = model.mouth;
    }
    child.pigments[0] = random.pick(model.pigments);
    child.pigments[1] = random.pick(other.pigments);
    std::ranges::sort(child.pigments);
    return child;
}

} // namespace slimewright
