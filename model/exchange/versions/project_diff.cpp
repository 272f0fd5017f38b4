#include "model/exchange/versions/project_diff.h"

#include "model/exchange/versions/change_wording.h"
#include "model/field/value_text.h"
#include "model/format/record_json.h"
#include "model/text/spelling.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

namespace slimewright {
namespace {

/// A name as it is, unless it would break the line.
std::string shown(const std::string& name)
{
    return name.find_first_of("\r\n") == std::string::npos ? name : quotedText(name);
}

template <class Part>
concept RoomOrDoor = std::same_as<Part, DungeonRoom> || std::same_as<Part, DungeonDoor>;

std::string idOf(const RoomOrDoor auto& part)
{
    return part.id();
}

const std::string& idOf(const LevelObject& object)
{
    return object.id;
}

const std::string& idOf(const Row& row)
{
    return row.key;
}

std::string titleOf(const LevelObject& object)
{
    return shown(object.name.empty() ? kindOf(object).label : object.name);
}

std::string titleOf(const Row& row)
{
    return shown(row.title());
}

std::string summaryOf(const LevelObject& object)
{
    const std::string kind = lowerCase(kindOf(object).label);
    return is<Group>(object) ? kind
                             : fmt::format("{} at ({:g}, {:g}, {:g})", kind, object.position.x,
                                           object.position.y, object.position.z);
}

template <class Record>
std::string summaryOf(const Record& record)
{
    const RecordView view = viewOf(record);
    std::vector<std::string> parts;
    for (std::size_t index = 0; index < view.fields.size(); ++index) {
        if (const std::string text = formatValue(view.values[index]); !text.empty()) {
            parts.push_back(view.fields[index].key + " " + shown(text));
        }
    }
    return fmt::format("{}", fmt::join(parts, ", "));
}

/// An object keeps its id for life, so only a row can have been renamed.
bool isRenamed(const LevelObject& /*before*/, const LevelObject& /*after*/)
{
    return false;
}

bool isRenamed(const Row& before, const Row& after)
{
    return before.contents == after.contents && before.unknownKeys == after.unknownKeys;
}

template <class Asset>
bool isRenamed(const Asset& before, const Asset& after)
{
    return before == after;
}

/// Two versions of a collection, paired up by key.
template <class Record>
struct Pairing {
    struct Pair {
        std::string oldKey; ///< Empty, with no `before`, for one that was added.
        const Record* before = nullptr;
        std::string key;
        const Record* after = nullptr;
    };

    Pairing(std::map<std::string, const Record*> before,
            const std::map<std::string, const Record*>& after)
    {
        for (const auto& [key, record] : after) {
            const auto old = before.extract(key);
            pairs.push_back({old ? key : "", old ? old.mapped() : nullptr, key, record});
        }
        for (const auto& old : before) {
            const auto heir = std::ranges::find_if(pairs, [&](const Pair& pair) {
                return pair.before == nullptr && isRenamed(*old.second, *pair.after);
            });
            Pair& pair = heir != pairs.end() ? *heir : pairs.emplace_back(Pair{.key = old.first});
            pair.oldKey = old.first;
            pair.before = old.second;
        }
    }

    std::vector<Pair> pairs;
};

class Comparison {
public:
    Comparison(const Project& before, const Project& after)
    {
        compareFields({}, "project:", before.manifest, after.manifest);
        forEachCollection(after, [&]<class Asset>(AssetKind kind, const Assets<Asset>& assets) {
            compareAssets(kind, collectionOf<Asset>(before), assets);
        });
    }

    std::vector<Difference> differences;

private:
    void note(const char* type, const Address& address, const std::string& subject,
              const std::string& what)
    {
        differences.push_back({.type = type, .address = address, .message = subject + " " + what});
    }

    /// Notes one that came, went or was renamed. Gives whether there are two versions to compare.
    template <class Pair>
    bool compareKeys(const Pair& pair, const Address& address, const std::string& subject)
    {
        if (pair.before == nullptr || pair.after == nullptr) {
            const char* type = pair.after != nullptr ? "added" : "removed";
            note(type, address, subject, std::string("was ") + type);
            return false;
        }
        if (pair.oldKey != pair.key) {
            note("renamed", address, subject,
                 fmt::format("was renamed from {} to {}", quotedText(pair.oldKey),
                             quotedText(pair.key)));
            differences.back().before = quotedText(pair.oldKey);
            differences.back().after = quotedText(pair.key);
        }
        return *pair.before != *pair.after;
    }

    template <class Asset>
    void compareAssets(AssetKind kind, const Assets<Asset>& before, const Assets<Asset>& after)
    {
        const auto byKey = [](const Assets<Asset>& assets) {
            std::map<std::string, const Asset*> records;
            for (const auto& [key, asset] : assets) {
                records[key] = &asset;
            }
            return records;
        };
        const bool isKnownByKey = kind == AssetKind::Level || kind == AssetKind::Table;
        for (const Pairing<Asset> pairing(byKey(before), byKey(after));
             const auto& pair : pairing.pairs) {
            const Address address{kind, pair.key};
            const Asset& either = *(pair.after != nullptr ? pair.after : pair.before);
            const std::string name = nounOf(kind, either) + " " + shown(pair.key);
            if (compareKeys(pair, address, name)) {
                const std::string scope = (isKnownByKey ? shown(pair.key) : name) + ":";
                compareFields(address, scope, *pair.before, *pair.after);
                compareContents(address, scope, *pair.before, *pair.after);
            }
        }
    }

