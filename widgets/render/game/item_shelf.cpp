#include "widgets/render/game/item_shelf.h"

#include "physics/modes/level/frame_contents.h"
#include "physics/modes/quests/quest_state.h"
#include "widgets/controls/basic/item_images.h"

namespace slimewright {

void ItemShelf::forget()
{
    *this = {};
}

std::size_t ItemShelf::lookOf(const ItemInfo& item, const Project& project)
{
    const auto [entry, isNew] = m_indices.try_emplace(item.key, m_looks->size());
    if (isNew) {
        // Scenes that were handed out keep the list as it was.
        if (m_looks.use_count() > 1) {
            m_looks = std::make_shared<ItemLooks>(*m_looks);
        }
        m_looks->push_back({imageOf(item, project.pictures, ItemLook::side), {item.colour}});
    }
    return entry->second;
}

void ItemShelf::addPlaced(Scene& scene, const Project& project)
{
    if (std::exchange(m_level, scene.level) != scene.level) {
        m_placed.clear();
        const Table& items = project.table(TableKind::Items);
        for (const std::shared_ptr<const Figure>& figure : *m_level) {
            for (const FigureItem& placed : figure->items) {
                // One whose type is missing has the colour of every other placeholder.
                const std::optional<std::size_t> row = items.indexOf(placed.item);
                const ItemInfo item =
                    row ? infoOf(items.rows[*row]) : ItemInfo{.colour = 0xe838c8, .size = 0.4};
                m_placed.push_back({placed.position + worldUp * (0.5 * item.size), 0.5 * item.size,
                                    lookOf(item, project)});
            }
        }
    }
    scene.items = m_placed;
    scene.itemLooks = m_looks;
}

void ItemShelf::addPlayed(Scene& scene, const Project& project)
{
    for (const ShownItem& item : itemsOf(scene.frame, scene.slime)) {
        const double bob =
            0.5 + 0.5 * std::sin(2.2 * scene.frame.seconds + static_cast<double>(item.instance));
        scene.items.push_back(
            {item.centre, item.radius,
             lookOf(scene.frame.quests->catalogue->typeOf(item.instance), project), item.isHeld,
             item.isHeld ? 0.0 : 0.05 * bob});
    }
    scene.itemLooks = m_looks;
}

} // namespace slimewright
