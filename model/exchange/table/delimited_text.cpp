#include "model/exchange/table/delimited_text.h"

#include "model/exchange/table/sheet_budget.h"
#include "model/field/value_text.h"
#include "model/text/spelling.h"

#include <csv.h>
#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace slimewright {
namespace {

bool needsGuard(std::string_view text)
{
    const std::size_t first = text.find_first_not_of('\'');
    if (first == std::string_view::npos ||
        std::string_view("=+-@").find(text[first]) == std::string_view::npos) {
        return false;
    }
    // A spreadsheet leaves a plain negative number as it is.
    return !text.starts_with('-') || formatNumber(parseNumber(text).value_or(0.0)) != text;
}

std::string unguarded(std::string text)
{
    const std::size_t first = text.find_first_not_of('\'');
    const bool isGuarded = first > 0 && first != std::string::npos &&
                           std::string_view("=+-@").find(text[first]) != std::string_view::npos;
    return isGuarded ? text.substr(1) : std::move(text);
}

struct Parsed {
    Cells rows;
    std::vector<std::string> openRow;
    bool isSound = true; ///< Every quote is where CSV allows one.
    SheetBudget budget;
};

std::string withPlainLineEnds(std::string_view text)
{
    std::string plain;
    plain.reserve(text.size());
    for (std::size_t index = 0; index < text.size(); ++index) {
        if (text[index] != '\r' || text.substr(index + 1, 1) != "\n") {
            plain += text[index] == '\r' ? '\n' : text[index];
        }
    }
    return plain;
}

/// An empty line is a row with no cells. An unsound text is parsed only as far as its fault.
Parsed parse(std::string_view text, char separator, bool isStrict)
{
    const auto onCell = [](void* bytes, std::size_t size, void* self) {
        if (auto& parsed = *static_cast<Parsed*>(self); parsed.budget.spend(1)) {
            parsed.openRow.push_back(
                size == 0 ? std::string() : unguarded({static_cast<const char*>(bytes), size}));
        }
    };
    const auto onRow = [](int /*lastByte*/, void* self) {
        if (auto& parsed = *static_cast<Parsed*>(self); parsed.budget.spend(1)) {
            parsed.rows.push_back(std::exchange(parsed.openRow, {}));
        }
    };
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL | (isStrict ? CSV_STRICT | CSV_STRICT_FINI : 0));
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_set_space_func(&parser, [](unsigned char letter) { return letter == ' ' ? 1 : 0; });
    Parsed parsed;
    parsed.isSound =
        csv_parse(&parser, text.data(), text.size(), onCell, onRow, &parsed) == text.size() &&
        csv_fini(&parser, onCell, onRow, &parsed) == 0;
    csv_free(&parser);
    return parsed;
}

/// Of those that fit the quotation marks, the one that makes most of the first rows equally wide.
/// Of those that tie, a comma is less likely, since it is also a decimal point and is common in
/// sentences.
char separatorOf(std::string_view text)
{
    constexpr std::size_t sampleSize = 20'000;
    const std::string_view sample = text.substr(0, sampleSize);
    const auto scoreOf = [&](char separator) {
        std::map<std::size_t, int> rowsOfWidth;
        std::pair<int, std::size_t> evenness;
        for (const std::vector<std::string>& row : parse(sample, separator, false).rows) {
            if (row.size() > 1) {
                evenness = std::max(evenness, {++rowsOfWidth[row.size()], row.size()});
            }
        }
        // The sample may end within a quoted cell.
        const bool fits =
            parse(sample, separator, true).isSound ||
            (sample != text && parse(std::string(sample).append("\""), separator, true).isSound);
        return std::pair(fits && evenness.first > 0, evenness);
    };
    const char best = std::ranges::max({'\t', ';', ',', '|'}, {}, scoreOf);
    return scoreOf(best).second.first > 0 ? best : ',';
}

