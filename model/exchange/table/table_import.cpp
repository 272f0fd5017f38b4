#include "model/exchange/table/table_import.h"

#include "model/edit/naming.h"
#include "model/edit/table_cells.h"
#include "model/edit/table_edits.h"
#include "model/exchange/table/column_names.h"
#include "model/exchange/table/unreal_text.h"
#include "model/field/value_text.h"
#include "model/project/own_columns.h"
#include "model/text/portable_names.h"
#include "model/text/spelling.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <QRegularExpression>
#include <algorithm>

namespace slimewright {
namespace {

using Kind = StoredColumn::Kind;

const std::string& cellAt(const Sheet::Line& line, std::size_t column)
{
    static const std::string none;
    return column < line.cells.size() ? line.cells[column] : none;
}

/// How many of the unit that a header gives make one of the field's. Nothing for an unknown one.
std::optional<double> unitsToOne(const Field& field, const std::string& header)
{
    const std::size_t bracket = header.find_first_of("([");
    const std::string ending = comparableName(header).ends_with("cm") ? "cm" : "";
    const std::string unit =
        bracket == std::string::npos ? ending : comparableName(header.substr(bracket + 1));
    if (field.unit != "m" || unit.empty() || unit == "m" || unit.starts_with("met")) {
        return 1.0;
    }
    const std::map<std::string, double> known = {{"cm", 100.0}, {"mm", 1000.0}};
    return known.contains(unit) ? std::optional(known.at(unit)) : std::nullopt;
}

/// Where the decimal sign is a comma, 1.200,5 is 1200.5.
std::string withDecimalPoint(const std::string& cell)
{
    static const QRegularExpression grouped(R"(^-?[1-9]\d{0,2}([. \x{a0}]\d{3})+(,\d+)?$)");
    std::string number = cell;
    if (cell.find_first_of(". \u00a0") != std::string::npos &&
        grouped.match(QString::fromStdString(cell)).hasMatch()) {
        std::erase_if(number, [](char one) {
            return std::string_view("0123456789,-").find(one) == std::string_view::npos;
        });
    }
    std::ranges::replace(number, ',', '.');
    return parseNumber(number) ? number : cell;
}

/// With more, the table could not be opened again.
constexpr std::size_t mostRows = 500'000;

bool isTotal(const Sheet::Line& line)
{
    const std::string label = comparableName(line.cells.front());
    return (label == "total" || label == "totals" || label == "sum") &&
           std::ranges::all_of(std::span(line.cells).subspan(1), [](const std::string& cell) {
               return cell.empty() || parseNumber(cell);
           });
}

class Importer {
public:
    Importer(const Table& table, const Sheet& sheet, const ColumnPlan& plan, ImportMode mode)
        : m_before(table)
        , m_sheet(sheet)
        , m_plan(plan)
        , m_lines(std::span(sheet.lines).subspan(plan.headerLine + 1))
        , m_mode(mode)
    {
        for (const Row& row : table.rows) {
            m_oldRows[row.key] = &row;
            m_oldKeys.try_emplace(caseFolded(row.key), row.key);
        }
    }

    Result<TableImport> run()
    {
        Result<> done = planColumns();
        if (m_lines.size() > mostRows) {
            done = Error{.cause = fmt::format("It has {} rows, and a table can have {}.",
                                              m_lines.size(), mostRows),
                         .cure = "Import a part of it."};
        }
        for (auto line = m_lines.begin(); done && line != m_lines.end(); ++line) {
            // Tables that were joined end to end have their header again.
            if (line->cells != m_sheet.lines[m_plan.headerLine].cells &&
                !m_plan.skippedRows.contains(line->number)) {
                done = readLine(*line);
            }
        }
        done = done ? refuseWiping() : done;
        if (!done) {
            done.error().file = m_sheet.file;
            return done.error();
        }
        return finish();
    }

private:
    struct Column {
        std::size_t index = 0; ///< In the sheet.
        StoredColumn stored;
        const Field* field = nullptr;
        bool hasDecimalCommas = false;
        double unitsToOne = 1.0;
    };

