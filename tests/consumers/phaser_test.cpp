#include "model/dungeon/public_map.h"
#include "model/exchange/shipped_projects.h"
#include "model/format/project_folder.h"
#include "tests/support/engine_json.h"
#include "tests/support/program_run.h"
#include "tests/support/route_walker.h"
#include "tests/support/temporary_folder.h"

namespace slimewright::phaser_test {
namespace {

void compareDoors(const QJsonValue& rooms, const DungeonMap& map, std::size_t index)
{
    const QJsonArray found = rooms[static_cast<int>(index)]["doors"].toArray();
    const MapRoom& room = map.rooms[index];
    QCOMPARE(found.size(), std::ssize(room.doors));
    for (qsizetype door = 0; door < found.size(); ++door) {
        const MapDoor& own = room.doors.at(static_cast<std::size_t>(door));
        QCOMPARE(found[door]["direction"].toString().toStdString(), own.direction);
        QCOMPARE(found[door]["minSize"].toInt(), own.minSize);
        QCOMPARE(found[door]["maxSize"].toInt(), own.maxSize);
        const auto beyond =
            static_cast<int>(RouteWalker::roomBeyond(map, room, own.direction).value());
        QCOMPARE(found[door]["to"], rooms[beyond]["map"]);
    }
}

class PhaserTest : public QObject {
    Q_OBJECT

private slots:
    void phaserFindsTheEditorsDoorsAndEnemiesInEveryRoom_data()
    {
        QTest::addColumn<QString>("key");
        QTest::newRow("generated") << "depths";
        QTest::newRow("pinned") << "vault";
    }

    void phaserFindsTheEditorsDoorsAndEnemiesInEveryRoom()
    {
        QFETCH(const QString, key);
        const TemporaryFolder folder;
        VERIFY_OK(createProject(folder / "game", showcaseProject().value()));
        QCOMPARE(runCliIn(folder.path(), "export game --target tiled --out out").status, 0);
        const std::string tools = SLIMEWRIGHT_PROGRAMS "/../tools";
        const ProgramRun run =
            runTool(folder.path(),
                    {"node", sourcePath("tests/consumers/phaser/run.mjs"), tools,
                     "out/" + key.toStdString(), sourcePath("tests/consumers/phaser/page.mjs")});
        VERIFY_CONTAINS(run.messages + run.output, "{\"rooms\":");

        const Dungeon dungeon = showcaseProject()->dungeons.at(key.toStdString());
        const DungeonMap map = mapOf(chosenDungeon(dungeon, 1), dungeon.sizes);
        const QJsonValue rooms = run.json("rooms");
        QCOMPARE(rooms.toArray().size(), dungeon.recipe.rooms);
        for (std::size_t index = 0; index < map.rooms.size(); ++index) {
            const MapRoom& room = map.rooms[index];
            const QJsonValue found = rooms[static_cast<int>(index)];
            QVERIFY(found["x"] == room.x && found["y"] == room.y);
            QCOMPARE(found["type"].toString().toStdString(), room.type);
            QCOMPARE(found["mobs"].toInt(-1), room.mobs);
            QCOMPARE(found["goons"].toInt(-1), room.goons);
            QCOMPARE(found["chasers"].toInt(-1), room.type == "boss" ? dungeon.play.chasers : 0);
            QCOMPARE(found["pieces"].toInt() > 0, room.type == "boss" || room.type == "puzzle");
            QVERIFY(found["isWalled"].toBool() && found["isAllOnFloor"].toBool());
            compareDoors(rooms, map, index);
        }
    }
};

const Suite<PhaserTest> suite;

} // namespace
} // namespace slimewright::phaser_test

#include "phaser_test.moc"
