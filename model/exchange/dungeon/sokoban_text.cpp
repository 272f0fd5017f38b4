#include "model/exchange/dungeon/sokoban_text.h"

#include "model/dungeon/puzzle_board.h"
#include "model/exchange/text_encoding.h"
#include "model/format/disk_file.h"
#include "model/text/spelling.h"

#include <fmt/format.h>

#include <QRegularExpression>

namespace slimewright {
namespace {

struct Line {
    std::size_t number = 0;
    std::string text;

    [[nodiscard]] bool isBlank() const { return trimmed(text).empty(); }
    [[nodiscard]] bool hasOnly(std::string_view letters) const
    {
        return text.find_first_not_of(letters) == std::string::npos;
    }
    [[nodiscard]] bool isOfTiles() const
    {
        // A run length comes before its tile, so such as "#12" is a heading.
        if (text.find_last_of("0123456789") == text.size() - 1) {
            return false;
        }
        return text.find('#') != std::string::npos ? hasOnly(" -_#.$*@+pPbB0123456789|()")
                                                   : !isBlank() && hasOnly(" -_.$*@+");
    }
    /// Such as "Author: Ann". In a name such as "Level 1: The start", a number comes before the
    /// colon.
    [[nodiscard]] bool isNote() const
    {
        const std::size_t colon = text.find(':');
        return colon != std::string::npos &&
               (colon == 0 || std::isdigit(static_cast<unsigned char>(text[colon - 1])) == 0);
    }

    [[nodiscard]] Error error(std::string cause, std::string cure) const
    {
        return {.place = fmt::format("line {}", number),
                .cause = std::move(cause),
                .cure = std::move(cure)};
    }
};

using Lines = std::span<const Line>;

/// Without comments, which may hold pictures of boards.
std::vector<Line> linesOf(const std::string& text)
{
    std::vector<Line> lines;
    std::size_t number = 0;
    bool isInComment = false;
    const QStringList all = QString::fromStdString(text)
                                .replace(QChar::Nbsp, ' ')
                                .split(QRegularExpression("\r*\n|\r"));
    for (qsizetype index = 0; index < all.size(); ++index) {
        const QString bare = all[index].trimmed().toLower();
        const bool endsComment = bare.startsWith("comment-end") || bare.startsWith("comment_end");
        isInComment = isInComment ||
                      (bare == "comment:" &&
                       all.mid(index).indexOf(QRegularExpression("(?i)\\s*comment[-_]end.*")) > 0);
        if (++number; !isInComment && !bare.startsWith("::") && !bare.startsWith("```")) {
            lines.push_back({number, all[index].toStdString()});
            lines.back().text.erase(lines.back().text.find_last_not_of(" \t") + 1);
        }
        isInComment = isInComment && !endsComment;
    }
    return lines;
}

/// Undoes run lengths, such as "3#2(-$)", up to a closing bracket. It stops short once the result
/// is too long for any puzzle.
std::string expanded(std::string_view& code, int depth = 0)
{
    constexpr std::size_t tooLong = std::size_t{2} * Puzzle::longestSide * Puzzle::longestSide;
    constexpr int deepest = 8;
    std::string plain;
    std::size_t count = 0;
    while (!code.empty()) {
        const char letter = code.front();
        code.remove_prefix(1);
        if (letter == ')' && depth > 0) {
            break;
        }
        if (letter >= '0' && letter <= '9') {
            count = std::min(count * 10 + static_cast<std::size_t>(letter - '0'), tooLong);
            continue;
        }
        const std::string part =
            letter == '(' && depth < deepest ? expanded(code, depth + 1) : std::string(1, letter);
        for (count = std::max<std::size_t>(count, 1); count > 0; --count) {
            plain += plain.size() < tooLong ? part : "";
        }
    }
    return plain;
}

Result<std::vector<std::string>> tilesOf(Lines lines)
{
    constexpr std::string_view others = "-_pPbB";
    constexpr std::string_view usual = "  @+$*";
    std::vector<std::string> rows;
    std::vector<const Line*> sources;
    for (const Line& line : lines) {
        std::string_view code = line.text;
        std::string plain = expanded(code);
        for (char& letter : plain) {
            const std::size_t other = others.find(letter);
            letter = other == std::string_view::npos ? letter : usual[other];
        }
        plain.erase(plain.find_last_not_of('|') + 1);
        std::ranges::move(splitAt('|', plain), std::back_inserter(rows));
        sources.resize(rows.size(), &line);
    }
    if (const std::optional<TileFault> fault = findTileFault(rows)) {
        return sources.at(fault->row)->error(fault->cause, fault->cure);
    }
    return PuzzleBoard::of(rows).trimmed().tiles();
}

/// A row with a slip in it would otherwise cut its puzzle in two.
Result<> refuseDamagedRows(Lines lines)
{
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const std::string_view text = trimmed(lines[index].text);
        const bool followsRow = index > 0 && lines[index - 1].isOfTiles();
        const bool leadsRow = index + 1 < lines.size() && lines[index + 1].isOfTiles();
        const bool isWalled = text.starts_with('#') && text.ends_with('#');
        if (!lines[index].isOfTiles() && ((isWalled && (followsRow || leadsRow)) ||
                                          (text.starts_with('#') && followsRow && leadsRow))) {
            const std::optional<TileFault> fault = findTileFault(std::array{lines[index].text});
            return lines[index].error(fault.value_or(TileFault{}).cause,
                                      fault.value_or(TileFault{}).cure);
        }
    }
    return {};
}

/// What follows such as "Title:" in those lines, or nothing.
std::string valueOf(std::string_view key, Lines lines)
{
    for (const Line& line : lines) {
        const std::size_t begin = line.text.find_first_not_of("; \t");
        if (begin != std::string::npos && lowerCase(line.text.substr(begin)).starts_with(key)) {
            return std::string(trimmed(std::string_view(line.text).substr(begin + key.size())));
        }
    }
    return {};
}

/// The text between two boards, parted into what is said of each.
struct Gap {
    Lines ofEarlier;
    Lines ofLater;

