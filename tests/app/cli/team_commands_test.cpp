#include "model/format/project_folder.h"
#include "model/project/item_info.h"
#include "tests/support/engine_json.h"
#include "tests/support/lopsided.h"
#include "tests/support/program_run.h"
#include "tests/support/temporary_folder.h"

#include <QXmlStreamReader>

namespace slimewright::team_commands_test {
namespace {

class TeamCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_folder = std::make_unique<TemporaryFolder>();
        VERIFY_OK(createProject(*m_folder / "game", lopsidedProject()));
    }

    void withOurDriverGitKeepsTheObjectsThatTwoBranchesAdded()
    {
        makeBranches([](Level& level, const std::string& branch) {
            level.objects.push_back({.id = branch, .shape = Box{}});
        });
        QCOMPARE(git({"merge", "--no-edit", "theirs"}).status, 0);
        const Level level = openProject(*m_folder / "game")->project.levels.at("yard");
        QVERIFY(level.indexOf("ours") && level.indexOf("theirs"));
    }

    void aTrueConflictStopsGitAndIsNamedByTheDriverAndThenByCheck()
    {
        makeBranches(
            [](Level& level, const std::string& branch) { level.objects[2].name = branch; });
        const ProgramRun merge = git({"merge", "--no-edit", "theirs"});
        QCOMPARE(merge.status, 1);
        VERIFY_CONTAINS(
            merge.output,
            "game/levels/yard.json: \"ours\", name: ours has \"ours\", and theirs has \"theirs\"");
        VERIFY_CONTAINS(cli("check game").output, "conflict");
    }

    void aMergeOfWhatCannotBeReadChangesNothing()
    {
        m_folder->write("broken", R"({"objects": [{"id": "a", "kind": "bx"}]})");
        m_folder->write("other", "{\"dependencies\": {}}");
        const Files before = contentsOf(m_folder->path());
        const ProgramRun run = cli("merge game/levels/post.json game/levels/yard.json broken");
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.messages, "broken (theirs), line 1");
        QCOMPARE(cli("merge other other other").status, 2);
        QVERIFY(contentsOf(m_folder->path()) == before);
    }

    void whatTheDriverCannotReadGitStillMergesByLine()
    {
        makeBranches(
            [](Level& level, const std::string& branch) { level.objects[2].name = branch; });
        m_folder->replace("game/levels/yard.json", "\"box\"", "\"bx\"");
        git({"commit", "--all", "--message", "Slip"});
        QCOMPARE(git({"merge", "--no-edit", "theirs"}).status, 1);
        VERIFY_CONTAINS(contentsOf(*m_folder / "game").at("levels/yard.json"),
                        "\"name\": \"theirs\"");
    }

    void aDiffGivesEachChangeWithItsPlaceAndValues()
    {
        VERIFY_OK(createProject(*m_folder / "new", lopsidedProject()));
        QCOMPARE(cli("diff game new").output, "No changes.\n");
        m_folder->replace("new/levels/yard.json", "[2, 3, 1]", "[2, 3.5, 1]");
        const QJsonValue change = cli("diff game new --json").json("changes")[0];
        QCOMPARE(change["message"], "yard: Rail moved 0.5 m");
        QCOMPARE(change["file"], "levels/yard.json");
        QCOMPARE(change["id"], "rail");
        QCOMPARE(change["after"][1], 3.5);
        QCOMPARE(cli("diff game nowhere").status, 2);
    }

    void junitHasACaseForEachFileAndFailsThoseWithErrors()
    {
        m_folder->replace("game/slimes/swarm.json", "\"count\": 64", "\"count\": 2");
        m_folder->replace("game/project.slimewright", "\"yard\"", R"("<\u0001&")");
        QCOMPARE(cli("check game --junit report.xml").status, 1);

        QXmlStreamReader xml(
            QByteArray::fromStdString(contentsOf(m_folder->path()).at("report.xml")));
        QStringList cases;
        QStringList failed;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"testcase") {
                cases.append(xml.attributes().value("name").toString());
            } else if (xml.isStartElement() && xml.name() == u"failure") {
                failed.append(cases.last() + " " + xml.attributes().value("type").toString());
            }
        }
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        QCOMPARE(cases.size(), std::ssize(filesOf(lopsidedProject())));
        QCOMPARE(failed, QStringList({"project.slimewright missing-asset",
                                      "slimes/swarm.json out-of-range"}));
    }

    void withoutOpenGlAllButTheHintPicturesIsExportedWithAWarning()
    {
        const ProgramRun run = cli("export game --target runtime --out out --json");
        QCOMPARE(run.status, 0);
        VERIFY_CONTAINS(run.messages, "warning: The hint pictures were left out");
        QCOMPARE(contentsOf(*m_folder / "out/icons").size(), 2U);
        QVERIFY(!exists(*m_folder / "out/hints"));

        const std::string hint = hintFileOf(awkwardName);
        VERIFY_OK(exportAs("runtime", lopsidedProject(), *m_folder / "out",
                           {.pictures = {{hint, "taken"}, {"hints/gone.png", ""}}}));
        QCOMPARE(cli("export game --target runtime --out out").status, 0);
        QCOMPARE(contentsOf(*m_folder / "out/hints").size(), 1U);
        VERIFY_CONTAINS(contentsOf(*m_folder / "out").at("exported-files.txt"), hint);
        VERIFY_CONTAINS(cli("export game --target godot --out out").messages,
                        "an export for runtime");
        VERIFY_CONTAINS(cli("export game --target unrael --out out").messages, "unreal");
    }

private:
    [[nodiscard]] ProgramRun cli(const QString& line) const
    {
        return runCliIn(m_folder->path(), line);
    }

    ProgramRun git(std::vector<std::string> words)
    {
        words.insert(words.begin(),
                     {"git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid"});
        return runTool(m_folder->path(), words);
    }

    /// Sets git up as the manual says, and ends on the branch "ours".
    void makeBranches(const std::function<void(Level&, const std::string& branch)>& edit)
    {
        m_folder->write("game/.gitattributes", "project.slimewright merge=slimewright\n*/*.json "
                                               "merge=slimewright\nschemas/* !merge\n");
        git({"init", "--initial-branch", "main"});
        git({"config", "merge.slimewright.driver",
             "slimewright-cli merge %O %A %B --name %P; s=$?; [ $s -le 1 ] && exit $s; git "
             "merge-file %A %O %B"});
        git({"add", "."});
        git({"commit", "--message", "Base"});
        for (const std::string branch : {"theirs", "ours"}) {
            git({"checkout", "-b", branch, "main"});
            StoredProject stored = openProject(*m_folder / "game").value();
            Project project = stored.project;
            edit(project.levels.at("yard"), branch);
            VERIFY_OK(saveProject(stored, project));
            git({"commit", "--all", "--message", branch});
        }
    }

    std::unique_ptr<TemporaryFolder> m_folder;
};

const Suite<TeamCommandsTest> suite;

} // namespace
} // namespace slimewright::team_commands_test

#include "team_commands_test.moc"
