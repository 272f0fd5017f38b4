#include "model/exchange/shipped_projects.h"
#include "model/format/asset_text.h"
#include "model/project/address.h"
#include "model/project/slimes/swarm_slime.h"
#include "tests/support/assertions.h"
#include "tests/support/property.h"
#include "tests/support/temporary_folder.h"

namespace slimewright::format_test {
namespace {

/// Within a property, picks a value that the field allows and that is not its default.
Value anyOtherValueFor(const Field& field)
{
    if (!field.choices.empty()) {
        std::vector<std::string> others = field.choices;
        std::erase(others, std::get<std::string>(field.defaultValue));
        return *rc::gen::elementOf(others);
    }
    const auto number = [&] { return anyNumberIn(field.range); };
    const auto anyValue = [&]() -> Value {
        switch (field.type) {
        case FieldType::Switch:
            return !std::get<bool>(field.defaultValue);
        case FieldType::Text:
            return *rc::gen::element<std::string>("Señor báculo スライム", "a\"b\\c", "two\nlines");
        case FieldType::Vector:
            return glm::dvec3{number(), number(), number()};
        case FieldType::Colour:
            return Colour{*rc::gen::inRange(0U, 0x1000000U)};
        case FieldType::Points:
            return SplinePoints{{{number(), 1.0, 2.0}},
                                {{}, {1.0, number(), 0.0}, {0.0, 0.0, number()}, Tangents::Broken},
                                {{}, {}, {}, Tangents::Mirrored}};
        case FieldType::Needs:
            return Needs{{"apple", *rc::gen::inRange(1, 1000)}, {"báculo", 1}};
        case FieldType::Numbers:
            return Numbers{number(), 0.0, number()};
        case FieldType::Harmonics:
            return Harmonics{{*rc::gen::inRange(1, 17), number(), -22.5}};
        case FieldType::Curve:
            return Curve{{{0.1, number()}, {1.0 / 3.0, number()}}};
        default:
            return valueOfNumber(field.type, number());
        }
    };
    Value value = anyValue();
    while (value == field.defaultValue) {
        value = anyValue();
    }
    return value;
}

template <class Record>
Record withEveryFieldChanged(Record record)
{
    const Description<Record>& description = describe(record);
    for (std::size_t index = 0; index < description.fields().size(); ++index) {
        description.write(record, index, anyOtherValueFor(description.fields()[index]));
    }
    return record;
}

QStringList linesOf(const std::string& text)
{
    return QString::fromStdString(text).split('\n');
}

class FormatTest : public QObject {
    Q_OBJECT

private slots:
    void everyFieldOfEveryKindOfRecordSurvivesASave()
    {
        VERIFY_PROPERTY([] {
            Level level = withEveryFieldChanged(Level{});
            for (const ObjectKind& kind : objectKinds()) {
                level.objects.push_back(withEveryFieldChanged(kind.description.defaults()));
                level.objects.back().id = kind.key;
            }
            Replay replay = withEveryFieldChanged(Replay{});
            replay.inputs = {
                {3, {anyNumberIn({-1.0, 1.0}), 0.25, true, true}},
                {1, {}},
                {2, {0.0, 0.0, false, false, true, true, true, true, true, true, true, 4, 0}}};
            const Triangles triangles{{{0.1, 0.0, 0.0}, {1.0, 0.0, 0.0}, {0.0, 1.0, 0.0}},
                                      {{{0, 2, 1}, {0x123456}}}};
            Tables tables = emptyTables();
            for (auto& [key, table] : tables) {
                table = withEveryFieldChanged(table);
                table.rows = {withEveryFieldChanged(table.newRow("row"))};
            }
            Dungeon dungeon = withEveryFieldChanged(Dungeon{});
            dungeon.pinned = withEveryFieldChanged(DungeonLayout{});
            dungeon.pinned.rooms = {withEveryFieldChanged(DungeonRoom{{-3, 7}})};
            dungeon.pinned.doors = {withEveryFieldChanged(DungeonDoor{{2, -1}, Direction::Down})};
            const Project project{
                .manifest = withEveryFieldChanged(Manifest{}),
                .slimes = {{"blob", withEveryFieldChanged(Slime::of(Body::Swarm))},
                           {"hoop", withEveryFieldChanged(Slime::of(Body::Ring))}},
                .levels = {{"yard", level}},
                .replays = {{"stroll", replay},
                            {"delve", withEveryFieldChanged(Replay{.isOfDungeon = true})}},
                .meshes = {{"rock",
                            withEveryFieldChanged(MeshAsset{
                                .triangles = std::make_shared<const Triangles>(triangles)})}},
                .goals = {{"bouncy", withEveryFieldChanged(KeptGoal{})}},
                .tables = tables,
                .dungeons = {{"cellar", dungeon}},
                .puzzles = {{"nudge", withEveryFieldChanged(Puzzle{.tiles = {"#+$* #", " ."}})}}};

            const Result<Project> reopened = parseProject(filesOf(project));
            RC_ASSERT(messageOf(reopened).empty());
            RC_ASSERT(*reopened == project);
        });
    }

