#include "model/edit/table_cells.h"
#include "model/exchange/mesh/mesh_import.h"
#include "model/exchange/table/cell_format.h"
#include "model/format/project_folder.h"
#include "model/project/own_columns.h"
#include "tests/support/assertions.h"
#include "tests/support/program_run.h"
#include "tests/support/temporary_folder.h"
#include "tests/support/workbook.h"

#include <QImage>
#include <QJsonArray>
#include <QPainter>
#include <fstream>

namespace slimewright::untidy_files_test {
namespace {

/// A copy of the showcase, with the troublesome files beside it.
class Bench {
public:
    Bench()
    {
        std::filesystem::copy(sourcePath("projects/showcase"), folder / "game",
                              std::filesystem::copy_options::recursive);
        std::filesystem::copy(sourcePath("tests/fixtures/faults"), folder.path(),
                              std::filesystem::copy_options::recursive);
    }

    [[nodiscard]] ProgramRun import(const QString& what, const QString& rest) const
    {
        return runCliIn(folder.path(), "import " + what + " game " + rest);
    }
    [[nodiscard]] Project project() const { return openProject(folder / "game")->project; }

    /// The table's rows after the import.
    [[nodiscard]] std::vector<Row> rowsAfter(const QString& rest, const char* table = "items") const
    {
        const ProgramRun run = import("table", rest + " --into " + table);
        if (run.status != 0) {
            throw std::runtime_error(run.messages);
        }
        return project().tables.at(table).rows;
    }

    /// Its bounds, to the nearest unit, and its colour.
    [[nodiscard]] QString shapeIn(const QString& file) const
    {
        const ProgramRun run = import("shape", file + " --name traced --replace --json");
        QString text = QString::fromStdString(run.status == 0 ? "" : run.messages);
        for (const char* corner : {"min", "max"}) {
            text += QString("%1,%2 ")
                        .arg(qRound(run.json(corner)[0].toDouble()))
                        .arg(qRound(run.json(corner)[1].toDouble()));
        }
        return text + run.json("colour").toString();
    }

    TemporaryFolder folder;
};

class UntidyFilesTest : public QObject {
    Q_OBJECT

private slots:
    void aRowThatStaysKeepsWhatTheFileDoesNotGive()
    {
        const Bench bench;
        const std::vector<Row> before = bench.project().table(TableKind::Items).rows;
        QVERIFY(bench.rowsAfter("table/names.csv") == before);
        QVERIFY(bench.rowsAfter("table/blank-cell.csv --merge") == before);
    }

    void aSheetThatWouldOnlyWipeTheTableIsRefused()
    {
        const Bench bench;
        const Project before = bench.project();
        std::string huge = "key\n";
        for (int row = 0; row < 1'200'000; ++row) {
            huge += std::to_string(row) + "\n";
        }
        bench.folder.write("huge.csv", huge);
        for (const auto& [rest, cause] :
             {std::pair("table/header-only.csv --into items", "no rows"),
              {"table/wrong-table.csv --into capacity", "those of the items table"},
              {"table/wrong-table.csv --into requests", "those of the items table"},
              {"huge.csv --into items", "a table can have 500000"}}) {
            const ProgramRun run = bench.import("table", rest);
            QCOMPARE(run.status, 2);
            VERIFY_CONTAINS(run.messages, cause);
        }
        QVERIFY(bench.project() == before);
        VERIFY_CONTAINS(bench.import("table", "table/merged.xlsx --into items").messages,
                        "still in use: \"apple\" (The request \"Apple pie\"");
    }

    void textWithNoMarkOfItsEncodingIsRefusedUntilThatIsNamed()
    {
        const Bench bench;
        for (const auto& [file, encoding, name] : {std::tuple("sjis", "shift_jis", "りんご"),
                                                   {"gbk", "gbk", "苹果"},
                                                   {"cp1251", "windows-1251", "Яблоко"}}) {
            const QString path = QString("table/%1.csv").arg(file);
            VERIFY_CONTAINS(bench.import("table", path + " --into items").messages, "--encoding");
            QCOMPARE(bench.rowsAfter(path + " --encoding " + encoding).at(0).item().name, name);
        }
        VERIFY_CONTAINS(
            bench.import("table", "table/gbk.csv --into items --encoding klingon").messages,
            "no encoding \"klingon\"");
        VERIFY_CONTAINS(bench.import("puzzles", "puzzle/sjis.sok").messages, "--encoding");
        QCOMPARE(bench.import("puzzles", "puzzle/sjis.sok --encoding shift_jis").status, 0);
        QCOMPARE(bench.project().puzzles.at("はじめ").title, "はじめ");
    }

