#include "model/check/check_project.h"
#include "model/edit/record_edits.h"
#include "model/edit/references.h"
#include "model/edit/scatter.h"
#include "model/edit/table_cells.h"
#include "model/edit/table_edits.h"
#include "model/project/own_columns.h"
#include "model/rules/census.h"
#include "tests/support/assertions.h"
#include "tests/support/property.h"
#include "tests/support/quests.h"
#include "tests/support/temporary_folder.h"

namespace slimewright::table_edits_test {
namespace {

using enum TableKind;

Market village()
{
    Market market;
    market.type("apple")
        .type("pear")
        .type("key", 0.2, true)
        .place("apple", {3.0, 0.0, 4.0})
        .place("apple", {6.0, 0.0, 8.0})
        .place("key", {});
    return market.add({.shape = HintCamera{"key"}})
        .requester("Baker", {})
        .request("pie", "Baker", "apple x2, key")
        .step(2, 1);
}

void perform(Market& market, const Changes& changes)
{
    VERIFY_OK(applyChanges(market.project, changes));
}

std::string keysOf(const Market& market)
{
    std::string keys;
    for (const Row& row : market.project.table(Items).rows) {
        keys += row.key + " ";
    }
    return keys;
}

std::string codesOf(const Market& market)
{
    std::string codes;
    for (const Problem& problem : checkProject(market.project)) {
        codes += problem.code + " at " + problem.address.object + ";";
    }
    return codes;
}

StoredColumn fieldColumn(const std::string& key)
{
    return {StoredColumn::Kind::Field, key};
}

class TableEditsTest : public QObject {
    Q_OBJECT

private slots:
    void needsAreReadAsPeopleTypeThem()
    {
        for (const char* text : {"apple x3, key", "3 apple; key:1", "apple×3,key,",
                                 "3x apple | key", "apple = 3, 1 x key"}) {
            QCOMPARE(formatNeeds(parseNeeds(text).value()), "apple x3, key");
        }
        QCOMPARE(formatNeeds(parseNeeds("2 red apple, 1001 x2, x9").value()),
                 "red-apple x2, 1001 x2, x9");
        for (const char* text : {"apple x2.5", "apple x1.000", "apple x1,000"}) {
            QVERIFY2(!parseNeeds(text), text);
        }
    }

    void newItemsDifferInColourUnlessTheyAreGivenOne()
    {
        Market market = village();
        const Table& items = market.project.table(Items);
        perform(market, insertRows(items, 3, 2));
        const std::vector<CellEdit> typed = {
            {5, {}, "fig"}, {6, {}, "plum"}, {7, fieldColumn("colour"), "#123456"}};
        perform(market, editCells(market.project, Items, typed).value());

        std::set<std::uint32_t> colours;
        for (const Row& row : items.rows) {
            colours.insert(row.item().colour.rgb);
        }
        // The village's three have one colour between them.
        QCOMPARE(colours.size(), 6U);
        QCOMPARE(items.rows.back().item().colour.rgb, 0x123456U);
    }

    void aRenameUpdatesEveryUseButKeysThatChangePlacesAreNoRename()
    {
        Market market = village();
        perform(market, editCells(market.project, Items,
                                  std::vector<CellEdit>{{0, {}, "key"}, {2, {}, "apple"}})
                            .value());
        QCOMPARE(formatNeeds(market.rowsOf(Requests)[0].request().needs), "apple x2, key");
        perform(market,
                editCells(market.project, Items, std::vector<CellEdit>{{2, {}, "fig"}}).value());
        QCOMPARE(formatNeeds(market.rowsOf(Requests)[0].request().needs), "fig x2, key");
        QCOMPARE(Census(market.project).instancesOf("fig").size(), 2U);

        const Address baker{AssetKind::Level, "yard", market.level().objects.back().id};
        perform(market, requestsFollowing(market.project,
                                          renameRecord(market.project, baker, "Cook")->changes));
        QCOMPARE(market.rowsOf(Requests)[0].request().requester, "Cook");
    }

