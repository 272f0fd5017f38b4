#pragma once

#include "model/project/project.h"

#include <algorithm>

namespace slimewright {

/// Names a record of a project: the manifest, an asset, an object in a level, a row of a table,
/// or a room or a door of a pinned dungeon. It stays valid, or at worst names nothing, whatever
/// else is edited.
struct Address {
    AssetKind kind = AssetKind::Manifest;
    std::string asset;
    std::string object; ///< An id or a row's key, or empty for the asset itself.

    [[nodiscard]] bool isObject() const { return kind == AssetKind::Level && !object.empty(); }

    auto operator<=>(const Address&) const = default;
};

inline Address addressOf(TableKind table, std::string row = {})
{
    return {AssetKind::Table, keyOf(table), std::move(row)};
}

/// Calls `visit(address, record)` for every record of a project.
template <class Visit>
void forEachRecord(const Project& project, const Visit& visit)
{
    visit(Address{}, project.manifest);
    forEachCollection(project, [&](AssetKind kind, const auto& assets) {
        for (const auto& [key, asset] : assets) {
            visit(Address{kind, key}, asset);
        }
    });
    for (const auto& [key, level] : project.levels) {
        for (const LevelObject& object : level.objects) {
            visit(Address{AssetKind::Level, key, object.id}, object);
        }
    }
    for (const auto& [key, table] : project.tables) {
        for (const Row& row : table.rows) {
            visit(Address{AssetKind::Table, key, row.key}, row);
        }
    }
    for (const auto& [key, dungeon] : project.dungeons) {
        for (const DungeonRoom& room : dungeon.pinned.rooms) {
            visit(Address{AssetKind::Dungeon, key, room.id()}, room);
        }
        for (const DungeonDoor& door : dungeon.pinned.doors) {
            visit(Address{AssetKind::Dungeon, key, door.id()}, door);
        }
    }
}

/// The object at the address, or null.
template <class AnyProject>
auto* findObject(AnyProject& project, const Address& address)
{
    decltype(project.levels.begin()->second.objects.data()) object = nullptr;
    const auto level = project.levels.find(address.asset);
    if (address.isObject() && level != project.levels.end()) {
        const std::optional<std::size_t> index = level->second.indexOf(address.object);
        object = index ? &level->second.objects[*index] : nullptr;
    }
    return object;
}

/// The row at the address, or null.
template <class AnyProject>
auto* findRow(AnyProject& project, const Address& address)
{
    decltype(project.tables.begin()->second.rows.data()) row = nullptr;
    const auto table = project.tables.find(address.asset);
    if (address.kind == AssetKind::Table && table != project.tables.end() &&
        !address.object.empty()) {
        const std::optional<std::size_t> index = table->second.indexOf(address.object);
        row = index ? &table->second.rows[*index] : nullptr;
    }
    return row;
}

/// The room or the door at the address, out of that list of a pinned dungeon's, or null.
template <class AnyProject, class Part>
auto* findPinned(AnyProject& project, const Address& address,
                 std::vector<Part> DungeonLayout::* list)
{
    decltype((project.dungeons.begin()->second.pinned.*list).data()) part = nullptr;
    const auto dungeon = project.dungeons.find(address.asset);
    if (address.kind == AssetKind::Dungeon && dungeon != project.dungeons.end()) {
        auto& parts = dungeon->second.pinned.*list;
        const auto found = std::ranges::find(parts, address.object, &Part::id);
        part = found != parts.end() ? &*found : nullptr;
    }
    return part;
}

template <class AnyProject>
auto* findRoom(AnyProject& project, const Address& address)
{
    return findPinned(project, address, &DungeonLayout::rooms);
}

template <class AnyProject>
auto* findDoor(AnyProject& project, const Address& address)
{
    return findPinned(project, address, &DungeonLayout::doors);
}

/// Calls `visit(record)` if the project, const or not, has a record at the address.
template <class AnyProject, class Visit>
void visitRecord(AnyProject& project, const Address& address, const Visit& visit)
{
    if (address.kind == AssetKind::Manifest) {
        visit(project.manifest);
    } else if (address.object.empty()) {
        forEachCollection(project, [&](AssetKind kind, auto& assets) {
            const auto found = assets.find(address.asset);
            if (kind == address.kind && found != assets.end()) {
                visit(found->second);
            }
        });
    } else if (auto* object = findObject(project, address)) {
        visit(*object);
    } else if (auto* row = findRow(project, address)) {
        visit(*row);
    } else if (auto* room = findRoom(project, address)) {
        visit(*room);
    } else if (auto* door = findDoor(project, address)) {
        visit(*door);
    }
}

/// A record seen through its description.
struct RecordView {
    std::span<const Field> fields;
    std::vector<Value> values; ///< One for each field.
};

template <class Record>
RecordView viewOf(const Record& record)
{
    return {describe(record).fields(), describe(record).readAll(record)};
}

/// Nothing if the address names nothing.
std::optional<RecordView> viewAt(const Project& project, const Address& address);

/// What a person would call the record.
std::string titleAt(const Project& project, const Address& address);

} // namespace slimewright
