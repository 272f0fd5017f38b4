#pragma once

#include <cstdint>

namespace slimewright {

/// The project's one source of randomness: SplitMix64. The standard library's distributions differ
/// between platforms, and what a seed gives must not.
class Random {
public:
    explicit Random(std::uint64_t seed)
        : m_state(seed)
    {
    }

    std::uint64_t next()
    {
        m_state += 0x9e3779b97f4a7c15U;
        std::uint64_t mixed = m_state;
        mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
        return mixed ^ (mixed >> 31U);
    }

    /// From `low` up to, but not including, `high`.
    double between(double low, double high)
    {
        const double share = static_cast<double>(next() >> 11U) * 0x1.0p-53;
        return low + (high - low) * share;
    }

    bool chance(double probability) { return between(0.0, 1.0) < probability; }

private:
    std::uint64_t m_state;
};

} // namespace slimewright