    void typesAndCommentsArePassedOverUnlessOtherRowsAreChosen()
    {
        const Bench bench;
        VERIFY_CONTAINS(bench.import("table", "table/types.csv --into items").messages,
                        "passed over: 2 (int), 3 (# fruit).");
        QCOMPARE(bench.rowsAfter("table/types.csv").size(), 2U);
        QCOMPARE(bench.rowsAfter("table/types.csv --skip-rows 2,3,4").at(0).item().name, "Fig");
        QCOMPARE(bench.rowsAfter("table/types.csv --skip-rows none").size(), 4U);
    }

    void aWorkbooksCellsAreReadAsTheyAreShown()
    {
        const Bench bench;
        const Row fig = bench.rowsAfter("table/merged.xlsx").at(1);
        QVERIFY(fig.item().size == 0.5 && ownCell(fig, "kind") == "fruit");
        const Row apple = bench.rowsAfter("table/dates.xlsx").at(0);
        QCOMPARE(ownCell(apple, "Release") + " " + ownCell(apple, "Drop rate") + " " +
                     ownCell(apple, "Code"),
                 "2026-01-01 7% 0042");
        QCOMPARE(bench.rowsAfter("table/error-on-other-sheet.xlsx").size(), 1U);
        QCOMPARE(ownCell(bench.rowsAfter("table/picture-in-cell.xlsx").at(0), "Preview"), "");
        QCOMPARE(bench.rowsAfter("table/escapes.xlsx").at(0).item().name, "Ripe plum");
    }