    void changingOneValueChangesOneLine()
    {
        VERIFY_PROPERTY([] {
            Slime slime = Slime::of(*rc::gen::elementOf(allBodies));
            const QStringList before = linesOf(textOf(slime));
            const std::span<const Field> fields = describe(slime).fields();
            const std::size_t index = *rc::gen::resize(100, rc::gen::inRange(0UL, fields.size()));
            RC_PRE(fields[index].type != FieldType::Curve);
            describe(slime).write(slime, index, anyOtherValueFor(fields[index]));

            const QStringList after = linesOf(textOf(slime));
            RC_ASSERT(after.size() == before.size());
            int differences = 0;
            for (qsizetype line = 0; line < after.size(); ++line) {
                differences += after[line] == before[line] ? 0 : 1;
            }
            RC_ASSERT(differences == 1);
        });
    }

    void theShippedProjectsAreCanonical()
    {
        QVERIFY(folderContentsFor(starterProject().value()) ==
                contentsOf(sourcePath("projects/starter")));
        QVERIFY(folderContentsFor(showcaseProject().value()) ==
                contentsOf(sourcePath("projects/showcase")));
    }

    void unknownKeysSurviveAtEveryDepth()
    {
        const std::string slime = textOf(
            parseAsset<Slime>(
                R"({"body": "swarm", "voice": {"pitch": [1, 2]}, "swarm": {"mood": "sunny"}})")
                .value());
        VERIFY_CONTAINS(slime, R"("pitch": [1, 2])");
        VERIFY_CONTAINS(slime, "\"mood\": \"sunny\"\n  },\n  \"states\"");

        const std::string level =
            textOf(parseAsset<Level>(
                       R"({"objects": [{"id": "a", "kind": "box", "loot": 9007199254740993}]})")
                       .value());
        VERIFY_CONTAINS(level, R"("loot": 9007199254740993)");
    }

    void aFieldThatTheFileLacksHasItsDefault()
    {
        Slime expected;
        expected.swarm().spheres.count = 20;
        QVERIFY(parseAsset<Slime>(R"({"body": "swarm", "swarm": {"count": 20}})").value() ==
                expected);
    }

    void aWholeNumberMayBeWrittenWithAPoint()
    {
        const auto meshWith = [](const std::string& corners, const std::string& own) {
            return parseAsset<MeshAsset>(R"({"vertices": [[0, 0, 0], [1, 0, 0], [0, 1, 0]],)"
                                         R"("triangles": [[)" +
                                         corners + ", \"#123456\"" + R"(]], "x-own": )" + own +
                                         "}");
        };
        const auto plain = meshWith("0, 1, 2", R"({"lods": [2, -3, 0.5]})");
        const auto pointed = meshWith("0.0, 1.0, 2.0", R"({"lods": [2.0, -3.0, 0.5]})");
        VERIFY_OK(plain);
        VERIFY_OK(pointed);
        QVERIFY(*pointed == *plain);
        for (const char* corners : {"0, 1, 1.5", "0, 1, -1", "0, 1, 3.0"}) {
            QVERIFY(!meshWith(corners, "0"));
        }
    }

    void aByteOrderMarkChangesNoMessage()
    {
        for (const std::string text : {"", "<<<<<<< HEAD\n{}", R"({"name": "a", "name": "b"})",
                                       R"({"formatVersion": 1, "name": 3})"}) {
            const std::string message = messageOf(parseAsset<Manifest>(text));
            QVERIFY(!message.empty());
            QCOMPARE(messageOf(parseAsset<Manifest>("\xef\xbb\xbf" + text)), message);
        }
    }

    void aByteOrderMarkAndWindowsLineEndsAreRead()
    {
        const auto manifest = parseAsset<Manifest>(
            "\xef\xbb\xbf{\r\n\"formatVersion\": 1,\r\n\"name\": \"Ooze\"\r\n}");
        VERIFY_OK(manifest);
        QCOMPARE(manifest->name, "Ooze");
    }
};

const Suite<FormatTest> suite;

} // namespace
} // namespace slimewright::format_test

#include "format_test.moc"