    [[nodiscard]] Error at(int row, std::size_t column, Error error) const
    {
        const std::string name = column < m_plan.columns.size()
                                     ? "\"" + m_plan.columns[column].header + "\""
                                     : std::to_string(column + 1);
        error.place =
            fmt::format("{}row {}, column {}",
                        m_sheet.name.empty() ? "" : "sheet \"" + m_sheet.name + "\", ", row, name);
        return error;
    }

    [[nodiscard]] std::vector<std::size_t> columnsFor(const std::string& target) const
    {
        std::vector<std::size_t> found;
        for (std::size_t column = 0; column < m_plan.columns.size(); ++column) {
            if (m_plan.columns[column].target == target) {
                found.push_back(column);
            }
        }
        return found;
    }

    [[nodiscard]] bool hasDecimalCommas(std::size_t column) const
    {
        const auto hasComma = [&](const Sheet::Line& line) {
            return cellAt(line, column).find(',') != std::string::npos;
        };
        return m_sheet.hasDecimalCommas && std::ranges::any_of(m_lines, hasComma) &&
               std::ranges::all_of(m_lines, [&](const Sheet::Line& line) {
                   return cellAt(line, column).find_first_not_of("0123456789-., \u00a0") ==
                          std::string::npos;
               });
    }

    /// A count goes with the item whose header ends in the same number, or else with the nearest,
    /// of which that on its left comes first.
    Result<> pairCounts(int headerRow)
    {
        const std::size_t none = m_plan.columns.size();
        const auto numberOf = [&](std::size_t column) {
            const std::string name = comparableName(m_plan.columns[column].header);
            return name.substr(name.find_last_not_of("0123456789") + 1);
        };
        const std::vector<std::size_t> items = columnsFor(ColumnUse::item);
        for (const std::size_t item : items) {
            m_pairs[item] = none;
        }
        for (const std::size_t count : columnsFor(ColumnUse::count)) {
            const auto own = std::ranges::min_element(items, {}, [&](std::size_t item) {
                return std::tuple(numberOf(item) != numberOf(count), item > count,
                                  item > count ? item - count : count - item);
            });
            if (own == items.end() || std::exchange(m_pairs[*own], count) != none) {
                return at(headerRow, count,
                          {.cause = "It is a count with no column of items to go with it.",
                           .cure = "Map it to something else."});
            }
        }
        return {};
    }

    Result<> planColumns()
    {
        const int headerRow = std::max(1, m_sheet.lines[m_plan.headerLine].number);
        const std::span<const Field> fields = m_before.fields();
        for (std::size_t index = 0; index < m_plan.columns.size(); ++index) {
            const auto& [header, target] = m_plan.columns[index];
            Column column{.index = index};
            if (const std::optional<std::size_t> field = indexOfKey(fields, target)) {
                column = {index,
                          {Kind::Field, target},
                          &fields[*field],
                          isNumeric(fields[*field].type) && hasDecimalCommas(index),
                          unitsToOne(fields[*field], header).value_or(0.0)};
            } else if (target == ColumnUse::own) {
                const bool isMarked = header.starts_with(ownKeyPrefix) && header != ownKeyPrefix;
                column = {index,
                          {Kind::Own, header.substr(isMarked ? ownKeyPrefix.size() : 0)},
                          nullptr,
                          hasDecimalCommas(index)};
            } else if (target != ColumnUse::key) {
                continue;
            }
            if (column.unitsToOne == 0.0) {
                return at(headerRow, index,
                          {.cause = "Its unit is not known.", .cure = "Give it in m, cm or mm."});
            }
            if (const auto twin = std::ranges::find(m_columns, column.stored, &Column::stored);
                twin != m_columns.end()) {
                return at(headerRow, index,
                          {.cause = fmt::format(R"(Columns {} ("{}") and {} could both be "{}".)",
                                                twin->index + 1, m_plan.columns[twin->index].header,
                                                index + 1, column.stored.name),
                           .cure = "Rename one, or map it to something else."});
            }
            m_columns.push_back(column);
        }
        m_keyColumns = columnsFor(ColumnUse::key);
        if (Result<> paired = pairCounts(headerRow); !paired) {
            return paired;
        }
        const bool hasTitles = std::ranges::count(m_columns, &fields.front(), &Column::field) > 0 &&
                               fields.front().type == FieldType::Text;
        if (m_mode == ImportMode::Merge && m_keyColumns.empty() && !hasTitles) {
            return at(headerRow, 0,
                      {.cause = "There is no column of keys to merge by.",
                       .cure = "Add one, or replace the rows."});
        }
        if (m_pairs.empty() && std::ranges::all_of(m_columns, [](const Column& column) {
                return column.stored.kind == Kind::Own;
            })) {
            return at(
                headerRow, 0,
                {.cause = fmt::format(
                     "No column is one that the {} table knows, so this may not be the header.",
                     keyOf(m_plan.table)),
                 .cure = fmt::format("Add a row of headers, or map a column to one of: {}.",
                                     fmt::join(targetsOf(m_plan.table), ", "))});
        }
        return {};
    }

