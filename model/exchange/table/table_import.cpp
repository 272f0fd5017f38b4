#include "model/exchange/table/table_import.h"

#include "model/edit/naming.h"
#include "model/edit/table_cells.h"
#include "model/exchange/table/unreal_text.h"
#include "model/field/value_text.h"
#include "model/project/own_columns.h"
#include "model/text/spelling.h"

#include <fmt/format.h>

#include <algorithm>

namespace slimewright {
namespace {

using Kind = StoredColumn::Kind;

const std::string& cellAt(const Sheet::Line& line, std::size_t column)
{
    static const std::string none;
    return column < line.cells.size() ? line.cells[column] : none;
}

/// "1.000" and "1,000" are each a thousand to some and one to others.
bool isAmbiguousWhole(const std::string& text)
{
    constexpr std::size_t group = 3;
    const std::size_t mark = text.find_first_of(".,");
    return mark != std::string::npos && mark <= group && text.size() == mark + 1 + group &&
           parseNumber(text);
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
        }
    }

    Result<TableImport> run()
    {
        Result<> done = planColumns();
        for (auto line = m_lines.begin(); done && line != m_lines.end(); ++line) {
            // Tables that were joined end to end have their header again.
            if (line->cells != m_sheet.lines[m_plan.headerLine].cells) {
                done = readLine(*line);
            }
        }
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
        return m_sheet.hasDecimalCommas &&
               std::ranges::all_of(m_lines, [&](const Sheet::Line& line) {
                   const std::string& cell = cellAt(line, column);
                   return cell.empty() ||
                          (parseNumber(cell) && cell.find('.') == std::string::npos);
               });
    }

