#include "model/check/check_project.h"
#include "model/exchange/shipped_projects.h"
#include "model/project/slimes/swarm_slime.h"
#include "tests/support/assertions.h"
#include "tests/support/property.h"
#include "tests/support/temporary_folder.h"

namespace slimewright::damaged_file_test {
namespace {

class DamagedFileTest : public QObject {
    Q_OBJECT

private slots:
    void aFileCutShortAnywhereIsRefusedWithItsNameAndThePlace()
    {
        const Files whole = filesOf(starterProject().value());
        for (const auto& [path, text] : whole) {
            // The last byte is only the end of the last line.
            for (std::size_t length = 1; length + 1 < text.size(); ++length) {
                Files files = whole;
                files[path].resize(length);
                const Result<Project> project = parseProject(files);

                QVERIFY(!project);
                QCOMPARE(project.error().file, path);
                const auto line = 1 + std::ranges::count(files[path], '\n');
                VERIFY_CONTAINS(project.error().place, "line " + std::to_string(line) + ",");
                VERIFY_CONTAINS(project.error().cause, "cut short");
            }
        }
    }

    void aMistakeIsRefusedWithFilePlaceAndCause_data()
    {
        for (const char* column : {"file", "before", "after", "place", "cause"}) {
            QTest::addColumn<QString>(column);
        }
        const char* manifest = "project.slimewright";
        const char* slime = "slimes/swarm.json";
        const char* level = "levels/flat.json";
        QTest::newRow("text for a number")
            << slime << "1.25," << "\"firm\"," << "line 5, column 5 (swarm.frequency)" << "number";
        QTest::newRow("fraction for a count")
            << slime << ": 64" << ": 6.4" << "line 23, column 5 (swarm.count)" << "whole number";
        QTest::newRow("missing comma")
            << slime << "1.25," << "1.25" << "line 6" << "not valid JSON";
        QTest::newRow("number too large") << slime << "1.25," << "1e999," << "line 5" << "overflow";
        QTest::newRow("not a number") << slime << "1.25," << "NaN," << "line 5" << "finite";
        QTest::newRow("comment") << slime << "1.25," << "1.25, // Hz" << "line 5" << "no comments";
        QTest::newRow("last comma") << manifest << ": 2\n" << ": 2,\n" << "line 7" << "no comma";
        QTest::newRow("repeated key")
            << slime << "dampingRatio" << "frequency" << "line 6, column 5" << "second time";
        QTest::newRow("conflict markers")
            << slime << "    \"maxPull\"" << "<<<<<<< HEAD\n\"maxPull\"" << "line 7"
            << "git conflict";
        QTest::newRow("short vector")
            << level << "[60, 1, 60]" << "[60, 1]" << "line 12, column 7" << "three numbers";
        QTest::newRow("bad colour")
            << level << "#b7c2cf" << "grey" << "line 13, column 7" << "colour";
        QTest::newRow("unknown kind") << level << "\"box\"" << "\"bx\"" << "line 8" << "\"box\"?";
        QTest::newRow("repeated id")
            << level << "6513269e0d37" << "f2a752e6b438" << "line 20" << "earlier object";
        QTest::newRow("slash in an id")
            << level << "6513269e0d37" << "yard/start" << "line 20" << "slash";
        QTest::newRow("syntax after accents")
            << slime << "1.25," << R"(1.25, "x-größe": ?,)" << "line 5, column 35" << "not valid";
        QTest::newRow("value after accents")
            << slime << "\"frequency\": 1.25" << R"("x-größe": 1, "frequency": [])"
            << "line 5, column 19" << "number";
        QTest::newRow("newer format")
            << manifest << ": 2" << ": 3" << "line 3" << "newer Slimewright";
    }

