#include "model/exchange/table/sheet.h"

#include "model/exchange/table/delimited_text.h"
#include "model/exchange/table/sheet_budget.h"
#include "model/exchange/table/unreal_json.h"
#include "model/exchange/table/xlsx.h"
#include "model/exchange/text_encoding.h"
#include "model/format/disk_file.h"

#include <QString>
#include <algorithm>

namespace slimewright {
namespace {

/// Spaces of every kind go, such as the unbreakable ones that a web page leaves.
void trim(std::string& cell)
{
    const auto isPlain = [](char letter) { return letter > ' ' && letter < '\x7f'; };
    if (!cell.empty() && !(isPlain(cell.front()) && isPlain(cell.back()))) {
        cell = QString::fromStdString(cell)
                   .remove(QChar(0x200b))
                   .remove(QChar(0xfeff))
                   .trimmed()
                   .toStdString();
    }
}

/// A table that was copied from a chat or a wiki may be within a fence of backticks.
std::string unfenced(const std::string& text)
{
    constexpr std::string_view fence = "```";
    const std::size_t first = text.find('\n');
    const std::size_t last = text.rfind(fence);
    return text.starts_with(fence) && last > first ? text.substr(first, last - first) : text;
}

Result<std::vector<Sheet>> sheetsIn(const std::string& bytes, const std::string& encoding)
{
    if (bytes.starts_with("PK\x03\x04")) {
        return readWorkbook(bytes);
    }
    if (bytes.starts_with("\xd0\xcf\x11\xe0")) {
        return Error{.cause = "It is an old Excel workbook, or one with a password.",
                     .cure = "Save it as xlsx or CSV."};
    }
    if (SheetBudget budget; !budget.spend(0, bytes.size())) {
        return budget.refusal();
    }
    const Result<std::string> decoded = asUtf8(bytes, encoding);
    if (!decoded) {
        return decoded.error();
    }
    const std::string text = unfenced(*decoded);
    Result<Sheet> sheet = looksLikeJson(text) ? readUnrealJson(text) : readDelimited(text);
    if (!sheet) {
        return sheet.error();
    }
    return std::vector{std::move(*sheet)};
}

} // namespace

void Sheet::append(int number, std::vector<std::string> cells)
{
    std::ranges::for_each(cells, trim);
    while (!cells.empty() && cells.back().empty()) {
        cells.pop_back();
    }
    if (!cells.empty()) {
        lines.push_back({number, std::move(cells)});
    }
}

Result<std::vector<Sheet>> readSheets(const std::filesystem::path& file,
                                      const std::string& encoding)
{
    const Result<std::string> bytes = readFile(file);
    if (!bytes) {
        return bytes.error();
    }
    Result<std::vector<Sheet>> sheets = sheetsIn(*bytes, encoding);
    if (sheets) {
        std::erase_if(*sheets, [](const Sheet& sheet) { return sheet.lines.empty(); });
        for (Sheet& sheet : *sheets) {
            sheet.file = file.string();
        }
    }
    if (!sheets || sheets->empty()) {
        Error error =
            sheets ? Error{.cause = "It is empty.", .cure = "Give a table with a row of headers."}
                   : sheets.error();
        error.file = file.string();
        return error;
    }
    return sheets;
}

} // namespace slimewright
