#include "model/exchange/table/column_matching.h"

#include "model/edit/naming.h"
#include "model/exchange/table/column_names.h"
#include "model/exchange/table/unreal_text.h"
#include "model/project/own_columns.h"
#include "model/text/spelling.h"

#include <fmt/format.h>

#include <QRegularExpression>
#include <algorithm>
#include <functional>

namespace slimewright {
namespace {

bool mayRepeat(const std::string& target)
{
    return target == ColumnUse::own || target == ColumnUse::skip || target == ColumnUse::item ||
           target == ColumnUse::count;
}

/// How well a header names a target, from 0 for not at all.
int fitOf(TableKind table, const std::string& target, const std::string& header)
{
    if (header.starts_with(ownKeyPrefix) || target == ColumnUse::own || target == ColumnUse::skip) {
        return 0;
    }
    if (header == target || (target == ColumnUse::key && header == "---")) {
        return 3;
    }
    const std::string name = comparableName(header);
    if (name == target) {
        return 2;
    }
    const std::string noun = table == TableKind::Requests ? "quest" : rowNounOf(table);
    const bool isOwnId =
        target == ColumnUse::key && (name == noun + "id" || name == rowNounOf(table) + "id" ||
                                     name == rowNounOf(table) + "key");
    return isOwnId || isNameFor(target, header) ? 1 : 0;
}

int knownHeadersIn(const Sheet::Line& line, TableKind table, std::span<const std::string> chosen)
{
    const std::vector<std::string> targets = targetsOf(table);
    return static_cast<int>(std::ranges::count_if(line.cells, [&](const std::string& cell) {
        return std::ranges::count(chosen, comparableName(cell)) > 0 ||
               std::ranges::any_of(targets, [&](const std::string& target) {
                   return fitOf(table, target, cell) > 0;
               });
    }));
}

/// Of the first lines, that with the most known names. A title may be one such name by itself, so
/// of those that tie it is the first with more than one cell.
std::size_t headerLineOf(const Sheet& sheet, TableKind table, std::span<const std::string> chosen)
{
    constexpr std::size_t deepest = 25;
    const std::span<const Sheet::Line> lines =
        std::span(sheet.lines).first(std::min(deepest, sheet.lines.size()));
    const auto best = std::ranges::max_element(lines, {}, [&](const Sheet::Line& line) {
        return std::pair(knownHeadersIn(line, table, chosen), line.cells.size() > 1);
    });
    return static_cast<std::size_t>(best - lines.begin());
}

/// Many pipelines put a row of types under the header.
bool isRowOfTypes(const Sheet::Line& line)
{
    static const QRegularExpression type(
        R"((?i)^(|(u?int|float|double|long|short|byte)\d*|integer|number|f?string|str|f?text|fname|bool|boolean|enum|colou?r|(list|array|map)<.*>)(\[\])?$)");
    // The key "string" with the name "String" is an item.
    const bool isKeyAndName = line.cells.size() > 1 && line.cells[0] != line.cells[1] &&
                              lowerCase(line.cells[0]) == lowerCase(line.cells[1]);
    return line.cells.size() > 1 && !isKeyAndName &&
           std::ranges::all_of(line.cells, [](const std::string& cell) {
               return type.match(QString::fromStdString(cell)).hasMatch();
           });
}

/// A key such as "#1", with values beside it, is no comment. Nor is a name such as "# 1 Fan".
bool isComment(const Sheet::Line& line, const ColumnPlan& plan)
{
    for (std::size_t column = 1; column < std::min(plan.columns.size(), line.cells.size());
         ++column) {
        const std::string& cell = line.cells[column];
        if (plan.columns[column].target == ColumnUse::key && !cell.empty() &&
            cell == asAssetKey(cell)) {
            return false;
        }
    }
    const std::string& first = line.cells.front();
    return first.starts_with("//") || first.starts_with("# ") || first.starts_with("##") ||
           (first.starts_with('#') && line.cells.size() == 1);
}

std::set<int> rowsToSkip(const Sheet& sheet, const ColumnPlan& plan)
{
    std::set<int> rows;
    bool isUnderHeader = true;
    for (const Sheet::Line& line : std::span(sheet.lines).subspan(plan.headerLine + 1)) {
        if (isComment(line, plan) || (line.isBanner && line.cells.size() == 1) ||
            (std::exchange(isUnderHeader, false) && isRowOfTypes(line))) {
            rows.insert(line.number);
        }
    }
    return rows;
}

class Matcher {
public:
    Matcher(const Sheet& sheet, TableKind table, std::size_t headerLine)
        : m_rows(std::span(sheet.lines).subspan(headerLine + 1))
        , m_headers(sheet.lines.at(headerLine).cells)
        , m_plan{table, headerLine}
    {
        for (std::size_t column = 0; column < m_headers.size(); ++column) {
            const bool isBare = m_headers[column].empty();
            const bool isUnused = isBare && allCells(column, &std::string::empty);
            m_plan.columns.push_back(
                {isBare ? fmt::format("Column {}", column + 1) : m_headers[column],
                 isUnused ? ColumnUse::skip : ""});
        }
    }

