#include "model/format/project_folder.h"
#include "model/project/slimes/swarm_slime.h"
#include "tests/support/assertions.h"
#include "tests/support/program_run.h"
#include "tests/support/temporary_folder.h"

#include <QJsonArray>

namespace slimewright::command_line_test {
namespace {

ProgramRun cli(const std::vector<std::string>& arguments)
{
    return runProgram("slimewright-cli", arguments, {});
}

std::string showcase()
{
    return sourcePath("projects/showcase");
}

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_folder = std::make_unique<TemporaryFolder>();
        m_project = *m_folder / "game";
        QCOMPARE(cli({"new", m_project}).status, 0);
    }

    void helpAndVersionSucceedAndAnUnknownCommandDoesNot()
    {
        VERIFY_CONTAINS(cli({"--help"}).output, "replay");
        QCOMPARE(cli({"--version"}).status, 0);
        QCOMPARE(cli({"chek", m_project}).status, 2);
        VERIFY_CONTAINS(cli({"chek", m_project}).messages, "\"check\"?");
    }

    void newMakesTheStarterAndWillNotDoSoTwice()
    {
        const Project project = openProject(m_project)->project;
        QVERIFY(project.slimes.contains("swarm") && project.levels.contains("flat"));
        QCOMPARE(project.manifest.name, "game");
        QCOMPARE(cli({"new", m_project}).status, 2);
    }

    void checkTellsCleanFromWrongFromUnreadable()
    {
        QCOMPARE(cli({"check", m_project + "/project.slimewright"}).status, 0);
        QCOMPARE(cli({"check", m_project, "--json"}).json("problems"), QJsonArray());

        m_folder->replace("game/slimes/swarm.json", "\"count\": 64", "\"count\": 4");
        const ProgramRun wrong = cli({"check", m_project, "--json"});
        QCOMPARE(wrong.status, 1);
        const QJsonValue problem = wrong.json("problems")[0];
        QCOMPARE(problem["severity"], "error");
        QCOMPARE(problem["code"], "out-of-range");
        QCOMPARE(problem["file"], "slimes/swarm.json");
        QVERIFY(problem["message"].toString().contains("line 23"));

        m_folder->write("game/slimes/swarm.json", "{\n  \"body\":");
        const ProgramRun unreadable = cli({"check", m_project});
        QCOMPARE(unreadable.status, 2);
        VERIFY_CONTAINS(unreadable.messages, "slimes/swarm.json");
        VERIFY_CONTAINS(unreadable.messages, "line 2");
    }

    void formatRestoresTheCanonicalText()
    {
        const Files canonical = contentsOf(m_project);
        m_folder->write(
            "game/slimes/swarm.json",
            R"({"swarm":{"count":6.4e1},"body":"swarm","capsule":{"stepHeight":0.30}})");
        QCOMPARE(cli({"format", m_project}).status, 0);
        QVERIFY(contentsOf(m_project) == canonical);
    }

    void setSavesAllOfItsValuesOrNone()
    {
        const Files before = contentsOf(m_project);
        QCOMPARE(
            cli({"set", m_project, "--slime", "swarm", "swarm.count=32", "swarm.leash=-1"}).status,
            2);
        QVERIFY(contentsOf(m_project) == before);

        QCOMPARE(
            cli({"set", m_project, "--slime", "swarm", "swarm.count=32", "swarm.leash=3"}).status,
            0);
        const SwarmSlime slime = openProject(m_project)->project.slimes.at("swarm").swarm();
        QCOMPARE(slime.spheres.count, 32);
        QCOMPARE(slime.forces.leash, 3.0);
    }

    void aTrialGivesItsMetricsAndSavesNoSetting()
    {
        const Files before = contentsOf(m_project);
        const ProgramRun run =
            cli({"trial", m_project, "--slime", "swarm", "--scenario", "jump", "--json", "--set",
                 "jump.maxHeight=3", "--set", "jump.charge=1", "--trace", *m_folder / "trace.csv"});

        QCOMPARE(run.status, 0);
        VERIFY_NEAR(run.json("metrics")["apex"].toDouble(), 3.0, 0.005);
        QCOMPARE(run.json("verdict"), "stable");
        QCOMPARE(run.json("hash").toString().size(), 16);
        VERIFY_CONTAINS(contentsOf(m_folder->path()).at("trace.csv"), "airborne");
        QVERIFY(contentsOf(m_project) == before);
    }

    void aKeyOfAnotherScenarioIsRefused()
    {
        QCOMPARE(cli({"trial", m_project, "--slime", "swarm", "--scenario", "drop", "--set",
                      "fence.gap=0.2"})
                     .status,
                 2);
    }

    void aSeedIsADecimalNumber()
    {
        const auto withSeed = [&](const std::string& seed) {
            return cli(
                {"trial", m_project, "--slime", "swarm", "--scenario", "drop", "--seed", seed});
        };
        QCOMPARE(withSeed("010").output, withSeed("10").output);
        QCOMPARE(withSeed("-1").status, 2);
        QCOMPARE(withSeed("99999999999999999999999").status, 2);
    }

