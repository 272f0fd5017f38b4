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

bool changedNothing(const Change& change, const Change& inverse)
{
    const auto* set = std::get_if<SetField>(&change);
    return set != nullptr && set->value == std::get<SetField>(inverse).value;
}

// Each of the next three makes the first of the changes, and adds its inverse. It gives how many it
// has made, since a run of insertions or removals is made in one pass through the level.

template <class Kind>
Result<std::size_t> applyFirst(Project& project, const Kind& first, std::span<const Change> changes,
                               Changes& inverses)
{
    Result<Change> inverse = applyOne(project, first);
    if (!inverse) {
        return inverse.error();
    }
    if (!changedNothing(changes.front(), *inverse)) {
        inverses.push_back(std::move(*inverse));
    }
    return std::size_t{1};
}

/// A run goes from the first object to the last, so each ends up at its index.
Result<std::size_t> applyFirst(Project& project, const InsertObject& first,
                               std::span<const Change> changes, Changes& inverses)
{
    const auto level = project.levels.find(first.level);
    if (level == project.levels.end() || first.index > level->second.objects.size()) {
        return nothingAt(addressOf(changes.front()));
    }
    std::vector<LevelObject>& objects = level->second.objects;
    std::vector<const InsertObject*> run;
    for (const Change& change : changes) {
        const auto* next = std::get_if<InsertObject>(&change);
        if (next == nullptr || next->level != first.level ||
            next->index > objects.size() + run.size() ||
            (!run.empty() && next->index <= run.back()->index)) {
            break;
        }
        run.push_back(next);
        inverses.emplace_back(RemoveObject{addressOf(change)});
    }
    const std::size_t count = run.size();
    objects.resize(objects.size() + count);
    for (std::size_t index = objects.size() - 1; !run.empty(); --index) {
        if (run.back()->index == index) {
            objects[index] = run.back()->object;
            run.pop_back();
        } else {
            objects[index] = std::move(objects[index - run.size()]);
        }
    }
    return count;
}

/// A run goes from the last object to the first, so none shifts those that are still to go.
Result<std::size_t> applyFirst(Project& project, const RemoveObject& first,
                               std::span<const Change> changes, Changes& inverses)
{
    if (findObject(project, first.address) == nullptr) {
        return nothingAt(first.address);
    }
    Level& level = project.levels.at(first.address.asset);
    std::vector<std::size_t> run;
    for (const Change& change : changes) {
        const auto* next = std::get_if<RemoveObject>(&change);
        const std::optional<std::size_t> index = next != nullptr && next->address.isObject() &&
                                                         next->address.asset == first.address.asset
                                                     ? level.indexOf(next->address.object)
                                                     : std::nullopt;
        if (!index || (!run.empty() && *index >= run.back())) {
            break;
        }
        run.push_back(*index);
        inverses.emplace_back(
            InsertObject{first.address.asset, *index, std::move(level.objects[*index])});
    }
    const std::size_t count = run.size();
    std::size_t kept = run.back();
    for (std::size_t index = kept; index < level.objects.size(); ++index) {
        if (!run.empty() && run.back() == index) {
            run.pop_back();
        } else {
            level.objects[kept++] = std::move(level.objects[index]);
        }
    }
    level.objects.resize(kept);
    return count;
}

/// It stops at the first that fails. The inverses are in the order in which to make them.
Result<> applyInOrder(Project& project, std::span<const Change> changes, Changes& inverses)
{
    Result<std::size_t> made = std::size_t{0};
    while (made && *made < changes.size()) {
        changes = changes.subspan(*made);
        made = std::visit(
            [&](const auto& first) { return applyFirst(project, first, changes, inverses); },
            changes.front());
    }
    std::ranges::reverse(inverses);
    return made ? Result<>() : made.error();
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
    inverses.reserve(changes.size());
    const Result<> applied = applyInOrder(project, changes, inverses);
    if (applied) {
        return inverses;
    }
    // An inverse always fits the project that its change left behind.
    Changes unused;
    std::ignore = applyInOrder(project, inverses, unused);
    return applied.error();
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
