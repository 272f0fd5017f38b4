#include "model/edit/table_cells.h"

#include "model/edit/naming.h"
#include "model/edit/new_rows.h"
#include "model/edit/references.h"
#include "model/field/value_text.h"
#include "model/project/own_columns.h"
#include "model/text/portable_names.h"
#include "model/text/spelling.h"

#include <fmt/format.h>

namespace slimewright {
namespace {

using Kind = StoredColumn::Kind;

/// The rows that an edit touches, as they will be, by their index.
using EditedRows = std::map<std::size_t, Row>;

std::size_t fieldIndexOf(const Row& row, const StoredColumn& column)
{
    const std::span<const Field> fields = describe(row).fields();
    return static_cast<std::size_t>(std::ranges::find(fields, column.name, &Field::key) -
                                    fields.begin());
}

Error inCell(Error error, TableKind kind, std::size_t row, const std::string& column)
{
    error.file = fileOf(AssetKind::Table, keyOf(kind));
    error.place = fmt::format("row {}, column \"{}\"", row + 1, column);
    return error;
}

/// Refuses a key that two rows would have, in whatever case.
Result<> requireDistinctKeys(const Table& table, const EditedRows& edited)
{
    std::unordered_map<std::string, std::size_t> fresh;
    const auto clashAt = [&](std::size_t index) {
        return inCell(
            {.cause = fmt::format("Another row has the key \"{}\".", edited.at(index).key),
             .cure = "Choose another."},
            table.kind(), index, "key");
    };
    const auto keepsItsKey = [&](std::size_t index) {
        return index < table.rows.size() &&
               (!edited.contains(index) || edited.at(index).key == table.rows[index].key);
    };
    for (const auto& [index, row] : edited) {
        if (!keepsItsKey(index) && !row.key.empty() &&
            !fresh.emplace(caseFolded(row.key), index).second) {
            return clashAt(index);
        }
    }
    for (std::size_t index = 0; !fresh.empty() && index < table.rows.size(); ++index) {
        if (const auto twin = fresh.find(caseFolded(table.rows[index].key));
            twin != fresh.end() && keepsItsKey(index)) {
            return clashAt(twin->second);
        }
    }
    return {};
}

/// A need may be typed by an item's name, or in another case.
void matchNeedsToItems(const Table& items, Needs& needs)
{
    for (Need& need : needs) {
        const auto isMeant = [wanted = lowerCase(need.item)](const Row& item) {
            return lowerCase(item.key) == wanted || lowerCase(asAssetKey(item.title())) == wanted;
        };
        if (!items.indexOf(need.item) && std::ranges::count_if(items.rows, isMeant) == 1) {
            need.item = std::ranges::find_if(items.rows, isMeant)->key;
        }
    }
}

/// A new row that was given no key gets one from its title.
void giveKeys(const Table& table, EditedRows& edited)
{
    if (std::ranges::none_of(edited, [](const auto& entry) { return entry.second.key.empty(); })) {
        return;
    }
    FreeNames names('-');
    for (const Row& row : table.rows) {
        names.noteTaken(row.key);
    }
    for (const auto& [index, row] : edited) {
        names.noteTaken(row.key);
    }
    for (auto& [index, row] : edited) {
        if (row.key.empty()) {
            row.key = names.take(row.title().empty() ? rowNounOf(table.kind())
                                                     : asAssetKey(lowerCase(row.title())));
        }
    }
}

} // namespace

std::vector<StoredColumn> storedColumnsOf(const Table& table)
{
    std::vector<StoredColumn> columns(1);
    for (const Field& field : table.fields()) {
        columns.push_back({Kind::Field, field.key});
    }
    for (const std::string& name : ownColumnsOf(table)) {
        columns.push_back({Kind::Own, name});
    }
    return columns;
}

std::string cellText(const Row& row, const StoredColumn& column)
{
    if (column.kind == Kind::Field) {
        return formatValue(describe(row).read(row, fieldIndexOf(row, column)));
    }
    return column.kind == Kind::Own ? ownCell(row, column.name) : row.key;
}

Result<> setCellText(Row& row, const StoredColumn& column, std::string_view text)
{
    const std::string bare(trimmed(text));
    if (column.kind == Kind::Own) {
        setOwnCell(row, column.name, bare);
    } else if (column.kind == Kind::Key) {
        if (bare.empty() && !row.key.empty()) {
            return Error{.cause = "A row must have a key.", .cure = "Type one, or delete the row."};
        }
        row.key = bare.empty() || bare == row.key ? bare : asAssetKey(bare);
    } else {
        const std::size_t index = fieldIndexOf(row, column);
        const Field& field = describe(row).fields()[index];
        const Result<Value> value =
            bare.empty() ? Result<Value>(field.defaultValue) : parseValue(field, bare);
        if (!value) {
            return value.error();
        }
        describe(row).write(row, index, *value);
    }
    return {};
}

Result<Changes> editCells(const Project& project, TableKind kind, std::span<const CellEdit> edits)
{
    const Table& table = project.table(kind);
    NewRows newRows(table);
    EditedRows edited;
    for (const CellEdit& edit : edits) {
        if (!edited.contains(edit.row)) {
            edited[edit.row] =
                edit.row < table.rows.size() ? table.rows[edit.row] : newRows.make({});
        }
        if (const Result<> set = setCellText(edited[edit.row], edit.column, edit.text); !set) {
            return inCell(set.error(), kind, edit.row, edit.column.name);
        }
        if (edit.column == StoredColumn{Kind::Field, "needs"}) {
            matchNeedsToItems(project.table(TableKind::Items),
                              std::get<Request>(edited[edit.row].contents).needs);
        }
    }
    if (const Result<> distinct = requireDistinctKeys(table, edited); !distinct) {
        return distinct.error();
    }
    giveKeys(table, edited);

    Changes changes;
    changes.reserve(edited.size() + 1);
    Renames renames;
    std::set<std::string> newKeys;
    std::vector<Row> added;
    for (auto& [index, row] : edited) {
        if (index >= table.rows.size()) {
            added.push_back(std::move(row));
        } else if (const Row& before = table.rows[index]; row != before) {
            if (row.key != before.key) {
                renames[before.key] = row.key;
                newKeys.insert(row.key);
            }
            changes.emplace_back(SpliceRows{kind, index, 1, {std::move(row)}});
        }
    }
    // Rows that were pasted back in another order have only changed places.
    std::ranges::transform(added, std::inserter(newKeys, newKeys.end()), &Row::key);
    const Renames all = renames;
    std::erase_if(renames, [&](const auto& rename) {
        return newKeys.contains(rename.first) || all.contains(rename.second);
    });
    for (Change& change : changes) {
        auto& splice = std::get<SpliceRows>(change);
        if (const Row& before = table.rows[splice.index]; renames.contains(before.key)) {
            splice.inserted.front().formerNames.push_back(before.key);
        }
    }
    if (!added.empty()) {
        changes.emplace_back(SpliceRows{kind, table.rows.size(), 0, std::move(added)});
    }
    std::ranges::move(redirectReferences(project, rowNounOf(kind), renames),
                      std::back_inserter(changes));
    return changes;
}

} // namespace slimewright
