#pragma once

#include <slimewright/result.h>

#include <cstddef>

namespace slimewright {

/// Bounds the memory that one file can ask for as it becomes sheets, however small the file is.
class SheetBudget {
public:
    static constexpr std::size_t mostColumns = 2000;
    static constexpr std::size_t mostCells = 4'000'000;
    static constexpr std::size_t mostMegabytes = 128;

    /// Counts cells, the empty ones too, and bytes of text. It is false once there are too many.
    [[nodiscard]] bool spend(std::size_t cells, std::size_t bytes = 0);

    [[nodiscard]] bool isOverrun() const;

    /// For one that is overrun.
    [[nodiscard]] Error refusal() const;

private:
    std::size_t m_cells = 0;
    std::size_t m_bytes = 0;
};

} // namespace slimewright
