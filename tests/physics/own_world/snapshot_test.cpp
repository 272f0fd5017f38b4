#include "model/geometry/random.h"
#include "tests/support/assertions.h"
#include "tests/support/own_worlds.h"
#include "tests/support/temporary_folder.h"

namespace slimewright::snapshot_test {
namespace {

/// A game, and all that is done to it on each tick. That depends only on the tick and on the game.
struct Script {
    Game game;
    std::function<void(Game&)> step;
    int ticks = 0;
};

Script replayed(const std::string& name, const std::string& solver)
{
    const GameData data = GameData::load(sourcePath("projects/showcase")).value();
    const Recording recording = data.replay(name).value();
    Game game = data.start(recording.setup).value();
    if (!solver.empty()) {
        game.setParameter(firstSlime, "swarm.solver", solver).value();
    }
    return {std::move(game),
            [recording](Game& own) {
                own.step(recording.inputs.at(static_cast<std::size_t>(own.ticks())));
            },
            static_cast<int>(recording.inputs.size())};
}

/// Colliders come, go and turn, and slimes come, go, climb, are thrown and are retuned.
Script busy(const std::string& body)
{
    Game game = ownWorld(body);
    addFloor(game);
    const ColliderId paddle = addSlab(game, {2, 0, 0}, 5.0, 0.3);
    addSlab(game, {-4, 3, 0}, 1.0, 6.0, true);
    game.addHold({{{-2, 2, 0}}}).value();
    game.addHold({{{0, 1.5, 0}, {2, 3, 0}, {4, 2, 0}}}).value();
    const auto step = [paddle](Game& own) {
        Random random(static_cast<std::uint64_t>(own.ticks() / 20));
        const std::vector<SlimeId> slimes = own.slimes();
        const Vector3d place{random.between(-4.0, 4.0), 2.0, 0.0};
        own.moveCollider(paddle, {{2.0, 0.5 + 0.4 * std::sin(0.03 * own.ticks()), 0},
                                  turnAbout({0, 0, 1}, 0.3 * std::sin(0.02 * own.ticks()))})
            .value();
        const int turn = own.ticks() % 120;
        if (turn == 10 && slimes.size() < 4) {
            own.addSlime({.position = place}).value();
        } else if (turn == 30) {
            addSlab(own, {place.x, 0.0, 0.0}, 0.5, 0.3);
        } else if (turn == 50) {
            own.applyImpulse(slimes.back(), {8.0 * place.x, 20, 0}).value();
        } else if (turn == 70) {
            own.setParameter(slimes.back(), "world.gravity", 10.0 + place.x).value();
        } else if (turn == 90 && !own.isStage()) {
            own.blendTo(firstSlime, random.chance(0.5) ? "water" : "jelly", 0.5).value();
        } else if (turn == 110 && slimes.size() == 4) {
            own.removeSlime(slimes[1]).value();
        } else if (turn == 111) {
            for (const SlimeContact& contact : own.contacts().value()) {
                // The floor, the paddle and the wall are the first three.
                if (static_cast<std::uint32_t>(contact.collider) > 3) {
                    std::ignore = own.removeCollider(contact.collider);
                }
            }
        }
        const double x = own.status()->position.x;
        own.step({.moveX = random.between(-1.0, 1.0) - 0.1 * x, .jump = random.chance(0.3)});
    };
    return {std::move(game), step, 1500};
}

Script scriptOfRow()
{
    const QStringList words = QString(QTest::currentDataTag()).split(' ');
    return words[0] == "own" ? busy(words[1].toStdString())
                             : replayed(words[0].toStdString(), words.value(1).toStdString());
}

void addPlayRows()
{
    QTest::addColumn<int>("unused");
    for (const char* play : {"market-complete", "tour bullet", "escape-complete", "hills-complete",
                             "caves-boss", "own swarm", "own ring", "own contour"}) {
        QTest::newRow(play);
    }
}

/// The hash, and much that it leaves out.
std::string signOf(const Game& game)
{
    std::string sign = game.hash() + game.save();
    for (const Event& event : game.events()) {
        sign += event.type + event.subject;
    }
    return sign;
}

/// After each number of ticks, in play that never goes back.
std::vector<std::string> straightSigns(bool isWhole)
{
    Script script = scriptOfRow();
    std::vector<std::string> signs;
    while (true) {
        signs.push_back(isWhole ? signOf(script.game) : script.game.hash());
        if (script.game.ticks() == script.ticks) {
            return signs;
        }
        script.step(script.game);
    }
}

class SnapshotTest : public QObject {
    Q_OBJECT

private slots:
    void restoringAndSteppingIsAsNeverHavingLeft_data() { addPlayRows(); }
    void restoringAndSteppingIsAsNeverHavingLeft()
    {
        const std::vector<std::string> signs = straightSigns(true);
        Script script = scriptOfRow();
        Game& game = script.game;
        Random random(1);
        std::vector<int> ticks(1000);
        std::ranges::generate(
            ticks, [&] { return static_cast<int>(random.between(0.0, script.ticks - 10)); });
        std::ranges::sort(ticks);
        std::vector<Snapshot> snapshots;
        for (const int tick : ticks) {
            while (game.ticks() < tick) {
                script.step(game);
            }
            snapshots.push_back(game.snapshot());
        }
        // Each restore comes from some other time, which may be earlier or later.
        random.shuffle(snapshots);
        for (const Snapshot& snapshot : snapshots) {
            VERIFY_OK(game.restore(snapshot));
            for (int tick = 0; tick < 6; ++tick) {
                script.step(game);
            }
            QCOMPARE(signOf(game), signs.at(static_cast<std::size_t>(game.ticks())));
        }
    }

