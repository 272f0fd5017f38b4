#include "app/editor/window/main_window.h"
#include "model/check/check_project.h"
#include "model/exchange/table/table_import.h"
#include "model/format/disk_file.h"
#include "tests/benchmarks/seconds_for.h"
#include "tests/support/quests.h"
#include "widgets/panels/table/table_view.h"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <QApplication>
#include <QTemporaryDir>

namespace slimewright {
namespace {

/// Items with every field, and six columns of the game's own.
std::string csvWith(std::int64_t rows)
{
    std::string text =
        "Id,DisplayName,Colour,Size,Unique,Price,Weight,Rarity,Tags,Sound,Flavour\r\n";
    for (std::int64_t row = 0; row < rows; ++row) {
        text += fmt::format("item{0},Item "
                            "{0},#{0:06x},0.{1},no,{0},{1}.5,Common,\"(Tag=\"\"A.B\"\")\",plop,"
                            "\"Soft, round and number {0}.\"\r\n",
                            row, 1 + row % 9);
    }
    return text;
}

Table importedFrom(const std::filesystem::path& file)
{
    const Sheet sheet = readSheets(file).value().front();
    return importSheet(Table::of(TableKind::Items), sheet,
                       matchColumns(sheet, TableKind::Items).value(), ImportMode::Replace)
        .value()
        .table;
}

struct TableFile {
    explicit TableFile(std::int64_t rows) { std::ignore = replaceFile(path, csvWith(rows)); }

    QTemporaryDir folder;
    std::filesystem::path path = folder.filePath("items.csv").toStdString();
};

/// From the file to the rows. The baseline only splits the same file into cells.
void importTable(benchmark::State& state)
{
    const TableFile file(state.range());
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(importedFrom(file.path));
    }
    state.counters["cells_only_ms"] =
        1e3 * secondsFor([&] { benchmark::DoNotOptimize(readSheets(file.path)); });
}

/// A cell is set in the whole editor, and the table is painted again. The check for problems that
/// follows a moment later is timed apart.
void editTableCell(benchmark::State& state)
{
    Market market;
    market.project.tables.at("items") = importedFrom(TableFile(state.range()).path);
    market.requester("Baker", {}).place("item1", {}).request("pie", "Baker", "item1").step(2, 1);
    Document document;
    PlayController play(document);
    MainWindow window(document, play);
    document.openUntitled(market.project);
    window.present("Tables");
    QApplication::processEvents();
    TableView& view = *window.findChild<TableView*>("itemsTable");
    view.setFocus();
    view.goTo(static_cast<int>(state.range() / 2), static_cast<int>(state.range(1)));

    int count = 0;
    while (state.KeepRunning()) {
        view.enter(view.currentIndex(), QString("new%1").arg(++count));
        view.viewport()->repaint();
    }
    state.SetLabel(state.range(1) == 0 ? "key" : "name");
    state.counters["check_ms"] =
        1e3 * secondsFor([&] { benchmark::DoNotOptimize(checkProject(document.project())); });
}

/// The slime goes round and round, with nothing and with 500 items of ten sizes, in turn.
void tickWithHeldItems(benchmark::State& state)
{
    constexpr int types = 10;
    constexpr int ticks = 600;
    Market market;
    market.rules().startSlots = types;
    LevelSimulation empty = market.play(true);
    for (int type = 0; type < types; ++type) {
        market.type(std::to_string(type), 0.1 + 0.04 * type)
            .place(std::to_string(type), {}, 500 / types);
    }
    LevelSimulation laden = market.play(true);
    const auto secondsOf = [](LevelSimulation& simulation) {
        return secondsFor([&] {
            for (int tick = 0; tick < ticks; ++tick) {
                simulation.step({.moveX = std::cos(0.03 * tick), .moveZ = std::sin(0.03 * tick)});
                benchmark::DoNotOptimize(simulation.frame());
            }
        });
    };
    double withNone = 0.0;
    double withAll = 0.0;
    while (state.KeepRunning()) {
        withNone += secondsOf(empty);
        withAll += secondsOf(laden);
    }
    state.counters["held"] = static_cast<double>(
        std::ranges::count(laden.quests().items, ItemState::Place::Held, &ItemState::place));
    state.counters["empty_us"] = 1e6 * withNone / ticks / static_cast<double>(state.iterations());
    state.counters["ratio"] = withAll / withNone;
}

BENCHMARK(importTable)->Arg(10'000)->Unit(benchmark::kMillisecond);
BENCHMARK(editTableCell)
    ->ArgsProduct({{100, 10'000}, {0, 1}})
    ->Iterations(100)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(tickWithHeldItems)->Iterations(10)->Unit(benchmark::kMillisecond);

} // namespace

} // namespace slimewright
