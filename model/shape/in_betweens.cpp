#include "model/shape/in_betweens.h"

#include "model/shape/blend.h"
#include "model/shape/inheritance.h"
#include "model/shape/variety.h"

#include <algorithm>
#include <cmath>

namespace slimewright {
namespace {

/// Brothers and sisters that are not twins, if the parents have so many.
std::vector<Genes> litterOf(const Genes& first, const Genes& second, std::uint64_t seed)
{
    constexpr std::uint64_t tries = 40;
    std::vector<Genes> litter;
    for (std::uint64_t attempt = 0; litter.size() < InBetweens::stops; ++attempt) {
        const Genes child = childOf(first, second, seed * 2 * tries + attempt);
        const auto isTwin = [&](const Genes& other) {
            return distanceBetween(lookOf(child).radii, lookOf(other).radii) < 0.04;
        };
        if (attempt >= tries || std::ranges::none_of(litter, isTwin)) {
            litter.push_back(child);
        }
    }
    return litter;
}

} // namespace

InBetweens::InBetweens(ShapeDesign first, ShapeDesign second, std::uint64_t seed)
{
    const Radii from = lookOf(first).radii;
    const Radii to = lookOf(second).radii;
    std::vector<Genes> litter = litterOf(genesOf(first), genesOf(second), seed);
    std::ranges::stable_sort(litter, {}, [&](const Genes& child) {
        const Radii radii = lookOf(child).radii;
        return distanceBetween(radii, from) - distanceBetween(radii, to);
    });

    m_litter.push_back(std::move(first));
    for (const Genes& child : litter) {
        m_litter.push_back(designOf(child));
    }
    m_litter.push_back(std::move(second));
}

ShapeDesign InBetweens::at(MixMethod method, double mix) const
{
    if (method == MixMethod::Points) {
        return pointBlend(m_litter.front(), m_litter.back(), mix);
    }
    if (method == MixMethod::Profile) {
        return profileBlend(m_litter.front(), m_litter.back(), mix);
    }
    const double place = std::clamp(mix, 0.0, 1.0) * (stops + 1);
    const auto before = std::min<std::size_t>(static_cast<std::size_t>(place), stops);
    return pointBlend(m_litter[before], m_litter[before + 1], place - static_cast<double>(before));
}

} // namespace slimewright
