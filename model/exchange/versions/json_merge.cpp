#include "model/exchange/versions/json_merge.h"

#include "model/exchange/versions/repinning.h"

#include <algorithm>
#include <list>
#include <unordered_map>

namespace slimewright {
namespace {

using Json = MergeJson;

/// One value in the three versions. It is null where a version lacks it.
struct Versions {
    const Json* base = nullptr;
    const Json* ours = nullptr;
    const Json* theirs = nullptr;
};

bool areSame(const Json* first, const Json* second)
{
    return first == nullptr || second == nullptr ? first == second : *first == *second;
}

std::optional<Json> copyOf(const Json* json)
{
    return json != nullptr ? std::optional<Json>(std::in_place, *json) : std::nullopt;
}

Versions memberOf(const Versions& versions, const std::string& key)
{
    const auto in = [&](const Json* json) {
        return json != nullptr && json->contains(key) ? &json->at(key) : nullptr;
    };
    return {in(versions.base), in(versions.ours), in(versions.theirs)};
}

/// Whether the sides went different ways, so that neither can simply be taken.
bool isContested(const Versions& versions)
{
    return !areSame(versions.ours, versions.theirs) && !areSame(versions.base, versions.ours) &&
           !areSame(versions.base, versions.theirs);
}

bool differIn(const Versions& record, const char* key)
{
    const Versions member = memberOf(record, key);
    return !areSame(member.ours, member.theirs);
}

/// The same for members of a record that make sense only as a whole. It must have the first.
bool areContestedTogether(const Versions& record, const std::vector<const char*>& keys)
{
    const auto differ = [&](const Json* Versions::* one, const Json* Versions::* other) {
        return std::ranges::any_of(keys, [&](const char* key) {
            const Versions member = memberOf(record, key);
            return !areSame(member.*one, member.*other);
        });
    };
    return record.ours->contains(keys.front()) && differ(&Versions::ours, &Versions::theirs) &&
           differ(&Versions::base, &Versions::ours) && differ(&Versions::base, &Versions::theirs);
}

/// Whether both sides changed a file's pinned dungeon, and theirs and ours are not edits of one.
bool haveRivalPins(const Versions& file)
{
    return isContested(memberOf(file, "pinned")) &&
           (file.base == nullptr || wasPinnedAgain(*file.base, *file.ours) ||
            wasPinnedAgain(*file.base, *file.theirs));
}

/// The entries of an object or of a list, each under what it is known by.
struct Entries {
    std::vector<std::string> order;
    std::unordered_map<std::string, const Json*> byName;

    void add(const std::string& name, const Json& json)
    {
        order.push_back(name);
        byName[name] = &json;
    }

    [[nodiscard]] const Json* at(const std::string& name) const
    {
        return byName.contains(name) ? byName.at(name) : nullptr;
    }

    /// Those that both of the others have too.
    [[nodiscard]] std::vector<std::string> orderAmong(const Entries& one,
                                                      const Entries& other) const
    {
        std::vector<std::string> names;
        std::ranges::copy_if(order, std::back_inserter(names), [&](const std::string& name) {
            return one.byName.contains(name) && other.byName.contains(name);
        });
        return names;
    }
};

/// The leader's order, with each of the follower's own entries after that which it follows there.
std::list<std::string> interleaved(const Entries& leader, const Entries& follower)
{
    std::list<std::string> names(leader.order.begin(), leader.order.end());
    std::unordered_map<std::string_view, std::list<std::string>::iterator> places;
    for (auto name = names.begin(); name != names.end(); ++name) {
        places[*name] = name;
    }
    auto next = names.begin();
    for (const std::string& name : follower.order) {
        if (places.contains(name)) {
            next = std::next(places.at(name));
            continue;
        }
        next = std::find_if(next, names.end(), [&](const std::string& other) {
            return follower.byName.contains(other);
        });
        names.insert(next, name);
    }
    return names;
}

const Json::array_t& listIn(const Json& json)
{
    return json.get_ref<const Json::array_t&>();
}

/// Nothing unless it is an object with a text under that key.
std::optional<std::string> textIn(const Json& json, const char* key)
{
    const bool isThere = json.contains(key) && json.at(key).is_string();
    return isThere ? std::optional(json.at(key).get<std::string>()) : std::nullopt;
}

/// What an entry of the list under that key is known by, or nothing if its entries have no names.
std::optional<std::string> nameOfEntry(const std::string& list, const Json& entry)
{
    if (list == "objects" || list == "rows") {
        return textIn(entry, list == "rows" ? "key" : "id");
    }
    if (list == "pinned.rooms" || list == "pinned.doors") {
        const std::optional<std::string> direction = textIn(entry, "direction");
        return entry.at("x").dump() + "," + entry.at("y").dump() +
               (direction ? " " + *direction : "");
    }
    const Json& name =
        list == "needs" && entry.is_array() && !entry.empty() ? entry.front() : entry;
    const bool isNamed = (list == "needs" || list == "ownColumns") && name.is_string();
    return isNamed ? std::optional(name.get<std::string>()) : std::nullopt;
}

/// The part of a list that one side has rewritten, between what it has left at both ends.
struct Rewrite {
    Rewrite(const Json& base, const Json& side)
        : begin(std::ranges::mismatch(listIn(base), listIn(side)).in1 - listIn(base).begin())
    {
        const std::ptrdiff_t room = std::min(std::ssize(base), std::ssize(side)) - begin;
        const std::ptrdiff_t kept =
            std::mismatch(base.rbegin(), base.rbegin() + room, side.rbegin()).first - base.rbegin();
        end = std::ssize(base) - kept;
        entries.assign(side.begin() + begin, side.end() - kept);
    }

