#include "widgets/render/game/item_shelf.h"

namespace slimewright {

ItemShelf::ItemShelf(Types types, Pictures pictures)
    : m_types(std::move(types))
    , m_pictures(std::move(pictures))
{
}

void ItemShelf::forget()
{
    *this = {m_types, m_pictures};
}

const ItemShelf::Known& ItemShelf::learn(const std::string& key)
{
    const auto [entry, isNew] = m_known.try_emplace(key);
    if (isNew) {
        // Scenes that were handed out keep the list as it was.
        if (m_looks.use_count() > 1) {
            m_looks = std::make_shared<ItemLooks>(*m_looks);
        }
        // One whose type is missing has the colour of every other placeholder.
        const ItemInfo item = m_types(key).value_or(ItemInfo{.colour = 0xe838c8, .size = 0.4});
        entry->second = {m_looks->size(), 0.5 * item.size};
        m_looks->push_back({m_pictures(item.icon), {item.colour}});
    }
    return entry->second;
}

void ItemShelf::addPlaced(Scene& scene)
{
    if (std::exchange(m_level, scene.level) != scene.level) {
        m_placed.clear();
        for (const std::shared_ptr<const Figure>& figure : *m_level) {
            for (const FigureItem& placed : figure->items) {
                const auto [look, radius] = learn(placed.item);
                m_placed.push_back({placed.position + worldUp * radius, radius, look});
            }
        }
    }
    scene.items = m_placed;
    scene.itemLooks = m_looks;
}

void ItemShelf::addPlayed(Scene& scene, std::span<const WorldItem> items)
{
    for (const WorldItem& item : items) {
        const double bob = 0.5 + 0.5 * std::sin(2.2 * scene.seconds + item.index);
        scene.items.push_back({fromPublic(item.centre), item.radius, learn(item.item).look,
                               item.isHeld, item.isHeld ? 0.0 : 0.05 * bob});
    }
    scene.itemLooks = m_looks;
}

} // namespace slimewright