    void aTrialSucceedsWhateverItsVerdict()
    {
        const ProgramRun run = cli({"trial", m_project, "--slime", "swarm", "--scenario", "fence",
                                    "--json", "--set", "swarm.leash=0", "--set", "fence.gap=0.1"});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.json("verdict"), "scattered");
        QCOMPARE(run.json("metrics")["passed"], 0.0);
    }

    void aMeshIsImportedOnceAndADamagedOneChangesNothing()
    {
        m_folder->write("ledge.obj", "v 0 0 0\nv 200 0 0\nv 0 100 50\nf 1 2 3\n");
        const std::vector<std::string> command = {
            "import",  "mesh", m_project, *m_folder / "ledge.obj",
            "--level", "flat", "--scale", "0.01",
            "--up",    "z",    "--json"};
        const ProgramRun run = cli(command);
        QCOMPARE(run.json("triangles"), 1);
        QCOMPARE(run.json("min"), QJsonArray({0, 0, -1}));
        QCOMPARE(run.json("max"), QJsonArray({2, 0.5, 0}));
        const Files imported = contentsOf(m_project);
        VERIFY_CONTAINS(imported.at("meshes/ledge.json"), "../ledge.obj");

        QCOMPARE(cli(command).status, 0);
        m_folder->write("ledge.obj", "v 0 0 0\nf 1 2 3\n");
        QCOMPARE(cli(command).status, 2);
        QVERIFY(contentsOf(m_project) == imported);
    }

    void anExportReplaysAsItsProjectDoes()
    {
        const std::string exported = *m_folder / "export";
        const ProgramRun run =
            cli({"export", showcase(), "--target", "runtime", "--out", exported, "--json"});
        QVERIFY(run.json("files").toArray().contains("replays/fence.json"));

        const ProgramRun replay = cli({"replay", exported, "fence", "--json"});
        QCOMPARE(replay.json("ticks"), 593);
        QCOMPARE(replay.json("events")[0]["type"], "jump");
        QCOMPARE(replay.json("events")[0]["tick"], 45 + 170 + 60 + 48 + 1);
        QCOMPARE(replay.output, cli({"replay", showcase(), "fence", "--json"}).output);
    }

    void anExportOfAProjectWithErrorsWritesNothing()
    {
        m_folder->replace("game/project.slimewright", "flat", "gone");
        QCOMPARE(
            cli({"export", m_project, "--target", "runtime", "--out", *m_folder / "out"}).status,
            1);
        QVERIFY(!std::filesystem::exists(*m_folder / "out"));
    }

    void anExportWarnsOfWhatItLeavesOut()
    {
        const auto exportTo = [&](const std::string& folder) {
            return cli(
                {"export", m_project, "--target", "gltf", "--out", *m_folder / folder, "--json"});
        };
        QCOMPARE(exportTo("whole").json("warnings"), QJsonArray());

        m_folder->write("game/dungeons/caves.json", "{}");
        const ProgramRun run = exportTo("part");
        QCOMPARE(run.status, 0);
        QCOMPARE(run.json("warnings")[0], "The glTF export leaves out the dungeons: caves.");
        VERIFY_CONTAINS(run.messages, "warning: The glTF export leaves out");
    }

    void theReferencePageListsTheCommandsAsTheyAre()
    {
        const std::string text = cli({"commands"}).output;
        VERIFY_CONTAINS(text, "import mesh PROJECT FILE --level TEXT [OPTIONS]\n");
        VERIFY_CONTAINS(text, "puzzles PROJECT [NAME…] [OPTIONS]\n");
        VERIFY_CONTAINS(text, "| `--max-minutes N` | `60` | Work that");
        VERIFY_CONTAINS(text, "| `--deep` |  | Also find");
        VERIFY_CONTAINS(text, "trench");
        QVERIFY2(contentsOf(sourcePath("docs"))["commands.md"] == text,
                 "Put the output of `slimewright-cli commands` in docs/commands.md.");
    }

    void everyArgumentOfEveryCommandIsExplained()
    {
        const QJsonArray commands = cli({"commands", "--json"}).json("commands").toArray();
        QVERIFY(!commands.isEmpty());
        for (const QJsonValue command : commands) {
            const QJsonArray arguments = command["arguments"].toArray();
            for (const QJsonValue argument : arguments) {
                QVERIFY2(
                    argument["help"].toString().count(' ') >= 2,
                    qPrintable(command["name"].toString() + " " + argument["name"].toString()));
            }
        }
    }

    void theReferencePageListsTheParametersAsTheyAre()
    {
        const std::string page = contentsOf(sourcePath("docs")).at("parameters.md");
        QVERIFY2(page == cli({"parameters"}).output,
                 "Put the output of `slimewright-cli parameters` in docs/parameters.md.");
    }

private:
    std::unique_ptr<TemporaryFolder> m_folder;
    std::string m_project;
};

const Suite<CommandLineTest> suite;

} // namespace
} // namespace slimewright::command_line_test

#include "command_line_test.moc"