    /// A sheet that would replace every row with nothing of use is the wrong file, or the wrong
    /// table.
    [[nodiscard]] Result<> refuseWiping() const
    {
        if (m_rows.empty() && !m_before.rows.empty()) {
            return Error{.cause = "It has a header, and no rows.",
                         .cure = "To empty the table, delete its rows in the editor."};
        }
        const bool keepsARow =
            !m_keyColumns.empty() && std::ranges::any_of(m_seen, [&](const auto& row) {
                return m_oldRows.contains(m_rows[row.second.first].key);
            });
        if (keepsARow || m_before.rows.empty() || m_mode == ImportMode::Merge) {
            return {};
        }
        const bool hasFields =
            !m_pairs.empty() ||
            std::ranges::count(m_columns, nullptr, &Column::field) < std::ssize(m_columns);
        if (!m_plan.likelierTable && (hasFields || m_columns.size() == 1)) {
            return {};
        }
        const std::string table = keyOf(m_plan.table);
        return Error{.cause = fmt::format(
                         "It would replace every row of the {} table, and {}.", table,
                         m_plan.likelierTable ? fmt::format("its columns are those of the {} table",
                                                            keyOf(*m_plan.likelierTable))
                                              : "has none of that table's columns"),
                     .cure = "Choose the table that it is for, map its columns, or merge it."};
    }

    /// With no column of keys it is made from the title, or else from the row's place.
    std::string keyIn(const Sheet::Line& line)
    {
        if (!m_keyColumns.empty()) {
            const std::string& written = cellAt(line, m_keyColumns.front());
            return written.empty() || m_oldKeys.contains(caseFolded(written)) ? written
                                                                              : asAssetKey(written);
        }
        const auto title = std::ranges::find(m_columns, &m_before.fields().front(), &Column::field);
        if (title == m_columns.end() || title->field->type != FieldType::Text) {
            return fmt::format("{}-{}", rowNounOf(m_plan.table), m_rows.size() + 1);
        }
        const std::string text =
            plainTextFor(*title->field, cellAt(line, title->index)).value_or("");
        return text.empty() ? text : asAssetKey(lowerCase(text));
    }

    /// Two keys that differ only in case are one, unless the table already has both.
    [[nodiscard]] std::string identityOf(const std::string& key) const
    {
        return m_oldRows.contains(key) ? key : caseFolded(key);
    }

    /// Where needs are listed one to a row, a request goes on under the same key, or under no key
    /// and no title.
    [[nodiscard]] bool continues(const Sheet::Line& line, const Sheet::Line& first) const
    {
        const auto isAsFirst = [&](const std::string& target) {
            return std::ranges::all_of(columnsFor(target), [&](std::size_t column) {
                return cellAt(line, column).empty() ||
                       cellAt(line, column) == cellAt(first, column);
            });
        };
        return !m_pairs.empty() && isAsFirst(ColumnUse::key) && isAsFirst("title");
    }