    std::ptrdiff_t begin;
    std::ptrdiff_t end = 0;
    std::vector<Json> entries;
};

class Merger {
public:
    explicit Merger(const Versions& file)
        : m_hasRivalPins(haveRivalPins(file))
    {
    }

    /// Nothing if it was removed. `where` has the record and the key of the value.
    std::optional<Json> merge(const Versions& versions, const MergeConflict& where)
    {
        if (!isContested(versions)) {
            return copyOf(areSame(versions.base, versions.ours) ? versions.theirs : versions.ours);
        }
        std::optional<Json> merged;
        if (versions.ours != nullptr && versions.theirs != nullptr &&
            versions.ours->type() == versions.theirs->type() &&
            (versions.base == nullptr || versions.base->type() == versions.ours->type())) {
            if (versions.ours->is_object()) {
                merged = mergeRecord(versions, where);
            } else if (versions.ours->is_array()) {
                merged = where.key == "points" ? mergePoints(versions, where)
                                               : mergeList(versions, where);
            }
        }
        if (!merged) {
            merged.emplace(Json::object())[JsonMerge::conflictKey] = conflicts.size();
            conflicts.push_back({where.id, where.title, where.key, copyOf(versions.base),
                                 copyOf(versions.ours), copyOf(versions.theirs)});
        }
        return merged;
    }

    std::vector<MergeConflict> conflicts;

private:
    // Each of these gives nothing where the value cannot be taken apart.

    std::optional<Json> mergeRecord(const Versions& versions, const MergeConflict& where)
    {
        // The fields of two kinds do not mix, and nor do the halves of two meshes, two recordings
        // or two pinned layouts.
        if (differIn(versions, "kind") || differIn(versions, "body") ||
            (where.key == "pinned" && m_hasRivalPins) ||
            areContestedTogether(versions, {"vertices", "triangles"}) ||
            areContestedTogether(versions, {"inputs", "tickRate", "seed"})) {
            return std::nullopt;
        }

        const auto entriesOf = [](const Json& record) {
            Entries entries;
            for (auto member = record.begin(); member != record.end(); ++member) {
                entries.add(member.key(), *member);
            }
            return entries;
        };
        std::optional<Json> merged(std::in_place, Json::object());
        for (const std::string& key :
             interleaved(entriesOf(*versions.ours), entriesOf(*versions.theirs))) {
            const MergeConflict within{where.id, where.title,
                                       where.key.empty() ? key : where.key + "." + key};
            if (std::optional<Json> value = merge(memberOf(versions, key), within)) {
                (*merged)[key] = std::move(*value);
            }
        }
        return merged;
    }

