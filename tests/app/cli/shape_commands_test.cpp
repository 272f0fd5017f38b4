#include "model/shape/outline.h"
#include "tests/support/assertions.h"
#include "tests/support/program_run.h"
#include "tests/support/temporary_folder.h"

#include <QImage>
#include <QJsonArray>

namespace slimewright::shape_commands_test {
namespace {

Polygon pointsIn(const ProgramRun& run)
{
    Polygon points;
    for (const QJsonValue point : run.json("points").toArray()) {
        points.emplace_back(point[0].toDouble(), point[1].toDouble());
    }
    return points;
}

void compareBounds(const ProgramRun& run, const std::array<double, 4>& bounds)
{
    QCOMPARE(run.status, 0);
    VERIFY_NEAR(run.json("min")[0].toDouble(), bounds[0], 0.1);
    VERIFY_NEAR(run.json("min")[1].toDouble(), bounds[1], 0.1);
    VERIFY_NEAR(run.json("max")[0].toDouble(), bounds[2], 0.1);
    VERIFY_NEAR(run.json("max")[1].toDouble(), bounds[3], 0.1);
}

class ShapeCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_folder = std::make_unique<TemporaryFolder>();
        std::filesystem::copy(sourcePath("projects/showcase"), *m_folder / "game",
                              std::filesystem::copy_options::recursive);
    }

    void aShapeHasThirtyTwoPointsAndAPairGivesItsAuthoredCombo()
    {
        const ProgramRun cube = cli("shape game cube --json");
        QCOMPARE(pointsIn(cube).size(), 32U);
        QCOMPARE(cube.json("colour").toString(), "#ffd23e");
        QVERIFY(pointsIn(cli("shape game cat --with cube --mix 1 --method profile --json")) ==
                pointsIn(cube));
        QVERIFY(pointsIn(cli("shape game cube --with cat --json")) ==
                pointsIn(cli("shape game box-cat --json")));
        QVERIFY(pointsIn(cli("shape game cube --with cat --mix 0.5 --json")) !=
                pointsIn(cli("shape game box-cat --json")));
        const QString code = cube.json("genes").toString();
        QCOMPARE(cli("shape game " + code + " --json").json("genes").toString(), code);
    }

    void whatCannotBeUsedIsRefusedWithItsCause()
    {
        for (const auto& [line, cause] :
             {std::pair("shape game cub", "Did you mean \"cube\"?"),
              {"shape game cube --with cat --mix 1.5", "from 0 to 1"},
              {"shape game cube --mix 0.5", "needs a second shape"},
              {"shape game cube --with cat --method pont", "\"point\""},
              {"shape game slime2-AAAA", "cut short"},
              {"shape game cube --frames 8 --out a.svg", "Only a PNG"},
              {"breed game --population 1", "two slimes"},
              {"breed game --generations 18446744073709551615", "250000 slimes"},
              {"breed game --algorithm v3", "v1 or v2"}}) {
            const ProgramRun run = cli(line);
            QCOMPARE(run.status, 2);
            VERIFY_CONTAINS(run.messages, cause);
        }
    }

    void breedingBeginsWithTheFoundersRepeatedAndNamesEachChildsParents()
    {
        const QJsonValue generations =
            cli("breed game --population 30 --generations 2 --seed 4 --algorithm v1 --json")
                .json("generations");
        QCOMPARE(generations.toArray().size(), 3);
        QCOMPARE(generations[0][12]["radii"], cli("shape game bean --json").json("radii"));
        const QJsonValue child = generations[2][29];
        const auto radiusOf = [&](int parent) {
            return generations[1][child["parents"][parent].toInt()]["radii"][5].toDouble();
        };
        VERIFY_NEAR(child["radii"][5].toDouble(), 0.5 * (radiusOf(0) + radiusOf(1)), 1e-12);
    }

    void anArcWithPackedFlagsIsRead()
    {
        m_folder->write("a.svg", "<svg><path d='M0 0 A10 10 0 0110 10z'/></svg>");
        compareBounds(cli("import shape game a.svg --name arc --json"), {0.0, 0.0, 10.0, 10.0});
    }

