#include "model/project/slimes/swarm_slime.h"
#include "physics/lab/tune/kept_goals.h"
#include "physics/session/replaying.h"
#include "tests/support/assertions.h"
#include "tests/support/temporary_folder.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <slimewright/game_data.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace slimewright::released_format_test {
namespace {

// The files under tests/fixtures stand for what users have stored. Never edit one: a new feature
// adds files of its own.

StoredProject formatOne()
{
    return openProject(sourcePath("tests/fixtures/format-1")).value();
}

QJsonValue jsonOf(const std::string& text)
{
    return QJsonDocument::fromJson(QByteArray::fromStdString(text)).object();
}

/// Whether `later` has every value that `earlier` has, in the same place.
bool holdsAllOf(const QJsonValue& later, const QJsonValue& earlier)
{
    if (earlier.isObject()) {
        return std::ranges::all_of(earlier.toObject().keys(), [&](const QString& key) {
            return holdsAllOf(later[key], earlier[key]);
        });
    }
    if (earlier.isArray()) {
        return std::ranges::equal(later.toArray().toVariantList(),
                                  earlier.toArray().toVariantList(), holdsAllOf,
                                  QJsonValue::fromVariant, QJsonValue::fromVariant);
    }
    return later == earlier;
}

class ReleasedFormatTest : public QObject {
    Q_OBJECT

private slots:
    void formatOneOpensWithNoProblemsAndSavesEveryValueAgain()
    {
        const StoredProject stored = formatOne();
        QVERIFY(checkProjectAndGoals(stored).empty());

        const Files saved = filesOf(stored.project);
        for (const auto& [path, text] : stored.files) {
            const std::string expected =
                QString::fromStdString(text)
                    .replace("\"formatVersion\": 1", "\"formatVersion\": 2")
                    .toStdString();
            QVERIFY2(path.ends_with(".svg") ? saved.at(path) == text
                                            : holdsAllOf(jsonOf(saved.at(path)), jsonOf(expected)),
                     path.c_str());
        }
        for (const std::string& key : slimeKeys(stored.project, Body::Swarm)) {
            QCOMPARE(stored.project.slimes.at(key).swarm().spheres.solver, SwarmSolver::Bullet);
        }
    }

    void everyKeyOfFormatOneIsStillUnderstood()
    {
        std::set<std::string> unknown;
        forEachRecord(formatOne().project, [&](const Address&, const auto& record) {
            if constexpr (requires { record.unknownKeys; }) {
                for (const UnknownKey& key : record.unknownKeys) {
                    unknown.insert(key.path.back());
                }
            }
        });
        QVERIFY(unknown == std::set<std::string>{"x-studio"});
    }

    /// A feature that stores something new fails this until it has a frozen file of its own.
    void everyKindOfRecordAndEveryKeyIsInAFrozenFile()
    {
        const StoredProject stored = openProject(sourcePath("tests/fixtures/format-2")).value();
        QVERIFY(checkProjectAndGoals(stored).empty());
        std::set<std::string> missing;
        for (const ObjectKind& kind : objectKinds()) {
            missing.insert(kind.key);
        }
        forEachCollection(stored.project, [&](AssetKind kind, const auto& assets) {
            missing.insert(assets.empty() ? nounOf(kind) : "id");
        });
        forEachRecord(stored.project, [&](const Address&, const auto& record) {
            for (const Field& field : describe(record).fields()) {
                missing.insert(field.key.substr(field.key.rfind('.') + 1));
            }
        });
        // A project has one manifest, so the export's stands for that with every key written.
        Files files = stored.files;
        files["written"] =
            contentsOf(sourcePath("tests/fixtures/format-1-export")).at("project.slimewright");
        const StoredProject renamed = openProject(sourcePath("tests/fixtures/renamed")).value();
        QVERIFY(renamed.project.levels.at("court").formerNames == FormerNames({"level", "yard"}));
        files.insert(renamed.files.begin(), renamed.files.end());
        for (const auto& file : files) {
            std::erase_if(missing, [&](const std::string& word) {
                return file.second.find('"' + word + '"') != std::string::npos;
            });
        }
        QCOMPARE(fmt::format("{}", fmt::join(missing, " ")), "");
    }

