#include "model/format/project_folder.h"
#include "tests/support/assertions.h"
#include "tests/support/courses.h"
#include "tests/support/program_run.h"
#include "tests/support/temporary_folder.h"

#include <QJsonArray>

namespace slimewright::reach_commands_test {
namespace {

/// The baker is by the start. What is asked for is through a fence, and then up a ledge of 2.32 m.
Project fetchQuest()
{
    Market market = CourseBuilder().add(Hurdle::Fence, 0.5).add(Hurdle::Ledge, 0.8).finish();
    market.type("melon", 0.6).place("melon", {1.0, 0.0, -2.0});
    market.requester("Baker", {0.0, 0.0, 1.0}).request("pie", "Baker", "prize");
    return market.project;
}

class ReachCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_folder = std::make_unique<TemporaryFolder>();
        VERIFY_OK(createProject(*m_folder / "game", fetchQuest()));
    }

    void reachGivesEachGoalRequestAndGap()
    {
        const ProgramRun run = cli("reach game --level yard --json");
        QCOMPARE(run.status, 0);
        const QJsonValue prize = run.json("goals")[0];
        QCOMPARE(prize["kind"], "item");
        QCOMPARE(prize["verdict"], "reachable");
        QVERIFY(fetchQuest().levels.at("yard").indexOf(prize["id"].toString().toStdString()));
        QCOMPARE(run.json("goals")[2]["kind"], "requester");
        QCOMPARE(run.json("requests")[0]["needs"][0]["verdict"], "reachable");
        QCOMPARE(run.json("allRequests")["order"].toArray(), QJsonArray{"pie"});
        QCOMPARE(run.json("gaps")[0]["fits"].toArray(), QJsonArray{"prize"});
        QCOMPARE(run.json("gaps")[0]["stops"].toArray(), QJsonArray{"melon"});
    }

    void aRetuneIsTriedWithoutSavingAndAnUnreachableGoalFails()
    {
        const Files before = contentsOf(m_folder->path());
        const ProgramRun run = cli("reach game --set jump.maxHeight=1.22");
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.output, "unreachable  prize: the ledge of Block is 0.4 m too high");
        QVERIFY(contentsOf(m_folder->path()) == before);
    }

    void aKeptProofIsAReplayThatFinishesTheRequest()
    {
        const ProgramRun run = cli("reach game --keep-replays --json");
        const QString replay = run.json("allRequests")["replay"].toString();
        VERIFY_CONTAINS(cli("replay game " + replay + " --json").output, "requestCompleted");

        const Files once = contentsOf(m_folder->path());
        QCOMPARE(cli("reach game --keep-replays").status, 0);
        QVERIFY(contentsOf(m_folder->path()) == once);
        QCOMPARE(cli("reach game --keep-replays --set jump.maxHeight=3").status, 2);
    }

    void whatCannotBeAnalysedIsRefusedByName()
    {
        for (const QString option : {"--level nowhere", "--slime nobody", "--set jump.heigth=1"}) {
            const ProgramRun run = cli("reach game " + option);
            QCOMPARE(run.status, 2);
            VERIFY_CONTAINS(run.messages, option.section(' ', 1).section('=', 0, 0).toStdString());
        }
    }

    void onlyADeepCheckPlaysTheLevels()
    {
        QCOMPARE(cli("check game --deep").status, 0);
        QCOMPARE(cli("set game --slime swarm jump.maxHeight=1").status, 0);
        QCOMPARE(cli("check game").status, 0);
        const ProgramRun run = cli("check game --deep --json");
        QCOMPARE(run.status, 1);
        QCOMPARE(run.json("problems")[0]["code"], "unreachable");
        QCOMPARE(run.json("problems")[0]["file"], "levels/yard.json");
        QCOMPARE(run.json("problems")[1]["code"], "request-unreachable");
    }

    void aDiffSaysWhatARetuneBreaks()
    {
        VERIFY_OK(createProject(*m_folder / "new", fetchQuest()));
        QCOMPARE(cli("set new --slime swarm look.gloss=0.1").status, 0);
        VERIFY_CONTAINS(cli("diff game new").output, "No change in play.");

        QCOMPARE(cli("set new --slime swarm jump.maxHeight=1").status, 0);
        const ProgramRun run = cli("diff game new --json");
        QCOMPARE(run.status, 0);
        QStringList inPlay;
        for (const QJsonValue change : run.json("changes").toArray()) {
            if (change["inPlay"].toBool()) {
                inPlay.append(change["type"].toString() + " " + change["file"].toString());
            }
        }
        QCOMPARE(inPlay,
                 QStringList({"goalLost levels/yard.json", "requestLost tables/requests.json"}));
        QCOMPARE(cli("diff game new --values-only --json").json("changes").toArray().size(), 2);
    }

private:
    [[nodiscard]] ProgramRun cli(const QString& line) const
    {
        return runCliIn(m_folder->path(), line);
    }

    std::unique_ptr<TemporaryFolder> m_folder;
};

const Suite<ReachCommandsTest> suite;

} // namespace
} // namespace slimewright::reach_commands_test

#include "reach_commands_test.moc"
