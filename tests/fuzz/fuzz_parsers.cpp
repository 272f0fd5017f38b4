// libFuzzer's targets. SLIMEWRIGHT_FUZZ_TARGET chooses one. Besides crashing on nothing, each
// parser must read back whatever is written from what it has read.

#include "model/check/check_project.h"
#include "model/exchange/dungeon/sokoban_text.h"
#include "model/exchange/table/delimited_text.h"
#include "model/exchange/table/table_import.h"
#include "model/exchange/table/unreal_json.h"
#include "model/exchange/table/unreal_text.h"
#include "model/exchange/table/xlsx.h"
#include "model/exchange/text_encoding.h"
#include "model/format/asset_text.h"
#include "model/format/project_files.h"
#include "model/shape/gene_code.h"
#include "tests/support/workbook.h"

#include <QByteArray>
#include <cstdlib>
#include <iostream>

namespace slimewright {
namespace {

void require(bool holds, const char* what)
{
    if (!holds) {
        std::cerr << "It should hold that " << what << ".\n";
        std::abort();
    }
}

/// The first line, and the rest.
std::pair<std::string, std::string> split(const std::string& input)
{
    const std::size_t end = std::min(input.find('\n'), input.size());
    return {input.substr(0, end), input.substr(std::min(end + 1, input.size()))};
}

void fuzzProject(const std::string& input)
{
    const auto [path, text] = split(input);
    Files files = {{"project.slimewright", R"({"formatVersion": 1})"}};
    files[path] = text;
    const Result<Project> project = parseProject(files);
    if (!project) {
        require(!project.error().file.empty(), "an error names its file");
        return;
    }
    const Result<Project> again = parseProject(filesOf(*project));
    require(again && *again == *project, "a project reads back as it was written");
    checkProject(*project);
}

void fuzzReplay(const std::string& input)
{
    if (const Result<Replay> replay = parseAsset<Replay>(input)) {
        const Result<Replay> again = parseAsset<Replay>(textOf(*replay));
        require(again && *again == *replay, "a replay reads back as it was written");
    }
}

void fuzzUnrealCell(const std::string& input)
{
    isListOfNeeds(input);
    for (const Row& row : {Row{.contents = ItemType{}}, Row{.contents = Request{}}}) {
        for (const Field& field : describe(row).fields()) {
            std::ignore = plainTextFor(field, input);
        }
    }
}

void importEverywhere(const Sheet& sheet)
{
    for (const TableKind kind : allTableKinds) {
        const Result<ColumnPlan> plan = sheet.lines.empty() ? Error{} : matchColumns(sheet, kind);
        const Result<TableImport> import =
            plan ? importSheet(Table::of(kind), sheet, *plan, ImportMode::Replace) : plan.error();
        require(!import || parseAsset(textOf(import->table), Table::of(kind)),
                "an imported table can be opened");
    }
}

void fuzzTable(const std::string& input)
{
    if (const Result<std::string> text = asUtf8(input)) {
        readClipboardText(*text);
        if (const auto sheet =
                looksLikeJson(*text) ? readUnrealJson(*text) : readDelimited(*text)) {
            importEverywhere(*sheet);
        }
    }
}

/// Chance would never get through a zip, so the input is the shared texts and then the sheet.
void fuzzWorkbook(const std::string& input)
{
    const auto [strings, rows] = split(input);
    const std::string workbook = workbookOf(rows, strings);
    require(!workbook.empty(), "the input is zipped, or else nothing is being tried");
    for (const Sheet& sheet : readWorkbook(workbook).value_or(std::vector<Sheet>())) {
        importEverywhere(sheet);
    }
}

void fuzzGeneCode(const std::string& input)
{
    if (const Result<Genes> genes = parseGeneCode(input)) {
        const Result<Genes> again = parseGeneCode(codeOf(*genes));
        require(again && codeOf(*again) == codeOf(*genes), "a code reads back as it was written");
    }
}

void fuzzSokoban(const std::string& input)
{
    for (const Puzzle& puzzle : parseSokoban(input).value_or(std::vector<Puzzle>())) {
        require(static_cast<bool>(parseAsset<Puzzle>(textOf(puzzle))),
                "an imported puzzle can be opened");
    }
}

using Target = void (*)(const std::string& input);

Target chosenTarget()
{
    const std::map<std::string, Target> targets = {
        {"project", fuzzProject}, {"replay", fuzzReplay}, {"unreal-cell", fuzzUnrealCell},
        {"table", fuzzTable},     {"xlsx", fuzzWorkbook}, {"gene-code", fuzzGeneCode},
        {"sokoban", fuzzSokoban}};
    const auto found = targets.find(qgetenv("SLIMEWRIGHT_FUZZ_TARGET").toStdString());
    require(found != targets.end(), "SLIMEWRIGHT_FUZZ_TARGET names a target");
    return found->second;
}

} // namespace
} // namespace slimewright

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size)
{
    static const slimewright::Target target = slimewright::chosenTarget();
    target({bytes, bytes + size});
    return 0;
}
