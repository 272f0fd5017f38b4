#pragma once

#include "model/shape/genes.h"

namespace slimewright {

enum class MixMethod { Points, Profile, Genes };

inline constexpr std::array allMixMethods = {MixMethod::Points, MixMethod::Profile,
                                             MixMethod::Genes};

/// The way from one shape to another, by each method.
///
/// Genes are not mixed by degrees. Their way leads through a litter of children, from the one most
/// like the first parent to the one most like the second.
class InBetweens {
public:
    /// The stops along each way, without the parents at its ends.
    static constexpr int stops = 7;

    /// The seed chooses the litter.
    InBetweens(ShapeDesign first, ShapeDesign second, std::uint64_t seed);

    /// From 0, which is the first parent, to `stops` + 1.
    static double mixOfStop(int stop) { return stop / (stops + 1.0); }

    [[nodiscard]] ShapeDesign at(MixMethod method, double mix) const;

private:
    std::vector<ShapeDesign> m_litter; ///< With the parents at its ends.
};

} // namespace slimewright
