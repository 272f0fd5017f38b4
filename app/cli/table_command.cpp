#include "app/cli/command.h"
#include "model/edit/table_cells.h"
#include "model/exchange/table/table_export.h"
#include "model/format/disk_file.h"
#include "model/format/record_json.h"
#include "model/rules/census.h"
#include "model/rules/request_points.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace slimewright::cli {
namespace {

Json jsonOf(const Project& project, const Table& table)
{
    const Census census(project);
    const RequestPoints points(project.tables);
    Json rows = Json::array();
    for (const Row& row : table.rows) {
        Json json = writeRecord(row, {{"key", row.key}});
        if (table.kind() == TableKind::Items) {
            json["supply"] = census.instancesOf(row.key).size();
            json["demand"] = census.demandFor(row.key);
        } else if (table.kind() == TableKind::Requests) {
            json["needs"] = Json::array();
            for (const Need& need : row.request().needs) {
                json["needs"].push_back({{"item", need.item}, {"count", need.count}});
            }
            json["points"] = points.of(row.request());
        }
        rows.push_back(std::move(json));
    }
    return {{"rows", std::move(rows)}};
}

/// Each column is as wide as its widest cell, within reason.
std::string textOf(const Table& table)
{
    constexpr std::size_t widest = 40;
    std::vector<std::string> lines(table.rows.size() + 1);
    for (const StoredColumn& column : storedColumnsOf(table)) {
        std::vector<std::string> cells = {column.name};
        for (const Row& row : table.rows) {
            std::ranges::replace(cells.emplace_back(cellText(row, column)), '\n', ' ');
        }
        const std::size_t width =
            std::min(widest, std::ranges::max(cells, {}, &std::string::size).size());
        for (std::size_t line = 0; line < lines.size(); ++line) {
            lines[line] += fmt::format("{:<{}}  ", cells[line], width);
        }
    }
    for (std::string& line : lines) {
        line.erase(line.find_last_not_of(' ') + 1);
    }
    return fmt::format("{}\n", fmt::join(lines, "\n"));
}

class TableCommand final : public Command {
public:
    TableCommand()
        : Command("table", "Prints one of the tables, or writes it as CSV")
    {
    }

    std::vector<Argument> arguments() override
    {
        return {
            projectArgument(m_project),
            {"TABLE", &m_table, "Which table: items, requests, capacity, chasers or power-ups",
             true},
            {"--out", &m_out, "A CSV file to write, which Excel opens and `import table` reads"}};
    }

    Report run() override
    {
        const Result<StoredProject> stored = openWithTable(m_project, m_table);
        if (!stored) {
            return failure(stored.error());
        }
        const Table& table = stored->project.tables.at(m_table);
        if (m_out.empty()) {
            return {.text = textOf(table), .json = jsonOf(stored->project, table)};
        }
        if (const Result<> written = replaceFile(m_out, csvOf(table)); !written) {
            return failure(written.error());
        }
        return {.text = m_out + "\n", .json = jsonOf(stored->project, table)};
    }

private:
    std::string m_project;
    std::string m_table;
    std::string m_out;
};

} // namespace

std::unique_ptr<Command> makeTableCommand()
{
    return std::make_unique<TableCommand>();
}

} // namespace slimewright::cli
