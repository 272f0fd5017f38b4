#include "widgets/panels/table/table_columns.h"

#include "widgets/controls/basic/messages.h"

#include <QStringList>

namespace slimewright {
namespace {

TableColumn figureColumn(TableColumn::Figure figure, const QString& title, int letters,
                         const QString& help)
{
    return {.title = title, .help = help, .figure = figure, .letters = letters};
}

std::vector<TableColumn> figuresOf(TableKind kind)
{
    switch (kind) {
    case TableKind::Items:
        return {figureColumn(TableColumn::Figure::Supply, "Supply", 6,
                             "How many are placed in the levels."),
                figureColumn(TableColumn::Figure::Demand, "Demand", 7,
                             "How many the requests need together."),
                figureColumn(TableColumn::Figure::HintCamera, "Hint camera", 14,
                             "That of a unique item.")};
    case TableKind::Requests:
        return {
            figureColumn(TableColumn::Figure::Points, "Points", 6, "What finishing it is worth."),
            figureColumn(TableColumn::Figure::Difficulty, "Difficulty", 15,
                         "How far the bot goes from the requester to fetch each need and come "
                         "back, and its hardest move."),
            figureColumn(TableColumn::Figure::NearestSupply, "Supply at", 8,
                         "From the requester to the nearest supply of its farthest need, in a "
                         "straight line.")};
    case TableKind::Chasers:
    case TableKind::PowerUps:
        return {};
    case TableKind::Capacity:
        break;
    }
    return {figureColumn(TableColumn::Figure::TotalPoints, "At points", 7,
                         "All the points that it takes to get here."),
            figureColumn(TableColumn::Figure::TotalSlots, "Capacity", 7,
                         "The slots that there then are.")};
}

int lettersFor(const Field& field)
{
    static const std::map<std::string, int> widths = {
        {"name", 14},      {"icon", 17},  {"colour", 13}, {"title", 16},
        {"requester", 12}, {"needs", 20}, {"text", 22},   {"effect", 13}};
    const auto width = widths.find(field.key);
    return width == widths.end() ? 6 : width->second;
}

TableFigures::Cell countCell(std::int64_t count)
{
    return {QString::number(count), static_cast<double>(count)};
}

QString metres(double distance)
{
    return QString("%1 m").arg(distance, 0, 'f', 1);
}

} // namespace

std::vector<TableColumn> columnsOf(const Table& table)
{
    std::vector<TableColumn> columns;
    for (const StoredColumn& stored : storedColumnsOf(table)) {
        TableColumn column{
            .title = toQt(stored.name), .help = "A column of the game's own.", .stored = stored};
        if (stored.kind == StoredColumn::Kind::Key) {
            column = {"Key",
                      "What the row is known by. If it is changed, every use of it follows.",
                      stored,
                      nullptr,
                      TableColumn::Figure::None,
                      table.kind() == TableKind::Capacity ? 7 : 13};
        } else if (stored.kind == StoredColumn::Kind::Field) {
            const Field& field = *std::ranges::find(table.fields(), stored.name, &Field::key);
            column = {toQt(field.label + (field.unit.empty() ? "" : " (" + field.unit + ")")),
                      toQt(field.help),
                      stored,
                      &field,
                      TableColumn::Figure::None,
                      lettersFor(field)};
        }
        columns.push_back(column);
    }
    const std::vector<TableColumn> figures = figuresOf(table.kind());
    columns.insert(columns.begin() + std::ssize(table.fields()) + 1, figures.begin(),
                   figures.end());
    return columns;
}

TableFigures::TableFigures(const Project& project, const RequestRoutes& routes)
    : m_project(project)
    , m_routes(routes)
    , m_census(project)
    , m_points(project.tables)
{
    const Table& capacity = project.table(TableKind::Capacity);
    Progress total = CapacityLadder(capacity).start();
    for (const Row& row : capacity.rows) {
        total.capacity += row.step().gain;
        total.points += row.step().threshold;
        m_totals.push_back(total);
    }
}

TableFigures::Cell TableFigures::cellOf(TableColumn::Figure figure, const Table& table,
                                        std::size_t row) const
{
    const Row& own = table.rows.at(row);
    switch (figure) {
    case TableColumn::Figure::Supply:
        return supplyOf(own.key);
    case TableColumn::Figure::Demand:
        return countCell(m_census.demandFor(own.key));
    case TableColumn::Figure::HintCamera:
        if (const std::span<const Placement> cameras = m_census.hintCamerasOf(own.key);
            !cameras.empty()) {
            return {toQt(titleAt(m_project, cameras.front().address())), 2.0};
        }
        return own.item().isUnique ? Cell{"none", 1.0} : Cell{};
    case TableColumn::Figure::Points:
        return countCell(m_points.of(own.request()));
    case TableColumn::Figure::NearestSupply:
        return nearestSupplyOf(own.request());
    case TableColumn::Figure::Difficulty:
        return difficultyOf(own.key);
    case TableColumn::Figure::TotalPoints:
        return countCell(m_totals.at(row).points);
    case TableColumn::Figure::TotalSlots:
        return countCell(m_totals.at(row).capacity);
    case TableColumn::Figure::None:
        break;
    }
    return {};
}

TableFigures::Cell TableFigures::supplyOf(const std::string& item) const
{
    std::map<std::string, int> inLevel;
    for (const Placement& instance : m_census.instancesOf(item)) {
        ++inLevel[instance.level];
    }
    QStringList lines;
    for (const auto& [level, count] : inLevel) {
        lines.append(QString("%1 in %2").arg(count).arg(toQt(level)));
    }
    Cell cell = countCell(std::ssize(m_census.instancesOf(item)));
    cell.help = lines.join('\n');
    return cell;
}

TableFigures::Cell TableFigures::difficultyOf(const std::string& request) const
{
    const auto found = m_routes.find(request);
    if (found == m_routes.end()) {
        return {};
    }
    const auto& [length, hardestMove, details] = found->second;
    const QString distance = length ? QString("%1 m, ").arg(*length, 0, 'f', 0) : QString();
    return {distance + toQt(hardestMove), length.value_or(HUGE_VAL), toQt(details)};
}

TableFigures::Cell TableFigures::nearestSupplyOf(const Request& request) const
{
    double farthest = 0.0;
    QStringList lines;
    for (const auto& [item, toNearest, toEnough] : m_census.tripsOf(request)) {
        farthest = std::max(farthest, toNearest.value_or(HUGE_VAL));
        const QString enough = toEnough ? "enough within " + metres(*toEnough) : "too few";
        lines.append(toQt(item) + ": " +
                     (toNearest ? "nearest at " + metres(*toNearest) + ", " + enough
                                : "none in the requester's level"));
    }
    if (lines.isEmpty()) {
        return {};
    }
    return {std::isinf(farthest) ? "none" : metres(farthest), farthest, lines.join('\n')};
}

} // namespace slimewright
