#include "app/player/game/game_window.h"
#include "physics/session/replaying.h"
#include "tests/support/dungeons.h"
#include "tests/support/editor.h"
#include "tests/support/lopsided.h"
#include "tests/support/program_run.h"
#include "tests/support/quests.h"
#include "tests/support/stages.h"
#include "tests/support/temporary_folder.h"
#include "widgets/controls/basic/messages.h"

#include <SDL.h>

namespace slimewright::reference_game_test {
namespace {

Project smallGame()
{
    return Market()
        .type("apple")
        .place("apple", {0.0, 0.0, -1.5})
        .requester("Baker", {0.0, 0.0, -5.0})
        .request("pie", "Baker", "apple")
        .project;
}

struct Running {
    explicit Running(const std::filesystem::path& folder)
        : game(folder, GameData::load(folder).value())
    {
        window.resize(640, 400);
        window.show();
        if (!QTest::qWaitForWindowActive(&window, 60'000)) {
            throw std::runtime_error("The window did not become active.");
        }
    }

    [[nodiscard]] const Game& played() const { return *window.game(); }

    [[nodiscard]] QString inventory() const
    {
        QStringList keys;
        for (const HudSlot& slot : played().hud().inventory) {
            keys.append(slot.count > 0 ? toQt(slot.item.key) : "-");
        }
        return keys.join(", ");
    }

    void press(Qt::Key key) { QTest::keyClick(&window, key); }

    [[nodiscard]] QString entries() const
    {
        QStringList labels;
        std::ranges::transform(window.menu().page().entries, std::back_inserter(labels),
                               &ListMenu::Entry::label);
        return labels.join(", ");
    }

    WatchedExport game;
    GameWindow window{game};
};

class ReferenceGameTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_folder = std::make_unique<TemporaryFolder>();
        qputenv("XDG_DATA_HOME", (*m_folder / "data").c_str());
        VERIFY_OK(exportAs("runtime", smallGame(), exported()));
    }

    void progressMadeWithTheKeysIsThereAtTheNextStartUntilOneStartsOver()
    {
        {
            Running game(exported());
            QCOMPARE(game.entries(), "Play, Choose a level, Quit");
            game.press(Qt::Key_Return);
            QTest::keyPress(&game.window, Qt::Key_W);
            QVERIFY(eventually([&] { return !game.played().hud().ongoing.empty(); }));
            QTest::keyRelease(&game.window, Qt::Key_W);
            QCOMPARE(game.inventory(), "apple, -, -");

            game.press(Qt::Key_Tab);
            QVERIFY(eventually([&] { return game.played().hud().isPaused; }));
            game.press(Qt::Key_Escape);
            QVERIFY(eventually([&] { return !game.played().hud().isPaused; }));
            game.window.close();
        }
        Running game(exported());
        QCOMPARE(game.entries(), "Continue, Choose a level, Quit");
        game.press(Qt::Key_Return);
        QCOMPARE(game.inventory(), "apple, -, -");
        QCOMPARE_LT(game.played().position().z, -1.5);

        for (const Qt::Key key :
             {Qt::Key_Escape, Qt::Key_Down, Qt::Key_Return, Qt::Key_Down, Qt::Key_Return}) {
            game.press(key);
        }
        QVERIFY(!game.window.menu().isOpen());
        QCOMPARE(game.inventory(), "-, -, -");
    }

