#include "model/edit/new_rows.h"

#include <algorithm>

namespace slimewright {

NewRows::NewRows(const Table& table)
    : m_table(table)
{
    for (const Row& row : table.rows) {
        if (const auto* item = std::get_if<ItemType>(&row.contents)) {
            ++m_usesOfColours[item->colour.rgb];
        }
    }
}

Row NewRows::make(std::string key)
{
    Row row = m_table.newRow(std::move(key));
    if (auto* item = std::get_if<ItemType>(&row.contents)) {
        const std::array colours = {item->colour,     Colour{0x4f9df0}, Colour{0xe8566b},
                                    Colour{0x62c462}, Colour{0xb07cf0}, Colour{0xf0dc4f},
                                    Colour{0x45cfc9}, Colour{0xf08fc8}};
        item->colour = std::ranges::min(
            colours, {}, [this](const Colour& colour) { return m_usesOfColours[colour.rgb]; });
        ++m_usesOfColours[item->colour.rgb];
    }
    return row;
}

} // namespace slimewright