    [[nodiscard]] Result<> refuseBadCells(const Sheet::Line& line) const
    {
        for (auto fault = m_sheet.faults.lower_bound({line.number, 0});
             fault != m_sheet.faults.end() && fault->first.first == line.number; ++fault) {
            const std::size_t column = fault->first.second;
            if (column >= m_plan.columns.size() ||
                m_plan.columns[column].target != ColumnUse::skip) {
                return at(line.number, column,
                          {.cause = fault->second,
                           .cure = "Put it right in a spreadsheet and save it again, or leave that "
                                   "column out."});
            }
        }

        if (line.cells.size() > m_plan.columns.size()) {
            return at(
                line.number, line.cells.size() - 1,
                {.cause = fmt::format("\"{}\" is beyond the last header.", line.cells.back()),
                 .cure = m_sheet.name.empty()
                             ? "Give that column a header, or put quotation marks round a cell "
                               "that has a separator in it."
                             : "Give each column a header of its own, in one row."});
        }
        return {};
    }

    Result<> readLine(const Sheet::Line& line)
    {
        if (Result<> sound = refuseBadCells(line); !sound) {
            return sound;
        }
        // A key that the table has keeps its spelling, and so its uses.
        std::string key = keyIn(line);
        if (!m_oldRows.contains(key) && m_oldKeys.contains(caseFolded(key))) {
            key = m_oldKeys.at(caseFolded(key));
        }
        const auto old = m_oldRows.find(key);
        const std::size_t keyColumn = m_keyColumns.empty() ? 0 : m_keyColumns.front();
        if (&line == &m_lines.back() && isTotal(line) && old == m_oldRows.end()) {
            return at(line.number, 0,
                      {.cause = "The last row looks like a sum of the others.",
                       .cure = "Delete it or, if it is a row like the rest, move it up."});
        }
        const auto earlier =
            m_seen.find(identityOf(key.empty() && !m_rows.empty() ? m_rows.back().key : key));
        if (earlier != m_seen.end() && continues(line, *earlier->second.second)) {
            const Result<> read = readInto(m_rows[earlier->second.first], line, true);
            return read ? readPairs(m_rows[earlier->second.first], line) : read;
        }
        if (key.empty()) {
            return at(line.number, keyColumn,
                      {.cause = "The row has no key.", .cure = "Give it one, or delete the row."});
        }
        if (earlier != m_seen.end()) {
            return at(line.number, keyColumn,
                      {.cause = fmt::format("Row {} has the key \"{}\" too.",
                                            earlier->second.second->number, key),
                       .cure = "Change one of them."});
        }
        m_seen[identityOf(key)] = {m_rows.size(), &line};
        Row& row =
            m_rows.emplace_back(old != m_oldRows.end() ? *old->second : m_before.newRow(key));
        if (!m_keyColumns.empty() && caseFolded(key) != caseFolded(cellAt(line, keyColumn))) {
            keepWrittenKey(row, cellAt(line, keyColumn));
        }
        const bool givesNeeds = std::ranges::any_of(m_pairs, [&](const auto& pair) {
            return m_mode == ImportMode::Replace || !cellAt(line, pair.first).empty() ||
                   !cellAt(line, pair.second).empty();
        });
        if (givesNeeds) {
            std::get<Request>(row.contents).needs.clear();
        }
        const Result<> read = readInto(row, line, false);
        return read && givesNeeds ? readPairs(row, line) : read;
    }

    /// What a key could not hold lives on in the title, unless a column gives that.
    void keepWrittenKey(Row& row, const std::string& written)
    {
        if (m_rewrittenKeys++ == 0) {
            m_notes.push_back(fmt::format(
                R"(A key has only letters, digits, hyphens and underscores, so "{}" is now "{}".)",
                written, row.key));
        }
        if (row.title() == row.key && m_before.fields().front().type == FieldType::Text) {
            describe(row).write(row, 0, written);
        }
    }

    Result<> readInto(Row& row, const Sheet::Line& line, bool isContinued)
    {
        for (const Column& column : m_columns) {
            const std::string& cell = cellAt(line, column.index);
            if (column.stored.kind == Kind::Key ||
                ((isContinued || m_mode == ImportMode::Merge) && cell.empty())) {
                continue;
            }
            const std::string before = isContinued ? cellText(row, column.stored) : "";
            if (const Result<> read = readCell(row, column, cell); !read) {
                return at(line.number, column.index, read.error());
            }
            if (!before.empty() && before != cellText(row, column.stored)) {
                return at(line.number, column.index,
                          {.cause = fmt::format(R"(An earlier row of "{}" has "{}" here.)", row.key,
                                                before),
                           .cure = "Make them agree, or leave this one empty."});
            }
        }
        return {};
    }