    template <class Record>
    void compareList(const Address& owner, const std::string& scope,
                     const std::vector<Record>& before, const std::vector<Record>& after)
    {
        const auto byKey = [](const std::vector<Record>& list) {
            std::map<std::string, const Record*> records;
            for (const Record& record : list) {
                records[idOf(record)] = &record;
            }
            return records;
        };
        std::map<const Record*, const Record*> survivors;
        for (const Pairing<Record> pairing(byKey(before), byKey(after));
             const auto& pair : pairing.pairs) {
            const Address address{owner.kind, owner.asset, pair.key};
            const std::string subject =
                scope + " " + titleOf(pair.before != nullptr ? *pair.before : *pair.after);
            if (compareKeys(pair, address, subject)) {
                compareFields(address, subject, *pair.before, *pair.after);
            }
            if (pair.before == nullptr) {
                differences.back().message += ": " + summaryOf(*pair.after);
            } else if (pair.after != nullptr) {
                survivors[pair.before] = pair.after;
            }
        }
        if (!RoomOrDoor<Record> && !std::ranges::is_sorted(survivors, {}, [](const auto& entry) {
                return entry.second;
            })) {
            note("changed", owner, scope,
                 owner.kind == AssetKind::Table ? "the rows were reordered"
                                                : "the objects were reordered");
        }
    }

    template <class Record>
    void compareFields(const Address& address, const std::string& subject, const Record& before,
                       const Record& after)
    {
        const RecordView was = viewOf(before);
        const RecordView is = viewOf(after);
        if (was.fields.data() != is.fields.data()) {
            note("changed", address, subject, "is now of another kind");
            return;
        }
        for (std::size_t index = 0; index < is.fields.size(); ++index) {
            if (was.values[index] != is.values[index]) {
                noteField(address, subject, is.fields[index], was.values[index], is.values[index]);
            }
        }
        if constexpr (requires { after.unknownKeys; }) {
            compareUnknownKeys(address, subject, before.unknownKeys, after.unknownKeys);
        }
    }

    void noteField(const Address& address, const std::string& subject, const Field& field,
                   const Value& before, const Value& after)
    {
        const std::string move = address.isObject() ? wordingOfMove(field, before, after) : "";
        // An asset's labels repeat from one group to the next.
        const std::string part =
            address.object.empty() ? " " + field.key : "'s " + lowerCase(field.label);
        differences.push_back(
            {"changed", address, field.key, jsonOfValue(before).dump(), jsonOfValue(after).dump(),
             subject +
                 (move.empty() ? part + " " + wordingOfChange(field, before, after) : " " + move)});
    }

    void compareUnknownKeys(const Address& address, const std::string& subject,
                            const UnknownKeys& before, const UnknownKeys& after)
    {
        std::map<std::string, std::array<std::string, 2>> values;
        for (const std::size_t side : {0U, 1U}) {
            for (const UnknownKey& unknown : side == 0 ? before : after) {
                values[fmt::format("{}", fmt::join(unknown.path, "."))][side] = unknown.json;
            }
        }
        const auto orNothing = [](const std::string& json) {
            return json.empty() ? "nothing" : json;
        };
        for (const auto& [key, pair] : values) {
            if (pair[0] != pair[1]) {
                differences.push_back({"changed", address, key, pair[0], pair[1],
                                       fmt::format("{}{} {} went from {} to {}", subject,
                                                   address.object.empty() ? "" : "'s", shown(key),
                                                   orNothing(pair[0]), orNothing(pair[1]))});
            }
        }
    }

    void comparePins(const Address& address, const std::string& scope, const DungeonLayout& before,
                     const DungeonLayout& after)
    {
        if (after.rooms.empty() && !before.rooms.empty()) {
            note("changed", address, scope, "was unpinned");
        } else if (before.rooms.empty() != after.rooms.empty() || before.seed != after.seed) {
            note("changed", address, scope, fmt::format("seed {} was pinned", after.seed));
        } else {
            compareList(address, scope, before.rooms, after.rooms);
            compareList(address, scope, before.doors, after.doors);
        }
    }

    /// What an asset holds besides its fields.
    template <class Asset>
    void compareContents(const Address& address, const std::string& scope, const Asset& before,
                         const Asset& after)
    {
        if constexpr (std::is_same_v<Asset, Level>) {
            compareList(address, scope, before.objects, after.objects);
        } else if constexpr (std::is_same_v<Asset, Table>) {
            if (before.ownColumns != after.ownColumns) {
                note("changed", address, scope, "the game's own columns changed");
            }
            compareList(address, scope, before.rows, after.rows);
        } else if constexpr (std::is_same_v<Asset, Replay>) {
            if (before.inputs != after.inputs) {
                note("changed", address, scope,
                     "has other inputs, of " + counted(after.inputForEachTick().size(), "tick"));
            }
        } else if constexpr (std::is_same_v<Asset, MeshAsset>) {
            if (*before.triangles != *after.triangles) {
                note("changed", address, scope,
                     "has another shape, of " + counted(after.triangles->faces.size(), "triangle"));
            }
        } else if constexpr (std::is_same_v<Asset, Dungeon>) {
            comparePins(address, scope, before.pinned, after.pinned);
        } else if constexpr (std::is_same_v<Asset, Puzzle>) {
            if (before.tiles != after.tiles) {
                note("changed", address, scope, "has other tiles");
            }
        } else if constexpr (std::is_same_v<Asset, Picture>) {
            note("changed", address, scope, "was replaced");
        }
    }
};

} // namespace

std::vector<Difference> differencesBetween(const Project& before, const Project& after)
{
    return Comparison(before, after).differences;
}

} // namespace slimewright
