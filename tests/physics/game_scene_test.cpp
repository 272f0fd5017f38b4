#include "model/exchange/shipped_projects.h"
#include "model/format/project_folder.h"
#include "model/project/slimes/swarm_slime.h"
#include "physics/world/public_vectors.h"
#include "tests/support/assertions.h"
#include "tests/support/quests.h"
#include "tests/support/temporary_folder.h"

#include <glm/geometric.hpp>
#include <slimewright/game_data.h>

namespace slimewright::game_scene_test {
namespace {

GameData dataOf(const Project& project)
{
    const TemporaryFolder folder;
    createProject(folder.path(), project).value();
    return GameData::load(folder.path()).value();
}

Project yard()
{
    return Market()
        .type("apple")
        .place("apple", {0.0, 0.0, -1.5})
        .requester("Baker", {0.0, 0.0, -5.0})
        .request("pie", "Baker", "apple")
        .project;
}

void play(Game& game, const Input& input, int ticks)
{
    for (int tick = 0; tick < ticks; ++tick) {
        game.step(input);
        game.animate(game.tickSeconds());
    }
}

class GameSceneTest : public QObject {
    Q_OBJECT

private slots:
    void aLevelsPartsAreItsSolidsInTheirPlacesAndColours()
    {
        Project project = yard();
        project.levels.at("yard").objects.push_back(
            {.id = "red", .position = {10.0, 0.0, 0.0}, .shape = Box{{2.0, 3.0, 4.0}, {0xff0000}}});
        Game game = dataOf(project).start().value();
        const std::vector<LevelPart> parts = game.levelParts();
        const auto box = std::ranges::find(parts, "red", &LevelPart::id);
        QVERIFY(box != parts.end());

        QCOMPARE(box->mesh->indices.size(), 36U);
        for (const LevelVertex& vertex : box->mesh->vertices) {
            QCOMPARE(std::abs(vertex.position.x - 10.0F), 1.0F);
            QVERIFY(vertex.position.y == 0.0F || vertex.position.y == 3.0F);
            QVERIFY(vertex.colour.x == 1.0F && vertex.colour.y == 0.0F);
        }
    }

    void aHandleThatIsMovedRaisesTheVersionAndKeepsItsMesh()
    {
        const GameData data = dataOf(showcaseProject().value());
        const Recording tour = data.replay("tour").value();
        Game game = data.start(tour.setup).value();
        const std::vector<LevelPart> atRest = game.levelParts();
        for (std::size_t tick = 0; game.levelVersion() < 20 && tick < tour.inputs.size(); ++tick) {
            game.step(tour.inputs[tick]);
        }

        const std::vector<LevelPart> parts = game.levelParts();
        QCOMPARE(std::ranges::count_if(parts,
                                       [](const LevelPart& part) {
                                           return glm::length(fromPublic(part.offset)) > 0.0;
                                       }),
                 1);
        QVERIFY(std::ranges::equal(parts, atRest, {}, &LevelPart::mesh, &LevelPart::mesh));
    }

    void theCameraFollowsFromBehindAndTheFaceRidesOnTheSlime()
    {
        Project project = yard();
        project.slimes.at("swarm").swarm().look.colour = {0x123456};
        Game game = dataOf(project).start().value();
        play(game, {.moveZ = -1.0}, 60);

        const SlimeView slime = game.slime();
        QCOMPARE(slime.spheres.size(), 64U);
        QCOMPARE(slime.look.colour, 0x123456U);
        for (const Vector3& eye : slime.face.eyes) {
            QCOMPARE_LT(glm::distance(fromPublic(eye), fromPublic(slime.centre)),
                        2.0 * slime.look.bodyRadius);
        }
        QCOMPARE_LT(game.position().z, -1.0F);
        QCOMPARE_GT(game.camera().eye.z, game.position().z + 1.0F);

        // A quarter turn to the left looks along -X, from the +X side.
        game.turnCamera(0.5 * std::numbers::pi, 0.0);
        game.animate(0.0);
        VERIFY_NEAR(game.cameraYaw(), 0.5 * std::numbers::pi, 1e-9);
        QCOMPARE_GT(game.camera().eye.x, 1.0F);
    }

    void watchingChangesNothingInPlay()
    {
        Game watched = dataOf(yard()).start().value();
        Game unwatched = dataOf(yard()).start().value();
        watched.turnCamera(1.0, 0.2);
        play(watched, {.moveZ = -1.0}, 40);
        for (int tick = 0; tick < 40; ++tick) {
            unwatched.step({.moveZ = -1.0});
        }
        QCOMPARE(watched.hash(), unwatched.hash());
    }

    void aReloadKeepsWhatIsHeldAndOneThatLacksTheLevelIsRefused()
    {
        Game game = dataOf(yard()).start().value();
        play(game, {.moveZ = -1.0}, 60);
        const std::size_t parts = game.levelParts().size();

        Project edited = yard();
        edited.slimes.at("swarm").swarm().look.colour = {0xff00ff};
        edited.levels.at("yard").objects.push_back(
            {.id = "more", .position = {9.0, 0.0, 0.0}, .shape = Box{}});
        VERIFY_OK(game.reload(dataOf(edited)));
        QCOMPARE_GT(game.levelVersion(), 1);
        QCOMPARE(game.levelParts().size(), parts + 1);
        QCOMPARE(game.slime().look.colour, 0xff00ffU);
        QCOMPARE(game.hud().inventory.front().item.key, "apple");

        VERIFY_CONTAINS(messageOf(game.reload(dataOf(showcaseProject().value()))), "yard");
        QCOMPARE(game.levelParts().size(), parts + 1);
    }

    void aStampChangesOnlyWithAFileThatIsLoaded()
    {
        const TemporaryFolder folder;
        VERIFY_OK(createProject(folder.path(), yard()));
        const std::string stamp = GameData::stampOf(folder.path());
        folder.write("notes/todo.txt", "Feed the baker.");
        QCOMPARE(GameData::stampOf(folder.path()), stamp);
        folder.replace("slimes/swarm.json", "\"count\": 64", "\"count\": 128");
        QVERIFY(GameData::stampOf(folder.path()) != stamp);
    }

    void aMenuCanReadHowFarASavedGameHasCome()
    {
        const GameData data = dataOf(yard());
        Game game = data.start().value();
        play(game, {.moveZ = -1.0}, 90);
        QCOMPARE(data.progress({}, game.save())->requestsDone, 0);
        play(game, {.turnIn = true}, 2);

        const SavedProgress progress = data.progress({}, game.save()).value();
        QCOMPARE(progress.requests, 1);
        QCOMPARE(progress.requestsDone, 1);
        VERIFY_CONTAINS(messageOf(data.progress({}, "{")), "the saved game");
    }
};

const Suite<GameSceneTest> suite;

} // namespace
} // namespace slimewright::game_scene_test

#include "game_scene_test.moc"