    static Result<> readCell(Row& row, const Column& column, std::string cell)
    {
        cell = column.hasDecimalCommas ? withDecimalPoint(cell) : cell;
        if (column.field == nullptr) {
            return setCellText(row, column.stored, cell);
        }
        double units = column.unitsToOne;
        if (column.field->unit == "m" && (cell.ends_with("cm") || cell.ends_with("mm"))) {
            units = cell.ends_with("cm") ? 100.0 : 1000.0;
            cell.resize(cell.size() - 2);
        }
        if (const std::optional<double> percent =
                isNumeric(column.field->type) && cell.ends_with('%')
                    ? parseNumber(cell.substr(0, cell.size() - 1))
                    : std::nullopt) {
            cell = fmt::format("{:.12g}", *percent / 100.0);
        }
        if (const std::optional<double> number = units != 1.0 ? parseNumber(cell) : std::nullopt) {
            cell = fmt::format("{:.12g}", *number / units);
        }
        const Result<std::string> text = plainTextFor(*column.field, cell);
        return text ? setCellText(row, column.stored, *text) : text.error();
    }

    /// An item and its count. What the file does not give is as the request had it.
    [[nodiscard]] std::pair<std::string, std::string>
    pairIn(const Sheet::Line& line, std::size_t itemColumn, const Row& row) const
    {
        const std::size_t countColumn = m_pairs.at(itemColumn);
        std::string item = cellAt(line, itemColumn);
        const std::string& count = cellAt(line, countColumn);
        const auto old = m_oldRows.find(row.key);
        if (old == m_oldRows.end() ||
            (m_mode == ImportMode::Replace && countColumn < m_plan.columns.size())) {
            return {item, count};
        }
        const auto& needs = std::get<Request>(old->second->contents).needs;
        const auto isGiven = [&](const std::string& key) {
            return std::ranges::any_of(
                m_pairs, [&](const auto& pair) { return cellAt(line, pair.first) == key; });
        };
        const auto place =
            static_cast<std::size_t>(std::distance(m_pairs.begin(), m_pairs.find(itemColumn)));
        if (item.empty() && m_mode == ImportMode::Merge && place < needs.size() &&
            &line == m_seen.at(identityOf(row.key)).second && !isGiven(needs[place].item)) {
            item = needs[place].item;
        }
        const auto need =
            std::ranges::find_if(needs, [&](const auto& one) { return one.item == item; });
        return {item, count.empty() && need != needs.end() ? std::to_string(need->count) : count};
    }

    Result<> readPairs(Row& row, const Sheet::Line& line) const
    {
        for (const auto& [itemColumn, countColumn] : m_pairs) {
            const auto [item, written] = pairIn(line, itemColumn, row);
            const bool isNone = item.empty() || item == "None";
            if (isNone && (written.empty() || written == "0")) {
                continue;
            }
            if (isNone) {
                return at(line.number, countColumn,
                          {.cause = "It is a count of no item.", .cure = "Give the item."});
            }
            const Field countField{
                .type = FieldType::Whole,
                .range =
                    std::ranges::find(m_before.fields(), FieldType::Needs, &Field::type)->range};
            const Result<Value> count = parseValue(countField, written.empty() ? "1" : written);
            if (!count) {
                return at(line.number, countColumn, count.error());
            }
            std::get<Request>(row.contents)
                .needs.push_back({asAssetKey(item), std::get<int>(*count)});
        }
        return {};
    }

