#include "physics/session/saved_names.h"

#include "model/edit/renaming.h"

#include <algorithm>

namespace slimewright {
namespace {

/// A level's file may have been renamed by hand, so it is also known by the objects in it. A level
/// that has only its name in common with the saved game gives way to one that was renamed from it.
std::string presentLevelOf(const Project& project, const SavedGame& saved)
{
    std::set<std::string> ids;
    const auto note = [&](const std::string& id) { ids.insert(id.substr(0, id.find('/'))); };
    std::ranges::for_each(saved.held, note);
    std::ranges::for_each(saved.given, note, [](const auto& entry) { return entry.first; });
    std::ranges::for_each(saved.dropped, note, [](const auto& entry) { return entry.first; });
    note(saved.start);
    note(saved.checkpoint);
    ids.erase("");

    std::string best = saved.level;
    int bestScore = 0;
    for (const auto& [key, level] : project.levels) {
        const bool hasObjects = std::ranges::any_of(
            level.objects, [&](const LevelObject& one) { return ids.contains(one.id); });
        const bool hadName = std::ranges::count(level.formerNames, saved.level) > 0;
        const int score =
            std::max(key == saved.level ? 4 : 0, hadName ? 3 : 0) + (hasObjects ? 2 : 0);
        if (!level.isPrefab && score > bestScore) {
            best = key;
            bestScore = score;
        }
    }
    return best;
}

} // namespace

SavedGame withPresentNames(const Project& project, SavedGame saved)
{
    const auto follow = [&](const std::string& noun, std::string& key) {
        key = key.empty() ? key : presentKeyOf(project, noun, key);
    };
    saved.level = saved.level.empty() ? "" : presentLevelOf(project, saved);
    follow(nounOf(AssetKind::Slime), saved.slime);
    follow(nounOf(AssetKind::Dungeon), saved.dungeon);

    const std::string request = rowNounOf(TableKind::Requests);
    follow(request, saved.tracked);
    for (std::vector<std::string>* keys : {&saved.ongoing, &saved.completed}) {
        std::ranges::for_each(*keys, [&](std::string& key) { follow(request, key); });
    }
    for (auto& [instance, key] : saved.given) {
        follow(request, key);
    }
    for (std::string& key : saved.powerUps) {
        follow(rowNounOf(TableKind::PowerUps), key);
    }
    return saved;
}

} // namespace slimewright