    void aGamepadAloneGetsFromTheTitleToALevelAndBack()
    {
        Running game(exported());
        const int device =
            SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                      SDL_CONTROLLER_BUTTON_MAX, 0);
        SDL_Joystick* pad = SDL_JoystickOpen(device);
        const auto holdUntil = [&](SDL_GameControllerButton button, const auto& condition) {
            SDL_JoystickSetVirtualButton(pad, button, 1);
            const bool isMet = eventually(condition);
            SDL_JoystickSetVirtualButton(pad, button, 0);
            return isMet;
        };
        QVERIFY(holdUntil(SDL_CONTROLLER_BUTTON_A, [&] {
            return !game.window.menu().isOpen() && game.played().ticks() > 5;
        }));
        QCOMPARE(game.played().charge(), 0.0);
        QVERIFY(holdUntil(SDL_CONTROLLER_BUTTON_DPAD_UP,
                          [&] { return game.played().position().z < -0.5; }));
        QVERIFY(
            holdUntil(SDL_CONTROLLER_BUTTON_START, [&] { return game.played().hud().isPaused; }));
        QVERIFY(holdUntil(SDL_CONTROLLER_BUTTON_Y, [&] { return game.window.menu().isOpen(); }));
        QCOMPARE(game.entries(), "Resume, Start over, Back to the title, Quit");
        QVERIFY(holdUntil(SDL_CONTROLLER_BUTTON_B, [&] { return !game.window.menu().isOpen(); }));
        SDL_JoystickDetachVirtual(device);
    }

    void aNewExportShowsInMidPlayAndABrokenOneIsReportedAndPassedOver()
    {
        Running game(exported());
        VERIFY_OK(game.window.play({"yard"}));
        QTest::keyPress(&game.window, Qt::Key_W);
        QVERIFY(eventually([&] { return game.inventory() == "apple, -, -"; }));
        QTest::keyRelease(&game.window, Qt::Key_W);

        Project edited = smallGame();
        edited.slimes.at("swarm").swarm().spheres.count = 20;
        edited.levels.at("yard").objects.push_back(
            {.id = "more", .position = {9.0, 0.0, 0.0}, .shape = PlacedItem{"apple"}});
        VERIFY_OK(exportAs("runtime", edited, exported()));
        QVERIFY(eventually([&] { return game.played().slime().spheres.size() == 20; }));
        QCOMPARE(game.played().hud().itemCount, 2);
        QCOMPARE(game.inventory(), "apple, -, -");

        m_folder->write("export/levels/yard.json", "{");
        QVERIFY(eventually([&] { return game.window.notice().contains("levels/yard.json"); }));
        QCOMPARE(game.played().hud().itemCount, 2);
    }

    void anExportThatChangesOnlyAStageIsReloaded()
    {
        Project project = smallGame();
        project.slimes["ring"] = playableRing();
        project.levels["run"] = TestStage().add<Exit>("exit", {14.0, 0.0}).level;
        VERIFY_OK(exportAs("runtime", project, exported()));
        const auto game =
            std::make_unique<WatchedExport>(exported(), GameData::load(exported()).value());

        project.levels["run"] =
            TestStage().add<Checkpoint>("flag", {2.0, 0.0}).add<Exit>("exit", {14.0, 0.0}).level;
        VERIFY_OK(exportAs("runtime", project, exported()));
        QVERIFY(eventually([&] {
            return std::ranges::count(game->data().start({.level = "run"})->stage().objects, "flag",
                                      &StageObject::id) == 1;
        }));
    }

    void aSlotPlaysItsOwnLevelWhateverLevelItsFileNames()
    {
        const GameData data = GameData::load(exported()).value();
        Game before = data.start().value();
        for (int tick = 0; tick < 60; ++tick) {
            before.step({.moveZ = -1.0});
        }
        const QString saved = toQt(before.save()).replace("\"yard\"", "\"old-name\"");
        QVERIFY(saved.contains("old-name"));
        VERIFY_OK(SaveSlots(data).store({"yard"}, saved.toStdString()));

        Running game(exported());
        VERIFY_OK(game.window.play({"yard"}));
        QCOMPARE(game.inventory(), "apple, -, -");
    }

    void aDamagedSavedGameIsReportedAndKept()
    {
        m_folder->write("data/slimewright/saves/Untitled/yard.json", "{\"savedGame\": 1,");
        Running game(exported());
        game.press(Qt::Key_Return);
        QVERIFY(game.window.menu().page().subheading.contains("yard.json"));
        game.press(Qt::Key_Down);
        game.press(Qt::Key_Return);
        QVERIFY(!game.window.menu().isOpen());
        QCOMPARE(contentsOf(*m_folder / "data").at("slimewright/saves/Untitled/yard.json.old"),
                 "{\"savedGame\": 1,");
    }