/// A quote within a bare cell, as in 12" ruler, is taken as it is. One that opens a cell and never
/// closes it would swallow the rows after it.
Result<Cells> parseWhole(std::string_view text, char separator)
{
    Parsed strict = parse(text, separator, true);
    if (strict.budget.isOverrun()) {
        return strict.budget.refusal();
    }
    if (strict.isSound) {
        return std::move(strict.rows);
    }
    Parsed loose = parse(text, separator, false);
    if (loose.budget.isOverrun()) {
        return loose.budget.refusal();
    }
    for (std::size_t row = strict.rows.size(); row < loose.rows.size(); ++row) {
        for (std::size_t column = 0; column < loose.rows[row].size(); ++column) {
            const std::string& cell = loose.rows[row][column];
            const bool isLast =
                row + 1 == loose.rows.size() && column + 1 == loose.rows[row].size();
            const bool isCutShort = isLast && row == strict.rows.size() &&
                                    cell.find('"') == std::string::npos &&
                                    column == strict.openRow.size();
            if (isCutShort || cell.find('\n') != std::string::npos ||
                cell.find(separator) != std::string::npos) {
                if (isCutShort || isLast || cell.find('"') != std::string::npos) {
                    return Error{
                        .place = fmt::format("row {}, column {}", row + 1, column + 1),
                        .cause = "A quotation mark opens this cell, and none closes it at its end.",
                        .cure = "Close it, and write a quotation mark within it twice."};
                }
            }
        }
    }
    return std::move(loose.rows);
}

} // namespace

Result<Sheet> readDelimited(std::string_view text)
{
    const std::string plain = withPlainLineEnds(text);
    std::string_view rest = plain;
    // Excel's own way to name the separator.
    constexpr std::string_view hint = "sep=";
    const bool isNamed = rest.starts_with(hint) && rest.find('\n') == hint.size() + 1;
    const char separator = isNamed ? rest[hint.size()] : separatorOf(rest);
    rest.remove_prefix(isNamed ? hint.size() + 2 : 0);

    Result<Cells> rows = parseWhole(rest, separator);
    if (!rows) {
        return rows.error();
    }
    Sheet sheet{.hasDecimalCommas = separator == ';'};
    int number = 0;
    for (std::vector<std::string>& row : *rows) {
        sheet.append(++number, std::move(row));
    }
    return sheet;
}

Cells readClipboardText(std::string_view text)
{
    std::string plain = withPlainLineEnds(text);
    Parsed parsed = parse(plain, '\t', true);
    if (!parsed.isSound || parsed.budget.isOverrun()) {
        // Sheets does not quote a cell for the sake of a quotation mark in it.
        parsed.rows.clear();
        if (plain.ends_with('\n')) {
            plain.pop_back();
        }
        for (const std::string& line : splitAt('\n', plain)) {
            std::ranges::transform(splitAt('\t', line),
                                   std::back_inserter(parsed.rows.emplace_back()), unguarded);
        }
    }
    for (std::vector<std::string>& row : parsed.rows) {
        row.resize(std::max<std::size_t>(row.size(), 1));
    }
    return parsed.rows;
}

std::string quotedCell(const std::string& text)
{
    std::string cell(csv_write(nullptr, 0, text.data(), text.size()), ' ');
    csv_write(cell.data(), cell.size(), text.data(), text.size());
    return cell;
}

std::string writeDelimited(const Cells& rows, char separator, std::string_view lineEnd)
{
    const std::string special = {separator, '"', '\n', '\r', separator == ',' ? ';' : separator};
    std::string text;
    for (const std::vector<std::string>& row : rows) {
        for (const std::string& bare : row) {
            std::string cell = needsGuard(bare) ? "'" + bare : bare;
            if (cell.find_first_of(special) != std::string::npos) {
                cell = quotedCell(cell);
            }
            text += &bare == row.data() ? cell : separator + cell;
        }
        text += lineEnd;
    }
    return text;
}

} // namespace slimewright
