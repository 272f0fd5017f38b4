#pragma once

#include "widgets/render/viewport/scene.h"

#include <slimewright/items.h>

#include <functional>
#include <map>
#include <span>

namespace slimewright {

/// Puts items into scenes, and keeps the looks of those that it has met.
class ItemShelf {
public:
    /// Gives the row of the items table with that key, if there is one.
    using Types = std::function<std::optional<ItemInfo>(const std::string& key)>;
    /// Gives the bytes of the picture with that name, or null.
    using Pictures = std::function<std::shared_ptr<const std::string>(const std::string& name)>;

    ItemShelf(Types types, Pictures pictures);

    /// The items table or a picture has changed.
    void forget();

    /// Adds those that are placed in the scene's level, as it is edited.
    void addPlaced(Scene& scene);

    /// Adds those of a moment of play.
    void addPlayed(Scene& scene, std::span<const WorldItem> items);

private:
    struct Known {
        std::size_t look = 0;
        double radius = 0.0; ///< m
    };

    const Known& learn(const std::string& key);

    Types m_types;
    Pictures m_pictures;
    std::map<std::string, Known> m_known; ///< By an item's key.
    std::shared_ptr<ItemLooks> m_looks = std::make_shared<ItemLooks>();
    std::shared_ptr<const Figures> m_level;
    std::vector<SceneItem> m_placed; ///< In that level.
};

} // namespace slimewright
