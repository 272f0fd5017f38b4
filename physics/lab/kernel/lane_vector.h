#pragma once

#include <new>
#include <vector>

namespace slimewright {

/// The standard allocator is compiled for the plainest processor, and takes a SIMD vector to need
/// no more alignment than that one's do.
template <class T>
struct LaneAllocator {
    using value_type = T;

    static constexpr std::align_val_t alignment{64};

    LaneAllocator() = default;

    template <class Other>
    explicit LaneAllocator(const LaneAllocator<Other>& /*other*/)
    {
    }

    T* allocate(std::size_t count)
    {
        return static_cast<T*>(::operator new(count * sizeof(T), alignment));
    }
    void deallocate(T* items, std::size_t /*count*/) { ::operator delete(items, alignment); }

    bool operator==(const LaneAllocator&) const = default;
};

/// For anything that has SIMD vectors in it.
template <class T>
using LaneVector = std::vector<T, LaneAllocator<T>>;

} // namespace slimewright