    void aNeedMayBeTypedByItsItemsName()
    {
        Market market = village();
        std::get<ItemType>(market.rowsOf(Items)[1].contents).name = "Green pear";
        perform(market,
                editCells(market.project, Requests,
                          std::vector<CellEdit>{{0, fieldColumn("needs"), "green Pear x2, KEY"}})
                    .value());
        QCOMPARE(formatNeeds(market.rowsOf(Requests)[0].request().needs), "pear x2, key");
    }

    void oneBadCellRefusesTheWholeEditAndIsNamed()
    {
        const auto faultOf = [](const CellEdit& edit) {
            return messageOf(
                editCells(village().project, Items,
                          std::vector<CellEdit>{{0, fieldColumn("name"), "Fine"}, edit}));
        };
        VERIFY_CONTAINS(faultOf({1, fieldColumn("size"), "big"}),
                        R"(row 2, column "size": "big" is not a number.)");
        VERIFY_CONTAINS(faultOf({1, {}, "APPLE"}), "Another row has the key");
        VERIFY_CONTAINS(faultOf({1, {}, " "}), "must have a key");
    }

    void cellsBeyondTheEndMakeRowsWithKeysFromTheirNames()
    {
        Market market = village();
        perform(market, editCells(market.project, Items,
                                  std::vector<CellEdit>{{3, fieldColumn("name"), "Red Apple"},
                                                        {4, fieldColumn("name"), "Pear"},
                                                        {5, fieldColumn("size"), "0,5"}})
                            .value());
        QCOMPARE(keysOf(market), "apple pear key red-apple pear-2 item ");
    }

    void aDeleteListsItsUsesAndCanTakeThemAlong()
    {
        Market market = village();
        QVERIFY(
            usesOfRows(market.project, Items, {0}) ==
            (std::vector<std::string>{"The request \"pie\"", "2 objects in the level \"yard\""}));
        perform(market, removeRows(market.project, Items, {0, 1}, Uses::Remove));
        QCOMPARE(keysOf(market), "key ");
        QCOMPARE(codesOf(market), "");
    }

    void rowsAreMovedAndDuplicatedInOrder()
    {
        Market market = village();
        perform(market, duplicateRows(market.project.table(Items), {0, 1}));
        QCOMPARE(keysOf(market), "apple pear apple-2 pear-2 key ");
        perform(market, moveRows(market.project.table(Items), {0, 4}, 2));
        QCOMPARE(keysOf(market), "pear apple key apple-2 pear-2 ");
    }

    void anyEditsOfRowsTakenBackGiveTheSameBytes()
    {
        VERIFY_PROPERTY([](std::uint64_t seed) {
            Market market = village();
            const Files original = filesOf(market.project);
            Random random(seed);
            std::vector<Changes> inverses;
            for (const Table& items = market.project.table(Items);
                 inverses.size() < 12 && !items.rows.empty();) {
                const auto anyRow = [&] { return random.next() % items.rows.size(); };
                const std::array edits = {
                    insertRows(items, anyRow(), 2), duplicateRows(items, {anyRow(), anyRow()}),
                    moveRows(items, {anyRow(), anyRow()}, anyRow()),
                    removeRows(market.project, Items, {anyRow(), anyRow()}, Uses::Remove),
                    editCells(
                        market.project, Items,
                        std::vector<CellEdit>{{anyRow(), {}, "k" + std::to_string(random.next())},
                                              {anyRow(), {StoredColumn::Kind::Own, "Price"}, "3"}})
                        .value()};
                inverses.push_back(
                    applyChanges(market.project, edits.at(random.next() % edits.size())).value());
                RC_ASSERT(parseProject(filesOf(market.project)).value() == market.project);
            }
            for (; !inverses.empty(); inverses.pop_back()) {
                RC_ASSERT(applyChanges(market.project, inverses.back()).has_value());
            }
            RC_ASSERT(filesOf(market.project) == original);
        });
    }

    void aGamesOwnKeyIsAColumnThatKeepsItsType()
    {
        Market market = village();
        market.rowsOf(Items)[1].unknownKeys = {{{"x-price"}, "15"}};
        QVERIFY(ownColumnsOf(market.project.table(Items)) == std::vector<std::string>{"price"});
        setOwnCell(market.rowsOf(Items)[1], "price", "20");
        perform(market, renameOwnColumn(market.project.table(Items), "price", "cost").value());
        VERIFY_CONTAINS(filesOf(market.project).at("tables/items.json"), "\"x-cost\": 20\n");
    }