    TableImport finish()
    {
        TableImport done{.table = {.rules = m_before.rules, .unknownKeys = m_before.unknownKeys},
                         .rowsRead = m_rows.size(),
                         .notes = m_notes};
        done.table.ownColumns = m_before.ownColumns;
        if (m_mode == ImportMode::Merge) {
            done.table = m_before;
        }
        for (Row& row : m_rows) {
            const auto old = m_oldRows.find(row.key);
            const bool isNew = old == m_oldRows.end();
            done.added += isNew ? 1 : 0;
            done.changed += !isNew && *old->second != row ? 1 : 0;
            if (isNew || m_mode == ImportMode::Replace) {
                done.table.rows.push_back(std::move(row));
            } else {
                done.table.rows[static_cast<std::size_t>(old->second - m_before.rows.data())] =
                    std::move(row);
            }
        }
        done.removed = m_before.rows.size() + done.added - done.table.rows.size();
        for (const Column& column : m_columns) {
            if (column.stored.kind == Kind::Own &&
                std::ranges::count(done.table.ownColumns, column.stored.name) == 0) {
                done.table.ownColumns.push_back(column.stored.name);
            }
        }
        if (m_plan.headerLine > 0) {
            done.notes.push_back(
                fmt::format("The header is row {}, and what is above it is left out.",
                            m_sheet.lines[m_plan.headerLine].number));
        }
        if (!m_plan.skippedRows.empty()) {
            constexpr std::size_t mostNamed = 20;
            std::vector<std::string> rows;
            for (const Sheet::Line& line : m_lines) {
                if (m_plan.skippedRows.contains(line.number) && rows.size() < mostNamed) {
                    rows.push_back(fmt::format("{} ({:.20})", line.number, line.cells.front()));
                }
            }
            done.notes.push_back(
                fmt::format("These rows were passed over: {}{}.", fmt::join(rows, ", "),
                            m_plan.skippedRows.size() > mostNamed ? " and more" : ""));
        }
        return done;
    }

    const Table& m_before;
    const Sheet& m_sheet;
    const ColumnPlan& m_plan;
    std::span<const Sheet::Line> m_lines;
    ImportMode m_mode;
    std::unordered_map<std::string, const Row*> m_oldRows;
    std::unordered_map<std::string, std::string> m_oldKeys; ///< From lower case to their spelling.

    std::vector<Column> m_columns;
    std::vector<std::size_t> m_keyColumns;      ///< One or none.
    std::map<std::size_t, std::size_t> m_pairs; ///< For each column of items, that of their counts.

    std::vector<Row> m_rows;
    std::unordered_map<std::string, std::pair<std::size_t, const Sheet::Line*>>
        m_seen; ///< Each key's row, here and in the sheet.
    std::vector<std::string> m_notes;
    int m_rewrittenKeys = 0;
};

} // namespace

std::string TableImport::summary() const
{
    return fmt::format("{} row{}: {} added, {} changed, {} removed", rowsRead,
                       rowsRead == 1 ? "" : "s", added, changed, removed);
}

Result<TableImport> importSheet(const Table& table, const Sheet& sheet, const ColumnPlan& plan,
                                ImportMode mode)
{
    return Importer(table, sheet, plan, mode).run();
}

std::vector<std::string> usesLostBy(const Project& project, const Table& after)
{
    std::set<std::string_view> kept;
    for (const Row& row : after.rows) {
        kept.insert(row.key);
    }
    const std::vector<Row>& before = project.table(after.kind()).rows;

    // Each search goes through the whole project, so halves with no use are passed over together.
    constexpr std::size_t mostNamed = 50;
    std::vector<std::string> uses;
    std::vector<std::pair<std::size_t, std::size_t>> ranges = {{0, before.size()}};
    while (!ranges.empty() && uses.size() < mostNamed) {
        const auto [first, end] = ranges.back();
        ranges.pop_back();
        RowIndices rows;
        for (std::size_t index = first; index < end; ++index) {
            if (!kept.contains(before[index].key)) {
                rows.insert(index);
            }
        }
        const std::vector<std::string> own =
            rows.empty() ? std::vector<std::string>() : usesOfRows(project, after.kind(), rows);
        if (!own.empty() && rows.size() == 1) {
            uses.push_back(
                fmt::format("\"{}\" ({})", before[*rows.begin()].key, fmt::join(own, ", ")));
        } else if (!own.empty()) {
            ranges.insert(ranges.end(), {{(first + end) / 2, end}, {first, (first + end) / 2}});
        }
    }
    return uses;
}

} // namespace slimewright
