#pragma once

#include <chrono>

namespace slimewright {

template <class Work>
double secondsFor(const Work& work)
{
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

} // namespace slimewright
