#include "model/exchange/engine/engine_tables.h"

#include "model/edit/naming.h"
#include "model/exchange/engine/engine_slimes.h"
#include "model/format/canonical_json.h"
#include "model/project/item_info.h"
#include "model/project/own_columns.h"
#include "model/text/digest.h"

#include <fmt/format.h>

#include <QRegularExpression>

namespace slimewright {
namespace {

/// "unit price" becomes UnitPrice. No keyword of C++ or C# begins with a capital, and Unreal's
/// macros and types begin with two. A name that loses letters of other scripts gains a digest.
std::string identifierFor(const std::string& column)
{
    QString identifier;
    for (const QString& word : QString::fromStdString(column).split(
             QRegularExpression("[^A-Za-z0-9]+"), Qt::SkipEmptyParts)) {
        identifier +=
            word.front().toUpper() + (word.isUpper() ? word.mid(1).toLower() : word.mid(1));
    }
    identifier = identifier.left(1) + identifier.mid(1, 1).toLower() + identifier.mid(2);
    const bool losesLetters =
        std::ranges::any_of(column, [](unsigned char byte) { return byte >= 0x80; });
    return fmt::format(
        "{}{}{}", identifier.isEmpty() || identifier.front().isDigit() ? "Column" : "",
        identifier.toStdString(),
        losesLetters ? fmt::format("_{:08x}", static_cast<std::uint32_t>(digestOf(column))) : "");
}

/// A game's own columns are always text, so that the type does not change with the cells.
DataTable withOwnColumns(DataLayout<Row> layout, const Table& table)
{
    FreeNames names('_');
    for (const char* reserved : {"key", "name", "none", "super", "staticStruct"}) {
        names.noteTaken(reserved);
    }
    names.noteTaken(layout.type().name);
    for (const DataMember& member : layout.type().members) {
        names.noteTaken(member.name);
    }
    for (const std::string& column : ownColumnsOf(table)) {
        layout.add(
            names.take(identifierFor(column)),
            [column](const Row& row) { return ownCell(row, column); },
            "A column of the game's own.");
    }
    DataTable data{keyOf(table.kind()), layout.type()};
    for (const Row& row : table.rows) {
        data.rows.push_back(layout.rowOf(row.key, row));
    }
    return data;
}

DataLayout<Row> itemLayout(const EngineSpace& space)
{
    // Unreal's tables can be imported again. So they have no column that the editor lacks, and the
    // name of one that is not in metres says so.
    const bool isImportedBack = space.unitsToAMetre == EngineSpace::ofUnreal().unitsToAMetre;

    DataLayout<Row> layout =
        DataLayout<Row>("ItemRow")
            .add("displayName", [](const Row& row) { return ShownText{row.item().name}; })
            .add(
                "icon", [](const Row& row) { return row.item().icon; },
                "The project's picture. The export has it as a PNG, under icons/.")
            .add("colour", [](const Row& row) { return row.item().colour; })
            .add(
                isImportedBack ? "sizeCm" : "size",
                [space](const Row& row) { return space.length(row.item().size); },
                "The width of its ball.")
            .add(
                "unique", [](const Row& row) { return row.item().isUnique; },
                "It exists once. Its hint picture is under hints/.");
    if (!isImportedBack) {
        layout.add("iconPng", [](const Row& row) { return infoOf(row).iconPng; })
            .add(
                "hintPng", [](const Row& row) { return infoOf(row).hintPng; },
                "Empty unless it is unique.");
    }
    return layout;
}

DataLayout<Row> requestLayout()
{
    const DataLayout<Need> need = DataLayout<Need>("Need")
                                      .add("item", [](const Need& one) { return RowKey{one.item}; })
                                      .add("count", &Need::count);
    return DataLayout<Row>("RequestRow")
        .add("title", [](const Row& row) { return ShownText{row.request().title}; })
        .add(
            "requester", [](const Row& row) { return row.request().requester; },
            "The name of a requester in a level.")
        .addList("needs", need, [](const Row& row) { return row.request().needs; })
        .add("text", [](const Row& row) { return ShownText{row.request().text}; });
}

DataLayout<Row> stepLayout()
{
    return DataLayout<Row>("CapacityRow")
        .add(
            "threshold", [](const Row& row) { return row.step().threshold; },
            "The points that it costs.")
        .add("slotsGained", [](const Row& row) { return row.step().gain; });
}

template <class Value>
void addRule(DataLayout<Project>& layout, const Field& field, Value value)
{
    layout.add(field.key, [value](const Project& /*project*/) { return value; }, field.help);
}

/// One row, with the settings of the project and of its three tables.
DataTable rulesOf(const Project& project, const EngineSpace& space)
{
    DataLayout<Project> layout("RulesRow");
    layout.add("startLevel", [](const Project& whole) { return RowKey{whole.manifest.startLevel}; })
        .add("playerSlime",
             [](const Project& whole) { return RowKey{whole.manifest.playerSlime}; });
    for (const TableKind kind : levelTableKinds) {
        const Table& table = project.table(kind);
        for (std::size_t index = 0; index < describe(table).fields().size(); ++index) {
            const Field& field = describe(table).fields()[index];
            const Value value = describe(table).read(table, index);
            if (field.type == FieldType::Switch) {
                addRule(layout, field, std::get<bool>(value));
            } else if (field.type == FieldType::Whole) {
                addRule(layout, field, std::get<int>(value));
            } else {
                addRule(layout, field,
                        field.unit == "m" ? space.length(numberIn(value)) : numberIn(value));
            }
        }
    }
    return {"rules", layout.type(), std::vector(1, layout.rowOf("rules", project))};
}

} // namespace

std::vector<DataTable> engineTablesOf(const Project& project, const EngineSpace& space)
{
    return {withOwnColumns(itemLayout(space), project.table(TableKind::Items)),
            withOwnColumns(requestLayout(), project.table(TableKind::Requests)),
            withOwnColumns(stepLayout(), project.table(TableKind::Capacity)),
            rulesOf(project, space),
            slimeTableOf(project),
            ringTableOf(project, space),
            shapeTableOf(project)};
}

std::map<std::string, std::string> jsonFilesOf(std::span<const DataTable> tables)
{
    std::map<std::string, std::string> files;
    for (const DataTable& table : tables) {
        files["tables/" + table.name + ".json"] = canonicalText({{"rows", table.rows}});
    }
    return files;
}

} // namespace slimewright
