#include "tests/support/assertions.h"
#include "tests/support/program_run.h"
#include "tests/support/temporary_folder.h"

#include <QJsonArray>

namespace slimewright::dungeon_commands_test {
namespace {

class DungeonCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_folder = std::make_unique<TemporaryFolder>();
        std::filesystem::copy(sourcePath("projects/showcase"), *m_folder / "game",
                              std::filesystem::copy_options::recursive);
    }

    void eachSeedGivesItsOwnDungeonWhateverTheCount()
    {
        const QJsonValue three =
            cli("dungeon game caves --seed 5 --count 3 --json").json("dungeons");
        QCOMPARE(three.toArray().size(), 3);
        QCOMPARE(three[2], cli("dungeon game caves --seed 7 --json").json("dungeons")[0]);
        QVERIFY(three[0]["rooms"] != three[1]["rooms"]);
        QCOMPARE(three[0]["rooms"][0].toObject().keys().join(' '), "doors goons mobs type x y");
        QVERIFY(three[0]["startSize"] == 2 && three[0]["maxSize"] == 5);
        QCOMPARE_GE(three[0]["route"].toArray().size(), 11);
    }

    void settingsCanBeChangedForOneRunAndAreRefusedWithTheReason()
    {
        const ProgramRun larger = cli("dungeon game caves --set rooms=20 --json");
        QCOMPARE(larger.json("dungeons")[0]["rooms"].toArray().size(), 20);

        const ProgramRun refused = cli("dungeon game caves --set rooms=4 --set puzzleRooms=3");
        QCOMPARE_GT(refused.status, 0);
        VERIFY_CONTAINS(refused.messages, "need 5 rooms, and there are only 4");
        VERIFY_CONTAINS(cli("dungeon game caves --count 0").messages, "--count");
        VERIFY_CONTAINS(cli("dungeon game caves --pinned").messages, "no pinned dungeon");
    }

    void aBrokenPinnedDungeonFailsTheCheckAndBlocksTheExport()
    {
        m_folder->replace("game/dungeons/vault.json", "\"minSize\": 5", "\"minSize\": 6");
        const ProgramRun check = cli("check game");
        QCOMPARE(check.status, 1);
        VERIFY_CONTAINS(check.output, "dungeons/vault.json");
        VERIFY_CONTAINS(check.output, "no route");
        QCOMPARE(cli("export game --target tiled --out out").status, 1);
        QVERIFY(!std::filesystem::exists(*m_folder / "out"));
    }

    void puzzlesAreImportedSolvedAndExported()
    {
        m_folder->write("set.sok", "#####\n#@$.#\n#####\nTitle: Easy\n\n#####\n#$@.#\n#####\n");
        QCOMPARE(cli("import puzzles game set.sok").output, "Added easy.\nAdded set-2.\n");

        const ProgramRun solved = cli("puzzles game easy set-2 --json");
        QCOMPARE(solved.status, 1);
        QCOMPARE(solved.json("puzzles")[0]["solution"].toString(), "R");
        QCOMPARE(solved.json("puzzles")[1]["verdict"].toString(), "unsolvable");

        QCOMPARE(cli("puzzles game easy --out easy.xsb").status, 0);
        QCOMPARE(contentsOf(m_folder->path()).at("easy.xsb"), "#####\n#@$.#\n#####\nTitle: Easy\n");
    }

    void editsToDifferentRoomsOfOneDungeonAreMergedAndTold()
    {
        const std::string base = contentsOf(*m_folder / "game").at("dungeons/vault.json");
        for (const char* name : {"base", "ours", "theirs"}) {
            m_folder->write(name, base);
        }
        m_folder->replace("ours", "\"mobs\": 0", "\"mobs\": 5");
        m_folder->replace("theirs", "\"goons\": 1", "\"goons\": 4");
        QCOMPARE(cli("merge base ours theirs").status, 0);

        std::filesystem::copy(*m_folder / "game", *m_folder / "after",
                              std::filesystem::copy_options::recursive);
        m_folder->write("after/dungeons/vault.json", contentsOf(m_folder->path()).at("ours"));
        const std::string told = cli("diff game after").output;
        VERIFY_CONTAINS(told, "from 0 to 5");
        VERIFY_CONTAINS(told, "from 1 to 4");
    }

private:
    [[nodiscard]] ProgramRun cli(const QString& line) const
    {
        return runCliIn(m_folder->path(), line);
    }

    std::unique_ptr<TemporaryFolder> m_folder;
};

const Suite<DungeonCommandsTest> suite;

} // namespace
} // namespace slimewright::dungeon_commands_test

#include "dungeon_commands_test.moc"