    /// The last paragraph is the later board's if it touches that alone, or is a bare name.
    Gap(Lines lines, bool isFirst)
        : ofEarlier(lines)
    {
        std::size_t end = lines.size();
        while (end > 0 && lines[end - 1].isBlank()) {
            --end;
        }
        std::size_t begin = end;
        while (begin > 0 && !lines[begin - 1].isBlank()) {
            --begin;
        }
        // A name may have a number above it, as a comment.
        const bool isName =
            end > begin && !lines[end - 1].isNote() &&
            (end == begin + 1 || (end == begin + 2 && lines[begin].text.starts_with(';')));
        const bool touchesLater = end == lines.size();
        if (begin > 0 || isFirst ? isName || touchesLater : isName && touchesLater) {
            ofEarlier = lines.first(begin);
            ofLater = lines.subspan(begin, end - begin);
        }
    }
};

std::string nameIn(Lines heading)
{
    if (std::string title = valueOf("title:", heading); !title.empty() || heading.empty()) {
        return title;
    }
    const std::string& text = heading.back().text;
    const std::size_t begin = text.find_first_not_of("; \t'\"");
    const bool isName = begin != std::string::npos && !heading.back().isNote();
    return isName ? text.substr(begin, text.find_last_not_of("'\"") + 1 - begin) : std::string();
}

/// A rule drawn with walls has one row and nothing in it.
std::vector<Lines> boardsIn(Lines lines)
{
    std::vector<Lines> boards;
    for (auto begin = lines.begin(); begin != lines.end();) {
        begin = std::find_if(begin, lines.end(), std::mem_fn(&Line::isOfTiles));
        const Lines board(begin,
                          std::find_if_not(begin, lines.end(), std::mem_fn(&Line::isOfTiles)));
        const bool hasWall = std::ranges::any_of(
            board, [](const Line& line) { return line.text.find('#') != std::string::npos; });
        if (hasWall && (board.size() > 1 || !board.front().hasOnly(" #-0123456789"))) {
            boards.push_back(board);
        }
        begin += std::ssize(board);
    }
    return boards;
}

std::string onOneLine(const std::string& text)
{
    return QString::fromStdString(text).simplified().toStdString();
}

} // namespace

Result<std::vector<Puzzle>> parseSokoban(const std::string& text)
{
    const std::vector<Line> all = linesOf(text);
    const Lines lines = all;
    if (const Result<> whole = refuseDamagedRows(lines); !whole) {
        return whole.error();
    }
    const std::vector<Lines> boards = boardsIn(lines);
    if (boards.empty()) {
        return Error{
            .cause = "It has no puzzle.",
            .cure =
                "Give Sokoban text: rows of # for a wall, $ a piece, . a mark and @ the start."};
    }

    std::vector<Puzzle> puzzles;
    Gap before(Lines(lines.data(), boards.front().data()), true);
    const std::string authorOfAll = valueOf("author:", before.ofEarlier);
    for (std::size_t index = 0; index < boards.size(); ++index) {
        Result<std::vector<std::string>> tiles = tilesOf(boards[index]);
        if (!tiles) {
            return tiles.error();
        }
        const bool isLast = index + 1 == boards.size();
        const Lines between(std::to_address(boards[index].end()),
                            isLast ? std::to_address(lines.end()) : boards[index + 1].data());
        const Gap after(between, false);
        const Lines notes = isLast ? between : after.ofEarlier;

        Puzzle& puzzle = puzzles.emplace_back(
            Puzzle{valueOf("title:", notes), valueOf("author:", notes), std::move(*tiles)});
        puzzle.title = puzzle.title.empty() ? nameIn(before.ofLater) : puzzle.title;
        // Some packs put the name right under the board, as a comment.
        if (puzzle.title.empty() && !notes.empty() && notes.front().text.starts_with(';')) {
            puzzle.title = nameIn(notes.first(1));
        }
        puzzle.author = puzzle.author.empty() ? valueOf("author:", before.ofLater) : puzzle.author;
        puzzle.author = puzzle.author.empty() ? authorOfAll : puzzle.author;
        before = after;
    }
    return puzzles;
}

Result<std::vector<Puzzle>> readSokoban(const std::filesystem::path& file,
                                        const std::string& encoding)
{
    const Result<std::string> bytes = readFile(file);
    const Result<std::string> text = bytes ? asUtf8(*bytes, encoding) : bytes;
    Result<std::vector<Puzzle>> puzzles = text ? parseSokoban(*text) : text.error();
    if (!puzzles) {
        puzzles.error().file = file.string();
    }
    return puzzles;
}

std::string sokobanTextOf(const Assets<Puzzle>& puzzles, std::span<const std::string> keys)
{
    std::string text;
    for (const std::string& key : keys) {
        const Puzzle& puzzle = puzzles.at(key);
        text += text.empty() ? "" : "\n";
        // A blank row would end the puzzle.
        for (const std::string& row : PuzzleBoard::of(puzzle.tiles).enclosed().tiles()) {
            text += (row.empty() ? "-" : row) + "\n";
        }
        text += "Title: " + onOneLine(puzzle.title.empty() ? key : puzzle.title) + "\n";
        text += puzzle.author.empty() ? "" : "Author: " + onOneLine(puzzle.author) + "\n";
    }
    return text;
}

} // namespace slimewright
