#include "model/check/check_project.h"
#include "model/edit/record_edits.h"
#include "model/geometry/random.h"
#include "tests/support/assertions.h"
#include "tests/support/lopsided.h"
#include "tests/support/program_run.h"
#include "tests/support/quests.h"
#include "tests/support/temporary_folder.h"

#include <slimewright/game_data.h>

#include <QRegularExpression>

namespace slimewright::safe_storing_test {
namespace {

/// Values that the editor's own controls might let through, or that an import might bring.
void spoil(Project& project, Random& random)
{
    const std::vector<std::string> texts = {"",        "plain",        "a/b",
                                            ".hidden", "\xff\xfe",     std::string("a\0b", 3),
                                            "\"\\\n",  "<<<<<<< ours", "日本"};
    const std::vector<double> numbers = {0.0, -1e308, 1e-320, HUGE_VAL, std::nan("")};
    const std::string& text = texts[random.below(texts.size())];
    const double number = numbers[random.below(numbers.size())];
    Level& level = project.levels.begin()->second;
    const std::vector<std::function<void()>> ways = {
        [&] { project.manifest.name = text; },
        [&] { level.objects.push_back({.id = text, .name = text}); },
        [&] { level.objects.back().position.x = number; },
        [&] { project.levels[text] = {}; },
        [&] { project.tables.at("items").rows.push_back({text, ItemType{.size = number}}); },
        [&] {
            project.puzzles["p"].tiles = {text, std::string(random.below(std::size_t{100}), '#')};
        }};
    ways[random.below(ways.size())]();
}

Project withAwkwardNames()
{
    Market market;
    market.type("Apple").type("apple").place("Apple", {}).place("apple", {});
    for (const char* name : {"Town", "town", "con", "a:b"}) {
        market.project.levels[name] = market.level();
    }
    return market.project;
}

class SafeStoringTest : public QObject {
    Q_OBJECT

private slots:
    void whateverIsSavedCanBeOpenedAgain()
    {
        int refused = 0;
        constexpr int cases = 80;
        for (std::uint64_t seed = 0; seed < cases; ++seed) {
            const TemporaryFolder folder;
            Project project = Market().project;
            StoredProject stored = createProject(folder.path(), project).value();
            Random random(seed);
            spoil(project, random);
            const Result<> saved = saveProject(stored, project);
            refused += saved ? 0 : 1;
            const Result<StoredProject> opened = openProject(folder.path());
            VERIFY_OK(opened);
            QVERIFY(filesOf(opened->project) == filesOf(saved ? project : Market().project));
        }
        QVERIFY(refused > 5 && refused < cases - 5);
    }

    void aSaveThatTheLoaderWouldRefuseForItsSizeIsRefused()
    {
        const TemporaryFolder folder;
        Project project = Market().project;
        StoredProject stored = createProject(folder.path(), project).value();
        project.manifest.name.resize(9'000'000, 'a');
        VERIFY_CONTAINS(messageOf(saveProject(stored, project)), "could not be opened again");
        VERIFY_OK(openProject(folder.path()));
    }

    void anExportStopsAtFilesThatWereEditedByHandUnlessItIsForced()
    {
        const TemporaryFolder folder;
        VERIFY_OK(createProject(folder / "game", Market().project));
        const auto run = [&](const QString& more = {}) {
            return runCliIn(folder.path(), "export game --target godot --out out" + more);
        };
        QCOMPARE(run().status, 0);
        folder.replace("out/tables/items.json", "\n", "\r\n");
        QCOMPARE(run().status, 0);

        folder.replace("out/levels/yard.tscn", "[node", "[node name=\"Mine\"]\n[node");
        const Files edited = contentsOf(folder / "out");
        const ProgramRun refused = run();
        QCOMPARE(refused.status, 2);
        VERIFY_CONTAINS(refused.messages, "would be lost: levels/yard.tscn.");
        QVERIFY(contentsOf(folder / "out") == edited);

        // So does one that would remove the file.
        Project renamed = Market().project;
        applyChanges(renamed, renameRecord(renamed, {AssetKind::Level, "yard"}, "court")->changes)
            .value();
        VERIFY_CONTAINS(messageOf(exportAs("godot", renamed, folder / "out")), "levels/yard.tscn");

        QCOMPARE(run(" --force").status, 0);
        QVERIFY(contentsOf(folder / "out").at("levels/yard.tscn").find("Mine") ==
                std::string::npos);
    }

    void namesThatWindowsOrMacosWouldRefuseAreRefusedAndListed()
    {
        Project project = Market().project;
        project.levels["город"] = {};
        for (const char* name : {"con", "LPT1", "a:b", "YARD", "Город"}) {
            QVERIFY2(!checkNewKey(project, {AssetKind::Level}, name), name);
        }
        VERIFY_OK(checkNewKey(project, {AssetKind::Level}, "console"));
        QCOMPARE(addAsset(project, {AssetKind::Level, "aux"}, Level{}).result.asset, "aux-2");

        std::string listed;
        for (const Problem& problem : checkProject(withAwkwardNames())) {
            listed += problem.code == "unportable-name"
                          ? problem.address.asset + problem.address.object + " "
                          : "";
        }
        QCOMPARE(listed, "a:b con Town itemsApple ");
    }

    void exportedFileNamesAreSafeEverywhereAndAGameStillFindsItsLevels()
    {
        const TemporaryFolder folder;
        VERIFY_OK(createProject(folder / "game", withAwkwardNames()));
        for (const char* target : {"runtime", "godot", "unity", "unreal", "gltf"}) {
            QCOMPARE(
                runCliIn(folder.path(), QString("export game --target %1 --out %1").arg(target))
                    .status,
                0);
            QStringList paths;
            for (const auto& [path, text] : contentsOf(folder / target)) {
                paths.append(QString::fromStdString(path).toLower());
                QVERIFY2(!paths.back().contains(QRegularExpression(R"([:*?]|(^|/)con\.)")),
                         path.c_str());
            }
            QCOMPARE(paths.removeDuplicates(), 0);
        }
        QCOMPARE(contentsOf(folder / "runtime" / "icons").size(), 2U);
        const GameData data = GameData::load(folder / "runtime").value();
        QCOMPARE(data.levels().size(), 5U);
        for (const char* level : {"Town", "town", "con", "a:b"}) {
            VERIFY_OK(data.start({.level = level, .rulesOnly = true}));
        }
    }
};

const Suite<SafeStoringTest> suite;

} // namespace
} // namespace slimewright::safe_storing_test

#include "safe_storing_test.moc"
