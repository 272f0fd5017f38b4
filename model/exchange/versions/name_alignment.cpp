#include "model/exchange/versions/name_alignment.h"

#include "model/edit/naming.h"
#include "model/edit/renaming.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <unordered_set>

namespace slimewright {
namespace {

constexpr std::size_t baseSide = 0;
constexpr std::size_t ourSide = 1;
constexpr std::size_t theirSide = 2;

/// For each key, all the names that its holder has had, the key itself last.
using Histories = std::map<std::string, FormerNames>;

/// One asset or row, with its key on each side that has it.
using Identity = std::array<std::optional<std::string>, 3>;

std::map<std::string, Histories> historiesByNoun(const Project& project)
{
    std::map<std::string, Histories> all;
    forEachNamed(project, [&](const std::string& noun, const std::string& key, auto& record) {
        FormerNames& history = all[noun][key];
        if (const FormerNames* former = formerNamesIn(record)) {
            history = *former;
        }
        history.push_back(key);
    });
    return all;
}

template <class Asset>
bool areAlike(const Asset& first, const Asset& second)
{
    return first == second;
}

/// Ids are random, so two levels that share most of them are versions of one level.
bool areAlike(const Level& first, const Level& second)
{
    std::unordered_set<std::string_view> ids;
    std::ranges::transform(first.objects, std::inserter(ids, ids.end()), &LevelObject::id);
    const auto shared = std::ranges::count_if(
        second.objects, [&](const LevelObject& one) { return ids.contains(one.id); });
    return first.isStage == second.isStage && 2 * shared > std::ssize(first.objects);
}

bool isAssetNoun(const std::string& noun)
{
    return std::ranges::any_of(collectionKinds,
                               [&](AssetKind kind) { return nounOf(kind) == noun; });
}

/// A picture, or a file that was renamed by hand, has no former names, and is known by its
/// contents.
bool areAssetsAlike(const Project& base, const Project& side, const std::string& noun,
                    const std::string& from, const std::string& to)
{
    bool isAlike = false;
    forEachCollection(base, [&]<class Asset>(AssetKind kind, const Assets<Asset>& assets) {
        if (nounOf(kind) == noun) {
            isAlike = areAlike(assets.at(from), collectionOf<Asset>(side).at(to));
        }
    });
    return isAlike;
}

/// From each key of the base to the key that the same thing has on a side, if it is still there.
Renames heirsOf(const Histories& base, const Histories& side,
                const std::function<bool(const std::string&, const std::string&)>& isAlike)
{
    Renames heirs;
    Histories unclaimed = side;
    const auto claim = [&](const std::string& key, Histories::iterator heir) {
        if (heir != unclaimed.end()) {
            heirs[key] = heir->first;
            unclaimed.erase(heir);
        }
    };
    const auto forEachLeft = [&](const auto& visit) {
        for (const auto& [key, history] : base) {
            if (!heirs.contains(key)) {
                visit(key, history);
            }
        }
    };
    // A new thing may have taken the name of one that was renamed, so renames are looked for first.
    std::map<FormerNames, std::string> byEarlierHistory;
    for (const auto& [key, history] : side) {
        const bool isAsItWas = base.contains(key) && base.at(key) == history;
        for (auto end = history.begin() + 1; !isAsItWas && end != history.end(); ++end) {
            byEarlierHistory.try_emplace({history.begin(), end}, key);
        }
    }
    forEachLeft([&](const std::string& key, const FormerNames& history) {
        if (const auto heir = byEarlierHistory.find(history); heir != byEarlierHistory.end()) {
            claim(key, unclaimed.find(heir->second));
        }
    });
    forEachLeft(
        [&](const std::string& key, const FormerNames&) { claim(key, unclaimed.find(key)); });
    forEachLeft([&](const std::string& key, const FormerNames&) {
        claim(key, std::ranges::find_if(
                       unclaimed, [&](const auto& other) { return isAlike(key, other.first); }));
    });
    return heirs;
}

std::vector<Identity> identitiesOf(const MergeSides& sides, const std::string& noun,
                                   std::array<Histories, 3> histories)
{
    std::map<std::string, Identity> old;
    std::map<std::pair<std::string, bool>, Identity> added;
    for (const auto& [key, history] : histories[baseSide]) {
        old[key][baseSide] = key;
    }
    for (const std::size_t side : {ourSide, theirSide}) {
        const auto isAlike = [&](const std::string& from, const std::string& to) {
            return areAssetsAlike(sides[baseSide], sides[side], noun, from, to);
        };
        for (const auto& [from, to] : heirsOf(histories[baseSide], histories[side], isAlike)) {
            old[from][side] = to;
            histories[side].erase(to);
        }
        for (const auto& [key, history] : histories[side]) {
            // Two new rows of one key are one row, and so are two new assets that are alike.
            const bool isAnother =
                side == theirSide && added.contains({key, false}) && isAssetNoun(noun) &&
                !areAssetsAlike(sides[ourSide], sides[theirSide], noun, key, key);
            added[{key, isAnother}][side] = key;
        }
    }
    std::vector<Identity> all;
    const auto identityIn = [](const auto& entry) { return entry.second; };
    std::ranges::transform(old, std::back_inserter(all), identityIn);
    std::ranges::transform(added, std::back_inserter(all), identityIn);
    return all;
}

std::string wantedKeyOf(const Identity& keys)
{
    const bool followsTheirs =
        keys[theirSide] && (!keys[ourSide] || keys[ourSide] == keys[baseSide]);
    const std::size_t otherwise = keys[ourSide] ? ourSide : baseSide;
    return keys[followsTheirs ? theirSide : otherwise].value_or("");
}

/// Of two that want one name, the one with the lower rank gets it.
int rankOf(const Identity& keys)
{
    if (keys[baseSide] && (!keys[ourSide] || !keys[theirSide])) {
        return 2;
    }
    return keys[ourSide] == wantedKeyOf(keys) ? 0 : 1;
}

void chooseKeys(const std::string& noun, std::vector<Identity> identities,
                std::array<RenamesByNoun, 3>& renames, std::vector<std::string>& notes)
{
    std::ranges::stable_sort(identities, {}, rankOf);
    const auto endingOf = [&](const std::string& key) {
        return noun == nounOf(AssetKind::Picture) ? Picture::endingOf(key) : "";
    };
    const auto stemOf = [&](const std::string& key) {
        return key.substr(0, key.size() - endingOf(key).size());
    };
    FreeNames free('-');
    for (const Identity& keys : identities) {
        free.noteTaken(stemOf(wantedKeyOf(keys)));
    }
    std::set<std::string> given;
    for (const Identity& keys : identities) {
        const std::string wanted = wantedKeyOf(keys);
        const std::string key =
            given.insert(wanted).second ? wanted : free.take(stemOf(wanted)) + endingOf(wanted);
        if (key != wanted && rankOf(keys) < 2) {
            notes.push_back(
                fmt::format(R"(Both sides have a different {} "{}", so theirs becomes "{}")", noun,
                            wanted, key));
        }
        if (keys[baseSide] && keys[theirSide] && keys[theirSide] != keys[baseSide] &&
            keys[theirSide] != wanted) {
            notes.push_back(fmt::format(R"(The {} "{}": ours renamed it "{}", and theirs "{}")",
                                        noun, keys[baseSide].value_or(""), wanted,
                                        keys[theirSide].value_or("")));
        }
        for (std::size_t side = 0; side < keys.size(); ++side) {
            if (const std::string own = keys[side].value_or(key); own != key) {
                renames[side][noun][own] = key;
            }
        }
    }
}

/// Gives each thing the same former names on every side, so that they never conflict. Theirs come
/// first, since the result is a later version of what they have shared.
void unifyFormerNames(MergeSides& sides)
{
    std::map<std::pair<std::string, std::string>, FormerNames> joined;
    for (const std::size_t side : {theirSide, ourSide}) {
        forEachNamed(sides[side], [&](const std::string& noun, const std::string& key,
                                      auto& record) {
            if (const FormerNames* own = formerNamesIn(record); own != nullptr && !own->empty()) {
                FormerNames& all = joined[{noun, key}];
                const auto fresh = std::ranges::mismatch(*own, all).in1;
                all.insert(all.end(), fresh, own->end());
            }
        });
    }
    for (Project& project : sides) {
        forEachNamed(project, [&](const std::string& noun, const std::string& key, auto& record) {
            const auto all = joined.find({noun, key});
            if (FormerNames* own = formerNamesIn(record)) {
                *own = all != joined.end() ? all->second : FormerNames();
            }
        });
    }
}

} // namespace

std::vector<std::string> alignNames(MergeSides& sides)
{
    std::map<std::string, std::array<Histories, 3>> histories;
    for (std::size_t side = 0; side < sides.size(); ++side) {
        for (auto& [noun, own] : historiesByNoun(sides[side])) {
            histories[noun][side] = std::move(own);
        }
    }
    std::array<RenamesByNoun, 3> renames;
    std::vector<std::string> notes;
    for (auto& [noun, own] : histories) {
        chooseKeys(noun, identitiesOf(sides, noun, std::move(own)), renames, notes);
    }
    for (std::size_t side = 0; side < sides.size(); ++side) {
        sides[side] = withRenames(std::move(sides[side]), renames[side]);
    }
    unifyFormerNames(sides);
    return notes;
}

} // namespace slimewright
