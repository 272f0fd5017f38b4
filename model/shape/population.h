#pragma once

#include "model/shape/inheritance.h"

#include <slimewright/result.h>

#include <stop_token>

namespace slimewright {

struct BredSlime {
    ShapeLook look;
    Genes genes;                          ///< Only in version 2.
    std::array<std::size_t, 2> parents{}; ///< In the generation before. A founder has none.
};

using Generation = std::vector<BredSlime>;

struct BreedingPlan {
    std::size_t population = 240;
    std::size_t generations = 20; ///< After the founders.
    std::uint64_t seed = 1;
    Inheritance inheritance = Inheritance::IntactGenes;

    bool operator==(const BreedingPlan&) const = default;
};

/// Refuses a plan that is too small to breed or too large to hold.
Result<> checkPlan(const BreedingPlan& plan, std::size_t founders);

/// The founders, repeated to fill a generation, and then each generation of children. The slimes
/// are shuffled into a circle, and each has a child with both its neighbours. Both versions make
/// the same pairs. The plan must have passed its check. If it is stopped, it gives what there is.
std::vector<Generation> breedPopulation(std::span<const ShapeDesign> founders,
                                        const BreedingPlan& plan, const std::stop_token& stop = {});

} // namespace slimewright
