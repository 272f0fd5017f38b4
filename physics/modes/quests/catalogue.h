#pragma once

#include "model/project/item_info.h"
#include "model/project/project.h"
#include "model/rules/capacity.h"
#include "physics/world/public_vectors.h"

namespace slimewright {

/// A level's items and requests as play needs them, with every name turned into an index. It has
/// only the types that the level places or its requests need, and it never changes.
struct Catalogue {
    struct Instance {
        std::string id;
        std::size_t type = 0;
        glm::dvec3 position{0.0}; ///< Under its ball.
    };

    struct Need {
        std::size_t type = 0;
        int count = 0;
    };

    struct Request {
        std::string key;
        std::string title;
        std::string text;
        std::string requester;
        std::vector<Need> needs;
        int points = 0;
    };

    struct Requester {
        glm::dvec3 position{0.0};
        double radius = 0.0; ///< m
        std::vector<std::size_t> requests;
    };

    /// The level must be `expanded`. An item whose type is missing is left out.
    static Catalogue of(const Level& level, const Tables& tables);

    [[nodiscard]] const ItemInfo& typeOf(std::size_t instance) const
    {
        return types[instances[instance].type];
    }

    std::vector<ItemInfo> types;
    std::vector<Instance> instances;
    std::vector<Request> requests;
    std::vector<Requester> requesters; ///< The requesters that have requests.
    std::vector<HintView> hintViews;
    CapacityLadder ladder;
    ItemRules rules;
};

/// The object must be a hint camera.
HintView hintViewOf(const LevelObject& camera);

} // namespace slimewright