    Result<> choose(const std::string& header, const std::string& target)
    {
        const std::vector<std::string> targets = targetsOf(m_plan.table);
        if (std::ranges::count(targets, target) == 0) {
            return Error{.cause = fmt::format(R"(The {} table has no field "{}".)",
                                              keyOf(m_plan.table), target),
                         .cure = suggestChoice(target, targets)};
        }
        auto column = std::ranges::find(m_plan.columns, header, &ColumnUse::header);
        if (column == m_plan.columns.end()) {
            column =
                std::ranges::find(m_plan.columns, comparableName(header),
                                  [](const ColumnUse& use) { return comparableName(use.header); });
        }
        if (column == m_plan.columns.end()) {
            return Error{.cause = fmt::format("It has no column \"{}\".", header),
                         .cure = suggestChoice(header, m_headers)};
        }
        column->target = target;
        return {};
    }

    ColumnPlan finish()
    {
        const auto first = std::ranges::find_if(
            m_plan.columns, [](const ColumnUse& use) { return use.target != ColumnUse::skip; });
        const auto firstIndex = static_cast<std::size_t>(first - m_plan.columns.begin());
        const auto makeFirstTheKey = [&](bool isLikely) {
            if (isLikely && first->target.empty() && !isTaken(ColumnUse::key)) {
                first->target = ColumnUse::key;
            }
        };
        if (first != m_plan.columns.end()) {
            // Unreal's first column is the row's name, whatever its header.
            makeFirstTheKey(m_headers[firstIndex].empty());
            matchByName(ColumnUse::key);
            makeFirstTheKey(comparableName(first->header) == "name");
            for (const std::string& target : targetsOf(m_plan.table)) {
                matchByName(target);
            }
            matchNeedsByContents();
            makeFirstTheKey(std::ranges::any_of(
                m_plan.columns, [](const ColumnUse& use) { return !use.target.empty(); }));
        }
        for (ColumnUse& use : m_plan.columns) {
            // A count with no item is something else, such as a reward.
            const bool isStray = use.target == ColumnUse::count && !isTaken(ColumnUse::item);
            use.target = use.target.empty() || isStray ? ColumnUse::own : use.target;
        }
        return m_plan;
    }

private:
    [[nodiscard]] bool isTaken(const std::string& target) const
    {
        return std::ranges::count(m_plan.columns, target, &ColumnUse::target) > 0;
    }

    [[nodiscard]] bool allCells(std::size_t column,
                                const std::function<bool(const std::string&)>& test) const
    {
        return std::ranges::all_of(m_rows, [&](const Sheet::Line& row) {
            return column >= row.cells.size() || test(row.cells[column]);
        });
    }

    /// All the columns that fit best get it. If that is two, the import asks which is meant.
    void matchByName(const std::string& target)
    {
        const auto fit = [&](const ColumnUse& use) {
            return use.target.empty() ? fitOf(m_plan.table, target, use.header) : 0;
        };
        const int best = fit(std::ranges::max(m_plan.columns, {}, fit));
        if (best == 0 || (isTaken(target) && !mayRepeat(target))) {
            return;
        }
        for (ColumnUse& use : m_plan.columns) {
            if (fit(use) >= (mayRepeat(target) ? 1 : best)) {
                use.target = target;
            }
        }
    }

