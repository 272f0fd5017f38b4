#pragma once

#include "model/project/project.h"
#include "widgets/render/viewport/scene.h"

#include <slimewright/items.h>

namespace slimewright {

/// Puts items into scenes, and keeps the looks of those that it has met.
class ItemShelf {
public:
    /// The items table or a picture has changed.
    void forget();

    /// Those that are placed in the scene's level, as it is edited.
    void addPlaced(Scene& scene, const Project& project);

    /// Those of the scene's frame.
    void addPlayed(Scene& scene, const Project& project);

private:
    std::size_t lookOf(const ItemInfo& item, const Project& project);

    std::map<std::string, std::size_t> m_indices; ///< By an item's key.
    std::shared_ptr<ItemLooks> m_looks = std::make_shared<ItemLooks>();
    std::shared_ptr<const Figures> m_level;
    std::vector<SceneItem> m_placed; ///< In that level.
};

} // namespace slimewright
