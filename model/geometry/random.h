#pragma once

#include <cstdint>
#include <utility>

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
        const double fraction = static_cast<double>(next() >> 11U) * 0x1.0p-53;
        return low + (high - low) * fraction;
    }

    /// From 0 up to, but not including, `count`, which must be above 0.
    template <class Whole>
    Whole below(Whole count)
    {
        return static_cast<Whole>(next() % static_cast<std::uint64_t>(count));
    }

    /// One of a list that is not empty.
    template <class List>
    const auto& pick(const List& list)
    {
        return list[below(list.size())];
    }

    template <class List>
    void shuffle(List& list)
    {
        for (auto left = list.size(); left > 1; --left) {
            std::swap(list[left - 1], list[below(left)]);
        }
    }

    bool chance(double probability) { return between(0.0, 1.0) < probability; }

private:
    std::uint64_t m_state;
};

} // namespace slimewright
