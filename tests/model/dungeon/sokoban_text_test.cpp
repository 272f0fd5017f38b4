#include "model/dungeon/puzzle_generator.h"
#include "model/exchange/dungeon/sokoban_text.h"
#include "tests/support/assertions.h"
#include "tests/support/temporary_folder.h"

#include <fmt/ranges.h>

#include <QStringEncoder>

namespace slimewright::sokoban_text_test {
namespace {

std::string summaryOf(const Result<std::vector<Puzzle>>& puzzles)
{
    if (!puzzles) {
        return puzzles.error().message();
    }
    std::string text;
    for (const Puzzle& puzzle : *puzzles) {
        text +=
            fmt::format("{}/{}/{}\n", puzzle.title, puzzle.author, fmt::join(puzzle.tiles, "|"));
    }
    return text;
}

class SokobanTextTest : public QObject {
    Q_OBJECT

private slots:
    void eachUsualWayOfWritingABoardGivesTheSameTiles()
    {
        for (const char* text : {"######\n#@ $.#\n######", "\r\n######\r\n#@ $.#  \r\n######\r\n",
                                 "######\n#@-$.#\n######\n", "######\n#p_b.#\n######\n",
                                 "6#|#@-$.#|3(2#)", "   ######\n   #@ $.#\n   ######\n"}) {
            QCOMPARE(summaryOf(parseSokoban(text)), "//######|#@ $.#|######\n");
        }
    }

    void aCollectionsTitlesAndAuthorsGoToTheRightPuzzles()
    {
        QCOMPARE(summaryOf(parseSokoban("; One\n\n#@$.#\n\n; Two\n\n#.$@#\n")),
                 "One//#@$.#\nTwo//#.$@#\n");
        QCOMPARE(summaryOf(parseSokoban("#1\n#@$.#\n\n#2\n#.$@#\n")), "#1//#@$.#\n#2//#.$@#\n");
        QCOMPARE(summaryOf(parseSokoban("Level 1\n#@$.#\nLevel 2\n#.$@#\n")),
                 "Level 1//#@$.#\nLevel 2//#.$@#\n");
        QCOMPARE(summaryOf(parseSokoban("Author: All\n\n"
                                        "#@$.#\nTitle: One\nComment:\n#@$$#\nComment-End:\n\n"
                                        "#+*$ #\nTitle: Two\nAuthor: Own\n")),
                 "One/All/#@$.#\nTwo/Own/#+*$ #\n");
    }

    void whatIsExportedComesBackTheSame()
    {
        Assets<Puzzle> puzzles;
        std::vector<std::string> keys;
        std::vector<Puzzle> all;
        for (int difficulty = 1; difficulty <= Puzzle::hardest; ++difficulty) {
            keys.push_back(fmt::format("p{}", difficulty));
            all.push_back({fmt::format("Señor: no. {}", difficulty), difficulty == 2 ? "Two" : "",
                           generatePuzzle(difficulty, 3).tiles()});
            puzzles[keys.back()] = all.back();
        }
        QCOMPARE(summaryOf(parseSokoban(sokobanTextOf(puzzles, keys))), summaryOf(all));
    }

    void aByteOrderMarkOrElseTheNamedEncodingDecodesAFile()
    {
        const TemporaryFolder folder;
        const QString text = QChar(QChar::ByteOrderMark) + QString("#@$.#\r\nTitle: Señor\r\n");
        folder.write("bom.xsb", text.toStdString());
        folder.write("ansi.xsb", text.mid(1).toLatin1().toStdString());
        folder.write("wide.xsb",
                     QByteArray(QStringEncoder(QStringEncoder::Utf16LE)(text)).toStdString());
        for (const char* name : {"bom.xsb", "ansi.xsb", "wide.xsb"}) {
            QCOMPARE(summaryOf(readSokoban(folder / name, "windows-1252")), "Señor//#@$.#\n");
        }
    }

    void aFaultIsGivenWithItsFileAndLine()
    {
        const TemporaryFolder folder;
        const auto faultOf = [&](const std::string& text) {
            folder.write("bad.sok", text);
            return summaryOf(readSokoban(folder / "bad.sok"));
        };
        VERIFY_CONTAINS(faultOf("#####\n#@x.#\n#####\n"), "bad.sok");
        VERIFY_CONTAINS(faultOf("#####\n#@x.#\n#####\n"), "line 2: Letter 3 of the row is no tile");
        VERIFY_CONTAINS(faultOf("#####\n#@$.#\n#@  #\n"), "line 3: The puzzle has a second slime");
        VERIFY_CONTAINS(faultOf("#@$.999(999(999#))\n"), "no larger than 64 by 64");
        VERIFY_CONTAINS(faultOf("Only words.\n"), "It has no puzzle");
    }
};

const Suite<SokobanTextTest> suite;

} // namespace
} // namespace slimewright::sokoban_text_test

#include "sokoban_text_test.moc"
