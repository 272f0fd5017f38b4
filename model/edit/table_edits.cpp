#include "model/edit/table_edits.h"

#include "model/edit/naming.h"
#include "model/edit/new_rows.h"
#include "model/edit/record_edits.h"
#include "model/edit/references.h"
#include "model/project/own_columns.h"

#include <fmt/format.h>

#include <numeric>
#include <ranges>

namespace slimewright {
namespace {

FreeNames freeKeysOf(const Table& table)
{
    FreeNames names('-');
    for (const Row& row : table.rows) {
        names.noteTaken(row.key);
    }
    return names;
}

std::set<std::string> keysOf(const Table& table, const RowIndices& rows)
{
    std::set<std::string> keys;
    for (const std::size_t index : rows) {
        keys.insert(table.rows.at(index).key);
    }
    return keys;
}

} // namespace

Changes insertRows(const Table& table, std::size_t before, std::size_t count)
{
    FreeNames names = freeKeysOf(table);
    NewRows newRows(table);
    SpliceRows splice{table.kind(), before};
    std::generate_n(std::back_inserter(splice.inserted), count,
                    [&] { return newRows.make(names.take(rowNounOf(table.kind()))); });
    return {splice};
}

Changes duplicateRows(const Table& table, const RowIndices& rows)
{
    if (rows.empty()) {
        return {};
    }
    FreeNames names = freeKeysOf(table);
    SpliceRows splice{table.kind(), *rows.rbegin() + 1};
    for (const std::size_t index : rows) {
        Row& copy = splice.inserted.emplace_back(table.rows.at(index));
        copy.key = names.take(copy.key);
        copy.formerNames.clear();
    }
    return {splice};
}

Changes moveRows(const Table& table, const RowIndices& rows, std::size_t before)
{
    std::vector<std::size_t> order(table.rows.size());
    std::iota(order.begin(), order.end(), 0);
    const auto place = order.begin() + static_cast<std::ptrdiff_t>(std::min(before, order.size()));
    std::stable_partition(order.begin(), place,
                          [&](std::size_t index) { return !rows.contains(index); });
    std::stable_partition(place, order.end(),
                          [&](std::size_t index) { return rows.contains(index); });
    return reorderRows(table, order);
}

Changes reorderRows(const Table& table, std::span<const std::size_t> order)
{
    std::size_t first = 0;
    std::size_t end = order.size();
    while (first < end && order[first] == first) {
        ++first;
    }
    while (end > first && order[end - 1] == end - 1) {
        --end;
    }
    SpliceRows splice{table.kind(), first, end - first};
    for (const std::size_t index : order.subspan(first, end - first)) {
        splice.inserted.push_back(table.rows.at(index));
    }
    return first == end ? Changes() : Changes{splice};
}

std::vector<std::string> usesOfRows(const Project& project, TableKind kind, const RowIndices& rows)
{
    std::vector<std::string> uses;
    std::map<std::string, int> objectsInLevel;
    for (const SetField& use :
         referencesTo(project, rowNounOf(kind), keysOf(project.table(kind), rows))) {
        if (use.address.kind == AssetKind::Level) {
            ++objectsInLevel[use.address.asset];
        } else {
            uses.push_back(fmt::format("The request \"{}\"", titleAt(project, use.address)));
        }
    }
    for (const auto& [level, count] : objectsInLevel) {
        uses.push_back(
            fmt::format("{} object{} in the level \"{}\"", count, count == 1 ? "" : "s", level));
    }
    return uses;
}

Changes removeRows(const Project& project, TableKind kind, const RowIndices& rows, Uses uses)
{
    Changes changes;
    // From the last, so that the indices hold. Neighbours go in one piece.
    for (const std::size_t index : rows | std::views::reverse) {
        auto* last = changes.empty() ? nullptr : std::get_if<SpliceRows>(&changes.back());
        if (last != nullptr && last->index == index + 1) {
            --last->index;
            ++last->removed;
        } else {
            changes.emplace_back(SpliceRows{kind, index, 1});
        }
    }
    if (uses == Uses::Leave) {
        return changes;
    }
    const std::set<std::string> keys = keysOf(project.table(kind), rows);
    for (SetField& use : referencesTo(project, rowNounOf(kind), keys)) {
        if (auto* needs = std::get_if<Needs>(&use.value)) {
            std::erase_if(*needs, [&](const Need& need) { return keys.contains(need.item); });
            changes.emplace_back(std::move(use));
        } else {
            changes.emplace_back(RemoveObject{use.address});
        }
    }
    return changes;
}

Result<Changes> renameOwnColumn(const Table& table, const std::string& from, const std::string& to)
{
    Table edited = table;
    std::vector<std::string>& columns = edited.ownColumns = ownColumnsOf(table);
    if (from == to) {
        return Changes();
    }
    if (std::ranges::count(columns, to) > 0) {
        return Error{.cause = fmt::format("There is already a column \"{}\".", to),
                     .cure = "Choose another name."};
    }
    if (from.empty()) {
        columns.push_back(to);
    } else {
        std::ranges::replace(columns, from, to);
        std::erase(columns, "");
        const std::vector<std::string> path = {std::string(ownKeyPrefix) + from};
        for (Row& row : edited.rows) {
            if (const auto cell = std::ranges::find(row.unknownKeys, path, &UnknownKey::path);
                cell != row.unknownKeys.end()) {
                cell->path = {std::string(ownKeyPrefix) + to};
                if (to.empty()) {
                    row.unknownKeys.erase(cell);
                }
                std::ranges::sort(row.unknownKeys);
            }
        }
    }
    return Changes{PutAsset{addressOf(table.kind()), std::move(edited)}};
}

std::pair<Changes, std::string> addPicture(const Project& project, const std::string& fileName,
                                           const Picture& picture)
{
    for (const auto& [key, other] : project.pictures) {
        if (other == picture) {
            return {{}, key};
        }
    }
    const std::string ending = Picture::endingOf(fileName);
    const std::string key =
        asAssetKey(fileName.substr(0, fileName.size() - ending.size())) + ending;
    const Edit edit = addAsset(project, {AssetKind::Picture, key}, picture);
    return {edit.changes, edit.result.asset};
}

} // namespace slimewright