    void theBodyIsChosenOverABackgroundAndAnotherPathCanBeAskedFor()
    {
        m_folder->write("a.svg",
                        "<svg viewBox='0 0 100 100'><rect width='100' height='100' "
                        "fill='#fff'/>"
                        "<circle r='60' display='none'/><g transform='translate(50 60) scale(2 1)'>"
                        "<circle r='20' style='fill:#336699' stroke='red'/></g><circle cx='40' "
                        "cy='60' r='9'/></svg>");
        const ProgramRun body = cli("import shape game a.svg --name oval --json");
        // Its stroke is a part of what is seen.
        compareBounds(body, {9.0, 39.5, 91.0, 80.5});
        QCOMPARE(body.json("paths").toArray().size(), 3);
        QCOMPARE(body.messages, "");
        QCOMPARE(cli("shape game oval --json").json("colour").toString(), "#336699");
        VERIFY_CONTAINS(cli("import shape game a.svg --name oval").messages, "--replace");
        compareBounds(cli("import shape game a.svg --name oval --path 2 --replace --json"),
                      {31.0, 51.0, 49.0, 69.0});
    }

    void aFileThatCannotBeTracedChangesNothing()
    {
        const Files before = contentsOf(*m_folder / "game");
        for (const auto& [text, cause] :
             {std::pair("<svg>\n<path d='M0 0'</svg>", "a.svg, line 2"),
              {"<html/>", "not <svg>"},
              {"", "cannot be read as SVG"},
              {"<svg viewBox='0 0 9 9'><path d='M0 0L9 9'/></svg>", "no visible, closed shape"}}) {
            m_folder->write("a.svg", text);
            const ProgramRun run = cli("import shape game a.svg --name a");
            QCOMPARE(run.status, 2);
            VERIFY_CONTAINS(run.messages, cause);
        }
        QVERIFY(contentsOf(*m_folder / "game") == before);
    }

    void realOutlinesImportWithTheirProportions()
    {
        const std::filesystem::path real =
            qEnvironmentVariable("SLIMEWRIGHT_REAL_FILES").toStdString();
        if (real.empty()) {
            QSKIP("SLIMEWRIGHT_REAL_FILES is not set.");
        }
        std::filesystem::copy(real / "svg", m_folder->path());
        const std::map<QString, std::array<double, 4>> files = {
            {"blob_illustrator16", {0.3, 14.6, 127.7, 113.4}},
            {"blob_hidden_layer", {4.0, 6.1, 124.0, 121.9}},
            {"blob_minified", {0.1, 9.6, 127.7, 118.4}},
            {"gameicons_slime", {20.8, 30.0, 491.2, 482.0}}};
        for (const auto& [name, bounds] : files) {
            compareBounds(cli("import shape game " + name + ".svg --json"), bounds);
            const glm::dvec2 size =
                extentOf(pointsIn(cli("shape game " + name + " --json"))).size();
            VERIFY_NEAR(size.x / size.y / ((bounds[2] - bounds[0]) / (bounds[3] - bounds[1])), 1.0,
                        0.01);
        }
        QCOMPARE(cli("shape game blob_illustrator16 --json").json("colour").toString(), "#fcc21b");
    }

    void anExportedSvgImportsAsTheSameShape()
    {
        QCOMPARE(cli("export game --target svg --out web --json").json("files").toArray().size(),
                 32 + 4); // with the module, its JSON, its page, and the list of files
        QCOMPARE(cli("import shape game web/drop.svg --name again").status, 0);
        const glm::dvec2 before = extentOf(pointsIn(cli("shape game drop --json"))).size();
        const ProgramRun again = cli("shape game again --json");
        const glm::dvec2 after = extentOf(pointsIn(again)).size();
        VERIFY_NEAR(after.x / after.y, before.x / before.y, 0.01);
        QCOMPARE(again.json("colour").toString(), "#4db8f5");
    }

    void aSpriteSheetHasAFrameInEachCellAndAMorphEndsAtTheOtherParent()
    {
        QCOMPARE(cli("shape game gumdrop --with drop --frames 10 --size 64 --out a.png").status, 0);
        const QImage sheet(QString::fromStdString((*m_folder / "a.png").string()));
        QCOMPARE(sheet.size(), QSize(8 * 64, 2 * 64));
        QCOMPARE_GT(qRed(sheet.pixel(32, 47)), qBlue(sheet.pixel(32, 47)) + 80);
        QCOMPARE_GT(qBlue(sheet.pixel(96, 94)), qRed(sheet.pixel(96, 94)) + 80);
        QCOMPARE(qAlpha(sheet.pixel(160, 96)), 0);
    }

private:
    [[nodiscard]] ProgramRun cli(const QString& line) const
    {
        return runCliIn(m_folder->path().string(), line);
    }

    std::unique_ptr<TemporaryFolder> m_folder;
};

const Suite<ShapeCommandsTest> suite;

} // namespace

} // namespace slimewright::shape_commands_test

#include "shape_commands_test.moc"