    void aReplayEndsOnTheSameHashInTheWindowAndWithNoDisplay()
    {
        VERIFY_OK(exportAs("runtime", lopsidedProject(), exported()));
        const QString hash =
            QString::fromStdString(outcomeOfReplay(lopsidedProject(), "stroll")->hash);
        const ProgramRun run =
            runProgram("slimewright-play", {exported(), "--replay", "stroll", "--json"}, {});
        QCOMPARE(run.json("hash"), hash);
        QCOMPARE(run.json("ticks"), 60);

        Running game(exported());
        VERIFY_OK(game.window.watch("stroll"));
        QVERIFY(eventually([&] { return game.window.menu().isOpen(); }));
        QVERIFY(game.window.menu().page().subheading.contains(hash));
        QVERIFY(!exists(*m_folder / "data"));
    }

    void aStageIsPlayedSavedAtItsCheckpointAndFinished()
    {
        Project project = smallGame();
        project.slimes["ring"] = playableRing();
        project.levels["run"] =
            TestStage().add<Checkpoint>("flag", {2.0, 0.0}).add<Exit>("exit", {14.0, 0.0}).level;
        project.manifest.startLevel = "run";
        VERIFY_OK(exportAs("runtime", project, exported()));
        {
            Running game(exported());
            game.press(Qt::Key_Return);
            QTest::keyPress(&game.window, Qt::Key_D);
            QVERIFY(eventually([&] { return game.played().position().x > 3.0; }));
            game.window.close();
        }
        Running game(exported());
        QCOMPARE(game.window.menu().page().entries.front().detail, "Run · From flag");
        game.press(Qt::Key_Return);
        VERIFY_NEAR(game.played().position().x, 2.0, 0.1);
        QTest::keyPress(&game.window, Qt::Key_D);
        QVERIFY(eventually([&] { return game.window.menu().isOpen(); }));
        QCOMPARE(game.entries(), "Play it again, Back to the title, Quit");
        game.press(Qt::Key_Return);
        VERIFY_NEAR(game.played().position().x, 0.0, 0.1);
    }

    void aRunOfDungeonsGoesOnFromTheDungeonAfterTheLastBoss()
    {
        Hall hall = Hall().door().boss();
        hall.dungeon().play.chasers = 0;
        VERIFY_OK(exportAs("runtime", hall.project, exported()));
        {
            Running game(exported());
            VERIFY_OK(game.window.playNewRun("hall", 7));

            QTest::keyPress(&game.window, Qt::Key_D);
            QVERIFY(eventually([&] {
                return game.played().dungeonHud().card.value_or(DungeonCard()).type == "boss";
            }));
            game.press(Qt::Key_Space);
            QVERIFY(eventually([&] { return game.played().dungeonHud().depth == 2; }));
            game.window.close();
        }
        Running game(exported());
        game.press(Qt::Key_Return);
        QVERIFY(game.window.game()->isDungeon() && !game.window.menu().isOpen());
        QCOMPARE(game.played().dungeonHud().depth, 2);
        VERIFY_CONTAINS(game.played().save(), "\"seed\": 7");
    }

    void whatCannotBePlayedIsRefusedWithTheReason()
    {
        const auto refusalOf = [](const std::vector<std::string>& arguments) {
            const ProgramRun run = runProgram("slimewright-play", arguments, {});
            return std::to_string(run.status) + " " + run.messages;
        };
        VERIFY_CONTAINS(refusalOf({exported(), "--level", "yrad"}), "yard");
        VERIFY_CONTAINS(refusalOf({exported()}), "2 There is no display");
        VERIFY_CONTAINS(refusalOf({*m_folder / "nowhere"}), "--target runtime");
        m_folder->replace("export/slimes/swarm.json", "\"count\": 64", "\"count\": 2");
        QVERIFY(refusalOf({exported()}).starts_with("1 "));
    }

private:
    [[nodiscard]] std::filesystem::path exported() const { return *m_folder / "export"; }

    std::unique_ptr<TemporaryFolder> m_folder;
};

const Suite<ReferenceGameTest> suite;

} // namespace
} // namespace slimewright::reference_game_test

#include "reference_game_test.moc"