    void aMistakeIsRefusedWithFilePlaceAndCause()
    {
        QFETCH(const QString, file);
        QFETCH(const QString, before);
        QFETCH(const QString, after);
        QFETCH(const QString, place);
        QFETCH(const QString, cause);
        const TemporaryFolder folder;
        VERIFY_OK(createProject(folder.path(), starterProject().value()));
        folder.replace(file.toStdString(), before.toStdString(), after.toStdString());
        const Files damaged = contentsOf(folder.path());

        const Result<StoredProject> opened = openProject(folder.path());

        QVERIFY(!opened);
        QCOMPARE(opened.error().file, (folder / file.toStdString()).string());
        VERIFY_CONTAINS(opened.error().place, place.toStdString());
        VERIFY_CONTAINS(opened.error().message(), cause.toStdString());
        QVERIFY(contentsOf(folder.path()) == damaged);
    }

    void aValueOutOfRangeIsListedAndKept()
    {
        const TemporaryFolder folder;
        VERIFY_OK(createProject(folder.path(), starterProject().value()));
        folder.replace("slimes/swarm.json", "\"count\": 64", "\"count\": 5000");
        StoredProject stored = openProject(folder.path()).value();

        const std::vector<Problem> problems = checkProject(stored);
        QVERIFY(!problems.empty());
        QCOMPARE(problems[0].code, "out-of-range");
        QCOMPARE(problems[0].details.file, "slimes/swarm.json");
        QCOMPARE(problems[0].details.place, "line 23, column 5 (swarm.count)");
        VERIFY_CONTAINS(problems[0].details.message(), "from 8 to 4096");

        Project edited = stored.project;
        edited.slimes.at("swarm").swarm().forces.swirl = 1.0;
        VERIFY_OK(saveProject(stored, edited));
        QCOMPARE(openProject(folder.path())->project.slimes.at("swarm").swarm().spheres.count,
                 5000);
    }

    void aPinnedDungeonsOwnKeysAreCheckedWhereTheyStand()
    {
        Files files = filesOf(starterProject().value());
        files["dungeons/keep.json"] =
            "{\"pinned\": {\n\"seed\": -4,\n\"dors\": []},\n\"pinned.seed\": 7}";
        const Project project = parseProject(files).value();
        std::vector<Problem> problems = checkProject(project);
        locateProblems(problems, project, files);

        std::string told;
        for (const Problem& problem : problems) {
            told += problem.code + " " + problem.details.place + " " + problem.details.cure + "\n";
        }
        VERIFY_CONTAINS(told, "out-of-range line 2, column 1 (pinned.seed)");
        VERIFY_CONTAINS(told,
                        "misspelt-key line 3, column 1 (pinned.dors) Did you mean \"doors\"?");
        VERIFY_CONTAINS(told, "(pinned.seed) Nest it");
    }

    void everyUnreadableFileIsReportedAtOnce()
    {
        Files files = filesOf(showcaseProject().value());
        files["slimes/swarm.json"] = "";
        files["replays/fence.json"] = "[]";
        QCOMPARE(findUnreadableFiles(files).size(), 2U);
    }

    void aFileWithBytesChangedAtRandomIsReadWholeOrRefusedWithItsPlace()
    {
        const Files whole = filesOf(showcaseProject().value());
        VERIFY_PROPERTY([&] {
            Files files = whole;
            auto& [path, text] = *std::next(files.begin(), *rc::gen::inRange(0, 5));
            const auto place = *rc::gen::resize(100, rc::gen::inRange(0UL, text.size()));
            text[place] = *rc::gen::oneOf(rc::gen::arbitrary<char>(),
                                          rc::gen::elementOf(std::string("09e-.,:\"[]{}")));

            const Result<Project> project = parseProject(files);
            if (project) {
                RC_ASSERT(parseProject(filesOf(*project)).value() == *project);
            } else {
                RC_ASSERT(project.error().file == path);
                RC_ASSERT(project.error().place.starts_with("line "));
            }
        });
    }
};

const Suite<DamagedFileTest> suite;

} // namespace
} // namespace slimewright::damaged_file_test

#include "damaged_file_test.moc"
