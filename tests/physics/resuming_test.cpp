#include "model/edit/record_edits.h"
#include "model/edit/table_cells.h"
#include "model/format/disk_file.h"
#include "model/format/project_folder.h"
#include "tests/support/assertions.h"
#include "tests/support/quests.h"
#include "tests/support/temporary_folder.h"

#include <slimewright/game_data.h>

namespace slimewright::resuming_test {
namespace {

GameData dataOf(const Project& project)
{
    const TemporaryFolder folder;
    createProject(folder.path(), project).value();
    return GameData::load(folder.path()).value();
}

std::string savedAfterWalking(const Project& project)
{
    Game game = dataOf(project).start({.slime = "swarm", .rulesOnly = true}).value();
    for (int tick = 0; tick < 90; ++tick) {
        game.step({.moveZ = -1.0, .turnIn = tick % 2 == 0});
    }
    return game.save();
}

double softAreaOf(const Game& game)
{
    double area = 0.0;
    for (const StageGround& ground : game.ground()) {
        for (const std::vector<Vector2>& outline :
             ground.isSoft ? ground.outlines : decltype(ground.outlines)()) {
            for (std::size_t index = 0; index < outline.size(); ++index) {
                const Vector2& next = outline[(index + 1) % outline.size()];
                area += 0.5 * (outline[index].x * next.y - outline[index].y * next.x);
            }
        }
    }
    return area;
}

class ResumingTest : public QObject {
    Q_OBJECT

private slots:
    void aSlimeThatANewHillWouldBuryResumesAtTheStartWithWhatItHeld()
    {
        const std::filesystem::path projects = sourcePath("tests/fixtures/faults/projects");
        const std::string saved = readFile(projects / "buried-save.json").value();
        VERIFY_NEAR(GameData::load(projects / "buried-before")->resume(saved)->position().x, 10.27,
                    0.01);
        const Game game = GameData::load(projects / "buried-after")->resume(saved).value();
        VERIFY_NEAR(game.position().x, 0.0, 0.01);
        QCOMPARE(game.hud().inventory.at(0).item.key, "apple");
    }

    void aGameResumesAfterItsLevelSlimeAndRequestAreRenamed()
    {
        Market market;
        market.type("apple")
            .place("apple", {0.0, 0.0, -1.0})
            .requester("Baker", {0.0, 0.0, -4.0})
            .request("pie", "Baker", "apple");
        const std::string saved = savedAfterWalking(market.project);
        Project& project = market.project;
        applyChanges(project, renameRecord(project, {AssetKind::Level, "yard"}, "court")->changes)
            .value();
        applyChanges(project, renameRecord(project, {AssetKind::Slime, "swarm"}, "goo")->changes)
            .value();
        applyChanges(
            project,
            editCells(project, TableKind::Requests, std::array{CellEdit{0, {}, "tart"}}).value())
            .value();
        // A new level that takes the old name is another level.
        project.levels["yard"] = {.objects = {{.id = "other", .shape = Start{}}}};

        const GameData data = dataOf(project);
        QCOMPARE(data.setupOf(saved)->level, "court");
        const Game game = data.resume(saved).value();
        QCOMPARE_LT(game.position().z, -3.0);
        QCOMPARE(game.hud().completed.at(0).key, "tart");
    }

    void aGameResumesAfterItsLevelsFileIsRenamedByHand()
    {
        Project project = Market().project;
        const std::string saved = savedAfterWalking(project);
        project.levels = {{"court", project.levels.at("yard")}, {"attic", {}}};
        project.manifest.startLevel = "attic";
        QCOMPARE_LT(dataOf(project).resume(saved)->position().z, -3.0);
    }

    void aStageResumesWithTheGroundAsItWasDugAtTheCheckpoint()
    {
        const GameData data = GameData::load(sourcePath("projects/showcase")).value();
        const Recording recording = data.replay("hills-complete").value();
        Game game = data.start(recording.setup).value();
        const double undug = softAreaOf(game);
        double atCheckpoint = undug;
        for (const Input& input : recording.inputs) {
            game.step(input);
            atCheckpoint = std::ranges::count(game.events(), "checkpoint", &Event::type) > 0
                               ? softAreaOf(game)
                               : atCheckpoint;
        }
        QCOMPARE_GT(std::abs(undug - atCheckpoint), 1.0);
        VERIFY_NEAR(softAreaOf(data.resume(game.save()).value()), atCheckpoint, 0.01);
    }
};

const Suite<ResumingTest> suite;

} // namespace
} // namespace slimewright::resuming_test

#include "resuming_test.moc"