    void eachFaultOfBalanceIsAProblemAtItsRow()
    {
        QCOMPARE(codesOf(village().request("more", "Baker", "apple")),
                 "demand-above-supply at apple;");
        QCOMPARE(codesOf(village().place("key", {})), "unique-placed-twice at key;");
        QCOMPARE(codesOf(village().type("bell", 0.2, true)),
                 "unique-never-placed at bell;missing-hint-camera at bell;");
        QCOMPARE(codesOf(village().request("again", "Baker", "key")),
                 "unique-asked-twice at again;");
        QCOMPARE(codesOf(village().place("pear", {}).request("lost", "Cook", "pear")),
                 "missing-requester at lost;");
        QCOMPARE(codesOf(village().request("odd", "Baker", "aple")), "missing-item at odd;");
        QCOMPARE(codesOf(village().step(0, 1)), "out-of-range at step1;");

        Market wide = village();
        for (const char* key : {"a", "b", "c", "d", "e"}) {
            wide.type(key).place(key, {}, 2);
        }
        QCOMPARE(codesOf(wide.request("four", "Baker", "a, b, c, d")), "");
        QCOMPARE(codesOf(wide.request("five", "Baker", "a, b, c, d, e")), "too-few-slots at five;");
    }

    void supplyCountsEachPlacingOfAPrefabAndATripIsToTheNearest()
    {
        Market market = village();
        market.project.levels["basket"] = {
            .objects = {{.id = "a", .position = {1.0, 0.0, 0.0}, .shape = PlacedItem{"pear"}}},
            .isPrefab = true};
        market.add({.position = {1.0, 0.0, 0.0}, .shape = PlacedPrefab{"basket"}})
            .add({.position = {8.0, 0.0, 0.0}, .shape = PlacedPrefab{"basket"}});
        const std::vector<Trip> trips =
            Census(market.project)
                .tripsOf({.requester = "Baker", .needs = {{"apple", 2}, {"pear", 3}}});
        QVERIFY(trips[0].toNearest == 5.0 && trips[0].toEnough == 10.0);
        QVERIFY(trips[1].toNearest == 2.0 && !trips[1].toEnough);
        QCOMPARE(market.play().quests().items.size(), 3U);
    }

    void scatteredItemsLieApartOnOpenGround()
    {
        Market market =
            Market().type("apple").add(boxAt({2.0, 0.0, 0.0}, {2.0, 5.0, 10.0})).place("apple", {});
        perform(market, scatterObject(market.project,
                                      {AssetKind::Level, "yard", market.level().objects.back().id},
                                      {.count = 20})
                            .changes);
        const Census census(market.project);
        QCOMPARE(census.instancesOf("apple").size(), 21U);
        for (const Placement& apple : census.instancesOf("apple")) {
            QVERIFY(apple.position.y == 0.0 && apple.position.x < 0.95 &&
                    glm::length(apple.position) < 3.01);
        }
    }

    void aPictureIsStoredByteForByteAndItsUsesFollowARename()
    {
        Market market = village();
        const Picture picture = Picture::of(std::string("\x89PNG\r\n\0\xff", 8));
        perform(market, addPicture(market.project, "My Apple.PNG", picture).first);
        perform(market, {SetField{addressOf(Items, "apple"), "icon", std::string("My-Apple.PNG")}});
        QCOMPARE(addPicture(market.project, "my apple.png", Picture::of("other")).second,
                 "my-apple-2.png");
        perform(
            market,
            renameRecord(market.project, {AssetKind::Picture, "My-Apple.PNG"}, "fruit")->changes);
        QCOMPARE(market.rowsOf(Items)[0].item().icon, "fruit.PNG");

        const TemporaryFolder folder;
        VERIFY_OK(createProject(folder.path(), market.project));
        QVERIFY(openProject(folder.path())->project == market.project);
    }
};

const Suite<TableEditsTest> suite;

} // namespace

} // namespace slimewright::table_edits_test

#include "table_edits_test.moc"