    void matchNeedsByContents()
    {
        for (std::size_t column = 0;
             m_plan.table == TableKind::Requests && column < m_headers.size(); ++column) {
            const bool isFree = m_plan.columns[column].target.empty() &&
                                !m_headers[column].starts_with(ownKeyPrefix);
            if (isFree && !isTaken("needs") && !isTaken(ColumnUse::item) &&
                !allCells(column, &std::string::empty) &&
                allCells(column, [](const std::string& cell) {
                    return cell.empty() || isListOfNeeds(cell);
                })) {
                m_plan.columns[column].target = "needs";
            }
        }
    }

    std::span<const Sheet::Line> m_rows;
    const std::vector<std::string>& m_headers;
    ColumnPlan m_plan;
};

} // namespace

std::vector<std::string> targetsOf(TableKind table)
{
    std::vector<std::string> targets = {ColumnUse::key};
    std::ranges::transform(Table::of(table).fields(), std::back_inserter(targets), &Field::key);
    if (table == TableKind::Requests) {
        targets.insert(targets.end(), {ColumnUse::item, ColumnUse::count});
    }
    targets.insert(targets.end(), {ColumnUse::own, ColumnUse::skip});
    return targets;
}

Result<ColumnPlan> matchColumns(const Sheet& sheet, TableKind table,
                                std::span<const std::string> choices)
{
    std::vector<std::string> chosen;
    for (const std::string& choice : choices) {
        if (choice.find('=') == std::string::npos) {
            return Error{.cause = fmt::format("\"{}\" does not say what the column is.", choice),
                         .cure = "Write COLUMN=FIELD, such as Weight=size."};
        }
        chosen.push_back(comparableName(choice.substr(0, choice.rfind('='))));
    }
    std::erase(chosen, "");
    Matcher matcher(sheet, table, headerLineOf(sheet, table, chosen));
    for (const std::string& choice : choices) {
        const std::size_t sign = choice.rfind('=');
        if (Result<> made =
                matcher.choose(choice.substr(0, sign), lowerCase(choice.substr(sign + 1)));
            !made) {
            made.error().file = sheet.file;
            return made.error();
        }
    }
    ColumnPlan plan = matcher.finish();
    plan.skippedRows = rowsToSkip(sheet, plan);
    const auto knownTo = [&](TableKind kind) {
        return knownHeadersIn(sheet.lines[plan.headerLine], kind, {});
    };
    // A game's items may well have a price and a kind of their own, as power-ups do.
    const int lead = table == TableKind::Items ? 3 : 1;
    if (const TableKind best = std::ranges::max(allTableKinds, {}, knownTo);
        choices.empty() && knownTo(best) >= knownTo(table) + lead) {
        plan.likelierTable = best;
    }
    return plan;
}

Result<std::set<int>> parseRowNumbers(const std::string& text)
{
    std::set<int> rows;
    for (const QString& word :
         QString::fromStdString(text).split(QRegularExpression("[,\\s]+"), Qt::SkipEmptyParts)) {
        if (word.toInt() > 0) {
            rows.insert(word.toInt());
        } else if (word != "none") {
            return Error{.cause = fmt::format("\"{}\" is not a row's number.", word.toStdString()),
                         .cure = "Write such as 2,3, or none."};
        }
    }
    return rows;
}

std::vector<std::size_t> likeliestSheets(std::span<const Sheet> sheets, TableKind table)
{
    std::map<std::pair<bool, int>, std::vector<std::size_t>> byFit;
    for (std::size_t index = 0; index < sheets.size(); ++index) {
        const Sheet& sheet = sheets[index];
        byFit[{comparableName(sheet.name) == keyOf(table),
               knownHeadersIn(sheet.lines.at(headerLineOf(sheet, table, {})), table, {})}]
            .push_back(index);
    }
    return byFit.rbegin()->second;
}

} // namespace slimewright