    Result<> planColumns()
    {
        const int headerRow = std::max(1, m_sheet.lines[m_plan.headerLine].number);
        const std::span<const Field> fields = m_before.fields();
        for (std::size_t index = 0; index < m_plan.columns.size(); ++index) {
            const auto& [header, target] = m_plan.columns[index];
            Column column{.index = index};
            if (const std::optional<std::size_t> field = indexOfKey(fields, target)) {
                column = {index, {Kind::Field, target}, &fields[*field]};
            } else if (target == ColumnUse::own) {
                const bool isMarked = header.starts_with(ownKeyPrefix) && header != ownKeyPrefix;
                column = {index,
                          {Kind::Own, header.substr(isMarked ? ownKeyPrefix.size() : 0)},
                          nullptr,
                          hasDecimalCommas(index)};
            } else if (target != ColumnUse::key) {
                continue;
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
        m_itemColumns = columnsFor(ColumnUse::item);
        m_countColumns = columnsFor(ColumnUse::count);
        if (m_countColumns.size() > m_itemColumns.size()) {
            return at(headerRow, m_countColumns.back(),
                      {.cause = "It is a count with no column of items to go with it.",
                       .cure = "Map it to something else."});
        }
        if (m_itemColumns.empty() && std::ranges::all_of(m_columns, [](const Column& column) {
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

    /// With no column of keys it is made from the title, or else from the row's place.
    std::string keyIn(const Sheet::Line& line)
    {
        if (!m_keyColumns.empty()) {
            const std::string& written = cellAt(line, m_keyColumns.front());
            return written.empty() || m_oldRows.contains(written) ? written : asAssetKey(written);
        }
        const auto title = std::ranges::find(m_columns, &m_before.fields().front(), &Column::field);
        if (title == m_columns.end() || title->field->type != FieldType::Text) {
            return fmt::format("{}-{}", rowNounOf(m_plan.table), m_rows.size() + 1);
        }
        const std::string text =
            plainTextFor(*title->field, cellAt(line, title->index)).value_or("");
        return text.empty() ? text : asAssetKey(lowerCase(text));
    }

    Result<> readLine(const Sheet::Line& line)
    {
        if (line.cells.size() > m_plan.columns.size()) {
            return at(line.number, line.cells.size() - 1,
                      {.cause = fmt::format("\"{}\" is beyond the last header.", line.cells.back()),
                       .cure = "Give that column a header, or put quotation marks round a cell "
                               "that has a separator in it."});
        }
        const std::string key = keyIn(line);
        const std::size_t keyColumn = m_keyColumns.empty() ? 0 : m_keyColumns.front();
        // Where needs are listed one to a row, a request goes on under its key or under none.
        const auto earlier =
            m_seen.find(lowerCase(key.empty() && !m_rows.empty() ? m_rows.back().key : key));
        if (earlier != m_seen.end() && !m_itemColumns.empty()) {
            return readInto(m_rows[earlier->second.first], line, true);
        }
        if (key.empty()) {
            return at(line.number, keyColumn,
                      {.cause = "The row has no key.", .cure = "Give it one, or delete the row."});
        }
        if (earlier != m_seen.end()) {
            return at(line.number, keyColumn,
                      {.cause = fmt::format("Row {} has the key \"{}\" too.",
                                            earlier->second.second, key),
                       .cure = "Change one of them."});
        }
        m_seen[lowerCase(key)] = {m_rows.size(), line.number};
        const bool isUpdate = m_mode == ImportMode::Merge && m_oldRows.contains(key);
        Row& row = m_rows.emplace_back(isUpdate ? *m_oldRows.at(key) : m_before.newRow(key));
        if (!m_keyColumns.empty() && key != cellAt(line, keyColumn)) {
            keepWrittenKey(row, cellAt(line, keyColumn));
        }
        if (!m_itemColumns.empty()) {
            std::get<Request>(row.contents).needs.clear();
        }
        return readInto(row, line, false);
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
            if (column.stored.kind == Kind::Key || (isContinued && cell.empty())) {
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
        return readPairs(row, line);
    }

    static Result<> readCell(Row& row, const Column& column, std::string cell)
    {
        if (column.field == nullptr) {
            if (column.hasDecimalCommas) {
                std::ranges::replace(cell, ',', '.');
            }
            return setCellText(row, column.stored, cell);
        }
        if (column.field->type == FieldType::Whole && isAmbiguousWhole(cell)) {
            return Error{.cause = fmt::format("\"{}\" may or may not be in thousands.", cell),
                         .cure = "Write it with no separator."};
        }
        const Result<std::string> text = plainTextFor(*column.field, cell);
        return text ? setCellText(row, column.stored, *text) : text.error();
    }

    Result<> readPairs(Row& row, const Sheet::Line& line) const
    {
        for (std::size_t pair = 0; pair < m_itemColumns.size(); ++pair) {
            const std::string& item = cellAt(line, m_itemColumns[pair]);
            const std::size_t countColumn =
                pair < m_countColumns.size() ? m_countColumns[pair] : m_plan.columns.size();
            const std::string& written = cellAt(line, countColumn);
            const bool isNone = item.empty() || item == "None";
            if (isNone && (written.empty() || written == "0")) {
                continue;
            }
            const int count =
                written.empty() ? 1 : asWhole(parseNumber(written).value_or(0.0)).value_or(0);
            if (isNone || count < 1 || isAmbiguousWhole(written)) {
                return at(line.number, countColumn,
                          {.cause = fmt::format(
                               isNone ? fmt::runtime("There is no item for the count {}.")
                                      : fmt::runtime("\"{}\" is not a count."),
                               written),
                           .cure = "Give an item, and a whole number from 1 with no separator."});
            }
            std::get<Request>(row.contents).needs.push_back({asAssetKey(item), count});
        }
        return {};
    }

    TableImport finish()
    {
        TableImport done{.table = {.rules = m_before.rules, .unknownKeys = m_before.unknownKeys},
                         .rowsRead = m_rows.size(),
                         .notes = m_notes};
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
        return done;
    }

    const Table& m_before;
    const Sheet& m_sheet;
    const ColumnPlan& m_plan;
    std::span<const Sheet::Line> m_lines;
    ImportMode m_mode;
    std::unordered_map<std::string_view, const Row*> m_oldRows;

    std::vector<Column> m_columns;
    std::vector<std::size_t> m_keyColumns; ///< One or none.
    std::vector<std::size_t> m_itemColumns;
    std::vector<std::size_t> m_countColumns;

    std::vector<Row> m_rows;
    std::unordered_map<std::string, std::pair<std::size_t, int>>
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

} // namespace slimewright