    void onlyAnErrorInACellThatIsImportedCounts()
    {
        const Bench bench;
        bench.folder.write(
            "a.xlsx",
            workbookOf(
                R"(<w><row><c t="str"><v>key</v></c><c t="str"><v>name</v></c><c t="str"><v>sum</v></c></row>
            <row><c t="str"><v>fig</v></c><c t="str"><v>Fig</v></c><c t="e"><v>#REF!</v></c></row></w>)"));
        VERIFY_CONTAINS(bench.import("table", "a.xlsx --into items").messages,
                        "row 2, column \"sum\": Its formula gives #REF!");
        QCOMPARE(bench.rowsAfter("a.xlsx --map sum=skip").size(), 1U);
    }

    void whatOtherEnginesWriteIsRead()
    {
        const Bench bench;
        QCOMPARE(bench.rowsAfter("table/leading-null.json").size(), 2U);
        QCOMPARE(bench.rowsAfter("table/loctable.csv").at(0).item().name, "Plum");
        for (const auto& [file, needs] : {std::pair("tmap.csv", "apple x3, pear"),
                                          {"tmap.json", "apple x3, pear"},
                                          {"rowhandle.csv", "apple x3"}}) {
            QCOMPARE(formatNeeds(bench.rowsAfter(QString("table/needs-") + file, "requests")
                                     .at(0)
                                     .request()
                                     .needs),
                     needs);
        }
        for (const char* json : {R"({"fig": {"size": 0.5}, "plum": {}})",
                                 R"({"rows": [{"key": "fig", "size": 0.5}]})"}) {
            bench.folder.write("a.json", json);
            const Row fig = bench.rowsAfter("a.json").at(0);
            QVERIFY(fig.key == "fig" && fig.item().size == 0.5);
        }
    }

    void puzzlesKeepTheirTitles()
    {
        const Bench bench;
        QCOMPARE(bench.import("puzzles", "puzzle/two.xsb").status +
                     bench.import("puzzles", "puzzle/pack.sok").status,
                 0);
        const Assets<Puzzle> puzzles = bench.project().puzzles;
        for (const char* title : {"Long Hall", "Level 1: The start"}) {
            QVERIFY2(std::ranges::any_of(
                         puzzles, [&](const auto& puzzle) { return puzzle.second.title == title; }),
                     title);
        }
    }

    void anOutlineIsWhatABrowserShows()
    {
        const Bench bench;
        for (const char* name : {"figma-mask", "clip-outside-defs", "symbol-in-defs", "rgba"}) {
            QCOMPARE(bench.shapeIn(QString("svg/%1.svg").arg(name)), "50,60 150,150 #44cc66");
        }
        for (const char* name : {"symbol", "hsl", "cssvar"}) {
            QCOMPARE(bench.shapeIn(QString("svg/%1.svg").arg(name)), "10,20 90,80 #33cc66");
        }
        QCOMPARE(bench.shapeIn("svg/pixel-art.svg"), "1,1 11,9 #33cc66");
    }

    void aTranslucentOrCroppedBodyIsTracedWholeAndWithoutItsScene()
    {
        const Bench bench;
        QCOMPARE(bench.shapeIn("svg/jelly.svg"), "10,25 90,85 #33cc66");
        QCOMPARE(bench.shapeIn("svg/cube.svg"), "0,0 100,100 #33cc66");
        QCOMPARE(bench.shapeIn("svg/skyground.svg"), "20,30 80,70 #33cc66");
        QCOMPARE(bench.shapeIn("svg/shadow.svg"), "20,22 80,78 #33cc66");
        QCOMPARE(bench.shapeIn("svg/dark.svg"), "10,20 90,80 #33cc66");
        QVERIFY(bench.shapeIn("svg/scoped.svg").contains("--c has more than one value"));
    }

    void aNumberIsShownAsItsFormatShowsIt()
    {
        const auto shown = [](double value, const char* code) {
            return CellFormat(200, code).textOf(value, false);
        };
        QCOMPARE(shown(83.45 / 86400.0, "mm:ss.00"), "01:23.45");
        QCOMPARE(shown(120.0 / 86400.0, "mm:ss"), "02:00");
        QCOMPARE(shown(7.0, R"("ITM-"000)"), "ITM-007");
        QCOMPARE(shown(123456.0, R"(000\-0000)"), "012-3456");
        QCOMPARE(shown(2.0, R"(0" cm")"), "2 cm");
    }

    void rowsThatOnlyLookLikeTypesOrCommentsAreImported()
    {
        const Bench bench;
        const auto rowsOf = [&](const char* text, const char* rest = "",
                                const char* table = "items") {
            std::ofstream(bench.folder / "a.txt") << text;
            return bench.rowsAfter(QString("a.txt") + rest, table);
        };
        const Row supper =
            rowsOf("key,item 1,count 1,item 2,count 2\nfish-supper,,,bread,4\n", " --merge",
                   "requests")
                .at(bench.project().table(TableKind::Requests).indexOf("fish-supper").value_or(0));
        QCOMPARE(cellText(supper, {StoredColumn::Kind::Field, "needs"}), "fish x2, bread x4");
        QCOMPARE(rowsOf("key,name\nmap,Map\napple,Apple\n").size(), 2U);
        QCOMPARE(rowsOf("key,name\nstring,String\napple,Apple\n").size(), 2U);
        QCOMPARE(rowsOf("name,key\n# 1 Fan,fan\nApple,apple\n").size(), 2U);
        QCOMPARE(rowsOf(R"({"version":1,"items":{"plum":{"size":1},"fig":{"size":1}}})").back().key,
                 "fig");
        QCOMPARE(
            ownCell(rowsOf("key;size;price\nfig;35 cm;1.200\nplum;0,3;2,5\n").front(), "price"),
            "1200");
        QCOMPARE(bench.project().table(TableKind::Items).rows.front().item().size, 0.35);
    }

    void blendersColoursAreTheSameInEveryFormat()
    {
        for (const char* file : {"green.obj", "green.fbx"}) {
            const MeshFile mesh =
                readMeshFile(sourcePath("tests/fixtures/faults/mesh") / file).value();
            QCOMPARE(mesh.triangles.faces.front().colour.rgb, 0x33cc66U);
        }
    }

    void aSpriteIsTracedByItsTransparencyWithoutItsShadow()
    {
        const Bench bench;
        QImage sprite(64, 48, QImage::Format_ARGB32);
        sprite.fill(Qt::transparent);
        QPainter painter(&sprite);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillRect(0, 36, 64, 8, QColor(0, 0, 0, 60));
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(0x33cc66));
        painter.drawEllipse(8, 10, 44, 30);
        painter.fillRect(20, 20, 4, 4, Qt::black);
        painter.end();
        QVERIFY(sprite.save((bench.folder / "a.png").c_str()));
        QCOMPARE(bench.shapeIn("a.png"), "8,10 52,40 #33cc66");
    }
};

const Suite<UntidyFilesTest> suite;

} // namespace
} // namespace slimewright::untidy_files_test

#include "untidy_files_test.moc"
