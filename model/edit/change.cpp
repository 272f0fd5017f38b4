#include "model/edit/change.h"

namespace slimewright {
namespace {

Error nothingAt(const Address& address)
{
    return {.file = fileOf(address.kind, address.asset),
            .place = address.object,
            .cause = "There is no such thing to change."};
}

template <class Record>
Result<Change> setField(Record& record, const SetField& change)
{
    const Description<Record>& description = describe(record);
    const auto index = indexOfKey(description.fields(), change.key);
    if (!index || !hasTypeOf(description.fields()[*index], change.value)) {
        return Error{.file = fileOf(change.address.kind, change.address.asset),
                     .place = change.key,
                     .cause = "There is no field that takes such a value."};
    }
    Change inverse = SetField{change.address, change.key, description.read(record, *index)};
    description.write(record, *index, change.value);
    return inverse;
}

Result<Change> applyOne(Project& project, const SetField& change)
{
    Result<Change> inverse = nothingAt(change.address);
    visitRecord(project, change.address, [&](auto& record) { inverse = setField(record, change); });
    return inverse;
}

Result<Change> applyOne(Project& project, const PutAsset& change)
{
    PutAsset inverse{.address = change.address};
    forEachCollection(project, [&]<class Asset>(AssetKind kind, Assets<Asset>& assets) {
        if (kind != change.address.kind) {
            return;
        }
        if (auto old = assets.extract(change.address.asset)) {
            inverse.asset = std::move(old.mapped());
        }
        if (const auto* asset = std::get_if<Asset>(&change.asset)) {
            assets.emplace(change.address.asset, *asset);
        }
    });
    return Change(std::move(inverse));
}

Result<Change> applyOne(Project& project, const InsertObject& change)
{
    const auto level = project.levels.find(change.level);
    if (level == project.levels.end() || change.index > level->second.objects.size()) {
        return nothingAt(addressOf(change));
    }
    std::vector<LevelObject>& objects = level->second.objects;
    objects.insert(objects.begin() + static_cast<std::ptrdiff_t>(change.index), change.object);
    return Change(RemoveObject{addressOf(change)});
}

Result<Change> applyOne(Project& project, const RemoveObject& change)
{
    LevelObject* object = findObject(project, change.address);
    if (object == nullptr) {
        return nothingAt(change.address);
    }
    std::vector<LevelObject>& objects = project.levels.at(change.address.asset).objects;
    const std::ptrdiff_t index = object - objects.data();
    Change inverse =
        InsertObject{change.address.asset, static_cast<std::size_t>(index), std::move(*object)};
    objects.erase(objects.begin() + index);
    return inverse;
}

Result<Change> applyOne(Project& project, const SpliceRows& change)
{
    std::vector<Row>& rows = project.tables.at(keyOf(change.table)).rows;
    if (change.index + change.removed > rows.size()) {
        return nothingAt(addressOf(change.table));
    }
    const auto first = rows.begin() + static_cast<std::ptrdiff_t>(change.index);
    const auto end = first + static_cast<std::ptrdiff_t>(change.removed);
    SpliceRows inverse{change.table,
                       change.index,
                       change.inserted.size(),
                       {std::make_move_iterator(first), std::make_move_iterator(end)}};
    if (change.removed == change.inserted.size()) {
        std::ranges::copy(change.inserted, first);
    } else {
        rows.insert(rows.erase(first, end), change.inserted.begin(), change.inserted.end());
    }
    return Change(std::move(inverse));
}

Result<Change> applyAny(Project& project, const Change& change)
{
    return std::visit([&](const auto& one) { return applyOne(project, one); }, change);
}

bool changedNothing(const Change& change, const Change& inverse)
{
    const auto* set = std::get_if<SetField>(&change);
    return set != nullptr && set->value == std::get<SetField>(inverse).value;
}

} // namespace

Address addressOf(const Change& change)
{
    return std::visit(
        []<class Kind>(const Kind& one) {
            if constexpr (std::is_same_v<Kind, InsertObject>) {
                return Address{AssetKind::Level, one.level, one.object.id};
            } else if constexpr (std::is_same_v<Kind, SpliceRows>) {
                const bool isOneRow = one.removed == 1 && one.inserted.size() == 1;
                return addressOf(one.table, isOneRow ? one.inserted.front().key : "");
            } else {
                return one.address;
            }
        },
        change);
}

Result<Changes> applyChanges(Project& project, const Changes& changes)
{
    Changes inverses;
    std::optional<Error> failure;
    for (const Change& change : changes) {
        Result<Change> inverse = applyAny(project, change);
        if (!inverse) {
            failure = inverse.error();
            break;
        }
        if (!changedNothing(change, *inverse)) {
            inverses.push_back(std::move(*inverse));
        }
    }
    std::ranges::reverse(inverses);
    if (!failure) {
        return inverses;
    }
    for (const Change& inverse : inverses) {
        // An inverse always fits the project that its change left behind.
        std::ignore = applyAny(project, inverse);
    }
    return *failure;
}

Changes changesBetween(const Address& address, const RecordView& before, const RecordView& after)
{
    Changes changes;
    for (std::size_t index = 0; index < before.fields.size(); ++index) {
        if (before.values[index] != after.values[index]) {
            changes.emplace_back(SetField{address, before.fields[index].key, after.values[index]});
        }
    }
    return changes;
}

} // namespace slimewright
