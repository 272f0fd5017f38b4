#include "model/edit/project_edits.h"

namespace slimewright {

Changes changesToBecome(const Project& before, const Project& after)
{
    Changes changes = changesBetween({}, viewOf(before.manifest), viewOf(after.manifest));
    forEachCollection(after, [&]<class Asset>(AssetKind kind, const Assets<Asset>& assets) {
        const Assets<Asset>& old = collectionOf<Asset>(before);
        for (const auto& [key, asset] : assets) {
            if (!old.contains(key) || old.at(key) != asset) {
                changes.emplace_back(PutAsset{{kind, key}, asset});
            }
        }
        for (const auto& [key, asset] : old) {
            if (!assets.contains(key)) {
                changes.emplace_back(PutAsset{{kind, key}});
            }
        }
    });
    return changes;
}

} // namespace slimewright