    std::optional<Json> mergeList(const Versions& versions, const MergeConflict& where)
    {
        std::array<Entries, 3> sides;
        const std::array lists = {versions.base, versions.ours, versions.theirs};
        for (std::size_t side = 0; side < lists.size(); ++side) {
            for (std::size_t index = 0; lists[side] != nullptr && index < lists[side]->size();
                 ++index) {
                const std::optional<std::string> name =
                    nameOfEntry(where.key, lists[side]->at(index));
                if (!name || sides[side].byName.contains(*name)) {
                    return std::nullopt;
                }
                sides[side].add(*name, lists[side]->at(index));
            }
        }
        const auto& [base, ours, theirs] = sides;
        const std::vector<std::string> baseOrder = base.orderAmong(ours, theirs);
        const std::vector<std::string> ourOrder = ours.orderAmong(base, theirs);
        const std::vector<std::string> theirOrder = theirs.orderAmong(base, ours);
        // The order of a table's rows has a meaning, and that of a level's objects has none.
        if (where.key == "rows" && ourOrder != theirOrder && ourOrder != baseOrder &&
            theirOrder != baseOrder) {
            return std::nullopt;
        }

        std::optional<Json> merged(std::in_place, Json::array());
        const bool doTheyLead = ourOrder == baseOrder && theirOrder != baseOrder;
        for (const std::string& name :
             doTheyLead ? interleaved(theirs, ours) : interleaved(ours, theirs)) {
            const Versions entry{base.at(name), ours.at(name), theirs.at(name)};
            const Json& any = entry.ours != nullptr ? *entry.ours : *entry.theirs;
            const std::string title = textIn(any, "name").value_or("");
            const MergeConflict within =
                any.is_object() ? MergeConflict{name, title.empty() ? name : title}
                                : MergeConflict{where.id, where.title, where.key + "." + name};
            if (std::optional<Json> value = merge(entry, within)) {
                merged->push_back(std::move(*value));
            }
        }
        return merged;
    }

    /// A spline's points have no ids, so they are known by their places in the list.
    std::optional<Json> mergePoints(const Versions& versions, const MergeConflict& where)
    {
        if (versions.base == nullptr) {
            return std::nullopt;
        }
        const Json& base = *versions.base;
        std::optional<Json> merged(std::in_place, base);
        const Rewrite ours(base, *versions.ours);
        const Rewrite theirs(base, *versions.theirs);
        const auto& [first, second] =
            std::minmax(ours, theirs, [](const Rewrite& one, const Rewrite& other) {
                return std::pair(one.begin, one.end) < std::pair(other.begin, other.end);
            });
        // Two insertions side by side have no order.
        const bool haveBothGrown =
            versions.ours->size() > base.size() && versions.theirs->size() > base.size();
        if (first.end < second.begin || (first.end == second.begin && !haveBothGrown)) {
            auto& points = merged->get_ref<Json::array_t&>();
            for (const Rewrite* rewrite : {&second, &first}) {
                points.erase(points.begin() + rewrite->begin, points.begin() + rewrite->end);
                points.insert(points.begin() + rewrite->begin, rewrite->entries.begin(),
                              rewrite->entries.end());
            }
            return merged;
        }
        if (!keepsPlaces(base, *versions.ours) || !keepsPlaces(base, *versions.theirs)) {
            return std::nullopt;
        }
        for (std::size_t index = 0; index < base.size(); ++index) {
            const MergeConflict within{where.id, where.title,
                                       "points." + std::to_string(index + 1)};
            (*merged)[index] =
                merge({&base[index], &(*versions.ours)[index], &(*versions.theirs)[index]}, within)
                    .value_or(Json());
        }
        return merged;
    }

    /// A side that removed one point and added another has as many, but in other places.
    static bool keepsPlaces(const Json& base, const Json& side)
    {
        if (side.size() != base.size()) {
            return false;
        }
        for (std::size_t index = 0; index < base.size(); ++index) {
            if (side[index] != base[index] && std::ranges::count(listIn(base), side[index]) > 0) {
                return false;
            }
        }
        return true;
    }

    bool m_hasRivalPins;
};

} // namespace

JsonMerge mergeJson(const MergeJson* base, const MergeJson& ours, const MergeJson& theirs)
{
    const Versions file{base, &ours, &theirs};
    Merger merger(file);
    JsonMerge result;
    result.json = merger.merge(file, {}).value_or(Json());
    result.conflicts = std::move(merger.conflicts);
    return result;
}

} // namespace slimewright
