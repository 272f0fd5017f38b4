#pragma once

#include "model/project/address.h"

namespace slimewright {

struct SetField {
    Address address;
    std::string key;
    Value value;
};

/// Adds, replaces or, with no asset, removes an asset.
struct PutAsset {
    using AnyAsset = std::variant<std::monostate, Slime, Level, Replay, MeshAsset, KeptGoal,
                                  KeptScenario, Table, Picture, ShapeDesign, Dungeon, Puzzle>;

    Address address;
    AnyAsset asset;
};

struct InsertObject {
    std::string level;
    std::size_t index = 0;
    LevelObject object;
};

struct RemoveObject {
    Address address;
};

/// Puts some rows in the place of others. Either may be none.
struct SpliceRows {
    TableKind table = TableKind::Items;
    std::size_t index = 0;
    std::size_t removed = 0;
    std::vector<Row> inserted;
};

/// The smallest edit. Every edit is a list of these, and each is only as big as what it changes.
using Change = std::variant<SetField, PutAsset, InsertObject, RemoveObject, SpliceRows>;
using Changes = std::vector<Change>;

/// The record that the change alters, adds or removes. Unless it puts one row in the place of one,
/// that of a splice is its table.
Address addressOf(const Change& change);

/// Makes the changes in order, and gives the list that takes them back. A field set to the value
/// that it has adds nothing to that list. If one change fails, the project is left as it was.
Result<Changes> applyChanges(Project& project, const Changes& changes);

/// The changes that make the fields of `before` those of `after`.
Changes changesBetween(const Address& address, const RecordView& before, const RecordView& after);

} // namespace slimewright