    void formatOnesRuntimeExportLoadsInAGameAndPlaysAsItsProjectDoes()
    {
        const Result<GameData> data = GameData::load(sourcePath("tests/fixtures/format-1-export"));
        VERIFY_OK(data);
        for (const char* name : {"course", "errand", "stage", "delve", "off-the-edge"}) {
            const Recording recording = data->replay(name).value();
            Game game = data->start(recording.setup).value();
            std::vector<std::string> played;
            for (const Input& input : recording.inputs) {
                game.step(input);
                std::ranges::transform(game.events(), std::back_inserter(played), &Event::type);
            }
            const ReplayOutcome outcome = outcomeOfReplay(formatOne().project, name).value();
            QVERIFY2(std::ranges::equal(played, outcome.events, {}, {},
                                        [](const PlayEvent& event) { return nameOf(event.type); }),
                     name);
        }
    }

    void aKeyThatIsLeftOutStillMeansWhatItDid()
    {
        const Project project = formatOne().project;
        QCOMPARE(project.manifest.inheritance, 2);
        QVERIFY(project.slimes.at("defaults-left-out") == project.slimes.at("defaults-written"));
        QVERIFY(project.slimes.at("ring-left-out") == project.slimes.at("ring-written"));
        QVERIFY(project.slimes.at("ring-left-out") == project.slimes.at("ring-in-a-stage"));
        QVERIFY(project.slimes.at("contour-left-out") == project.slimes.at("contour-written"));
        QVERIFY(project.levels.at("stage-left-out") == project.levels.at("stage-written"));
        QVERIFY(project.shapes.at("left-out") == project.shapes.at("written"));
        QVERIFY(project.goals.at("left-out") == project.goals.at("written"));
        QVERIFY(project.dungeons.at("left-out") == project.dungeons.at("written"));
        for (const auto& [key, table] : project.tables) {
            QVERIFY(table.rows.at(0).contents == table.rows.at(1).contents);
        }
    }

    void formatOnesReplaysHaveTheSameEvents()
    {
        const auto outcomeOf = [](const char* replay) {
            return outcomeOfReplay(formatOne().project, replay).value();
        };
        const auto eventsOf = [&](const char* replay) {
            std::string events;
            for (const PlayEvent& event : outcomeOf(replay).events) {
                events += std::to_string(event.tick) + " " + std::string(nameOf(event.type)) + ", ";
            }
            return events;
        };
        QCOMPARE(eventsOf("course"), "34 attach, 95 detach, 107 mantle, 124 attach, 171 detach, "
                                     "179 attach, 331 detach, 331 jump, 360 attach, ");
        QCOMPARE(eventsOf("errand"),
                 "8 pickUp, 33 pickUp, 53 requestDiscovered, 53 requestDiscovered, 53 "
                 "requestDiscovered, 54 inventoryFull, 147 itemStripped, 160 pickUp, 198 "
                 "requestCompleted, 198 capacityRaised, 199 drop, ");
        QCOMPARE(eventsOf("stage"), "24 checkpoint, 47 switchOn, 131 dig, 233 switchOn, 266 "
                                    "switchOn, 371 died, 419 respawn, 425 raise, 441 jump, ");
        QCOMPARE(eventsOf("delve"),
                 "75 eat, 194 eat, 232 roomEntered, 279 push, 321 push, 349 push, 363 push, 419 "
                 "push, 433 push, 440 puzzleSolved, 534 buy, 612 buy, 726 buy, 818 roomEntered, "
                 "842 touch, 897 roomEntered, 944 push, 958 push, 965 puzzleSolved, 965 "
                 "bossBeaten, 1085 dungeonEntered, ");
        QCOMPARE(eventsOf("off-the-edge"), "21 jump, 64 land, 131 jump, 167 land, 229 respawn, ");
        // Held for 20 ticks at 50 Hz, of a charge time of 0.72 s, between 0.54 m and 1.98 m.
        QCOMPARE(outcomeOf("off-the-edge").events.front().amount,
                 0.54 + (1.98 - 0.54) * 0.4 / 0.72);
    }
};

const Suite<ReleasedFormatTest> suite;

} // namespace
} // namespace slimewright::released_format_test

#include "released_format_test.moc"