    void rollingBackEightTicksOnEveryFrameChangesNothing_data() { addPlayRows(); }
    void rollingBackEightTicksOnEveryFrameChangesNothing()
    {
        constexpr int depth = 8;
        const std::vector<std::string> hashes = straightSigns(false);
        Script script = scriptOfRow();
        Game& game = script.game;
        std::array<Snapshot, depth + 1> recent;
        const auto slotOf = [&](int tick) -> Snapshot& {
            return recent.at(static_cast<std::size_t>(tick % (depth + 1)));
        };
        game.snapshot(slotOf(0));
        for (int frame = 1; frame <= std::min(script.ticks, 1500); ++frame) {
            // A wrong guess at the input, which the rollback then takes back.
            game.step({.moveX = -1.0, .jump = true, .dropAll = true, .dig = true});
            VERIFY_OK(game.restore(slotOf(std::max(0, frame - depth))));
            while (game.ticks() < frame) {
                script.step(game);
                game.snapshot(slotOf(game.ticks()));
            }
            QCOMPARE(game.hash(), hashes.at(static_cast<std::size_t>(frame)));
        }
    }

    void aRestoreBringsBackWhatWasThereAndRefusesWhatCameLater()
    {
        Game game = ownWorld("swarm");
        const ColliderId floor = addFloor(game);
        runFor(game, 1.0);
        const Snapshot snapshot = game.snapshot();
        const std::size_t skin = game.skin(0.3).indices.size();
        const std::size_t contacts = game.contacts()->size();
        VERIFY_OK(game.removeCollider(floor));
        const SlimeId later = game.addSlime({}).value();
        VERIFY_OK(game.setParameter(firstSlime, "swarm.count", 300.0));
        runFor(game, 1.0);

        VERIFY_OK(game.restore(snapshot));
        QCOMPARE(game.skin(0.3).indices.size(), skin);
        QCOMPARE(game.contacts()->size(), contacts);
        QVERIFY(game.moveCollider(floor, {}) && !game.status(later));
        QVERIFY(game.addSlime({}).value() == later);
        QVERIFY(!game.restore(Snapshot()));
    }
};

const Suite<SnapshotTest> suite;

} // namespace
} // namespace slimewright::snapshot_test

#include "snapshot_test.moc"
