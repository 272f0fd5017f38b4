#include "model/edit/renaming.h"

#include <algorithm>
#include <utility>

namespace slimewright {

Project withRenames(Project project, const RenamesByNoun& renames)
{
    for (const auto& [noun, own] : renames) {
        // The changes were made from this very project, so they fit it.
        std::ignore = applyChanges(project, redirectReferences(project, noun, own));
    }
    const auto rename = [&](const std::string& noun, std::string& key, auto& record) {
        const auto own = renames.find(noun);
        if (own == renames.end() || !own->second.contains(key)) {
            return;
        }
        if (FormerNames* former = formerNamesIn(record)) {
            former->push_back(key);
        }
        key = own->second.at(key);
    };
    forEachCollection(project, [&]<class Asset>(AssetKind kind, Assets<Asset>& assets) {
        Assets<Asset> before = std::exchange(assets, {});
        while (!before.empty()) {
            auto node = before.extract(before.begin());
            rename(nounOf(kind), node.key(), node.mapped());
            assets.insert(std::move(node));
        }
    });
    for (auto& [key, table] : project.tables) {
        const std::string noun = rowNounOf(table.kind());
        for (Row& row : table.rows) {
            rename(noun, row.key, row);
        }
    }
    return project;
}

std::string presentKeyOf(const Project& project, const std::string& noun, const std::string& key)
{
    bool isInUse = false;
    std::string heir = key;
    forEachNamed(project, [&](const std::string& ownNoun, const std::string& own, auto& record) {
        const FormerNames* former = formerNamesIn(record);
        if (ownNoun == noun) {
            isInUse = isInUse || own == key;
            heir = former != nullptr && std::ranges::count(*former, key) > 0 ? own : heir;
        }
    });
    return isInUse ? key : heir;
}

} // namespace slimewright
