#pragma once

#include "model/project/slimes/slime.h"

#include <vector>

namespace slimewright {

/// A table that has one value for every body.
template <class Item>
class PerBody {
public:
    explicit PerBody(Item (&make)(Body body))
    {
        m_items.reserve(allBodies.size());
        for (const Body body : allBodies) {
            m_items.push_back(make(body));
        }
    }

    const Item& operator[](Body body) const { return m_items.at(static_cast<std::size_t>(body)); }

private:
    std::vector<Item> m_items;
};

} // namespace slimewright
