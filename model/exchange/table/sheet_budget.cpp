#include "model/exchange/table/sheet_budget.h"

#include <fmt/format.h>

namespace slimewright {

bool SheetBudget::spend(std::size_t cells, std::size_t bytes)
{
    m_cells += cells;
    m_bytes += bytes;
    return !isOverrun();
}

bool SheetBudget::isOverrun() const
{
    return m_cells > mostCells || m_bytes > mostMegabytes << 20U;
}

Error SheetBudget::refusal() const
{
    return {.cause = m_cells > mostCells
                         ? fmt::format("It has more than {} cells.", mostCells)
                         : fmt::format("It comes to more than {} MB of text.", mostMegabytes),
            .cure = "Import only the rows and columns that the table needs."};
}

} // namespace slimewright
