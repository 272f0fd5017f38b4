#include "model/exchange/shipped_projects.h"
#include "model/rules/balance.h"
#include "physics/session/replaying.h"
#include "tests/support/assertions.h"
#include "tests/support/quests.h"
#include "tests/support/temporary_folder.h"

#include <slimewright/game_data.h>

namespace slimewright::request_test {
namespace {

constexpr glm::dvec3 baker{10.0, 0.0, 0.0};
constexpr glm::dvec3 orchard{0.0, 0.0, -10.0};
constexpr glm::dvec3 attic{-10.0, 0.0, 0.0};

Market village()
{
    return Market()
        .type("apple")
        .type("key", 0.2, true)
        .place("apple", orchard, 5)
        .place("key", attic)
        .requester("Baker", baker)
        .request("pie", "Baker", "apple x3, key")
        .request("snack", "Baker", "apple x9")
        .step(2, 1)
        .step(3, 1)
        .step(5, 2);
}

std::string stepsAfter(const Market& market, const std::vector<int>& awards)
{
    const CapacityLadder ladder(market.project.table(TableKind::Capacity));
    Progress progress = ladder.start();
    std::string text;
    for (const int award : awards) {
        progress = ladder.awarded(progress, award);
        text +=
            "(" + std::to_string(progress.capacity) + "," + std::to_string(progress.points) + ")";
    }
    return text;
}

class RequestTest : public QObject {
    Q_OBJECT

private slots:
    void oneAwardCanCrossSeveralThresholdsAndTheLastRowRepeatsUnlessSwitchedOff()
    {
        Market market = village();
        QCOMPARE(stepsAfter(market, {1, 2, 1, 4, 12}), "(3,1)(4,1)(4,2)(5,3)(11,0)");
        QCOMPARE(stepsAfter(market, {2'000'000'000}), "(800000003,0)");
        market.rules().repeatsLastRow = false;
        QCOMPARE(stepsAfter(market, {1, 2, 1, 4, 12}), "(3,1)(4,1)(4,2)(5,3)(7,10)");
        QCOMPARE(stepsAfter(Market(), {5}), "(3,5)");
    }

    void turningInIsAllOrNothingAndTheSurplusStays()
    {
        LevelSimulation simulation = village().play();
        goTo(simulation, orchard);
        QVERIFY(hudOf(simulation.frame()).ongoing.empty());
        goTo(simulation, baker);
        QCOMPARE(hudOf(simulation.frame()).ongoing.size(), 2U);
        tap(simulation, &Input::turnIn);
        QCOMPARE(slotsOf(simulation), "apple x5, -, -");

        goTo(simulation, attic);
        tap(simulation, &Input::turnIn);
        QCOMPARE(slotsOf(simulation), "apple x5, key, -");
        goTo(simulation, baker);
        QCOMPARE(eventsOver(simulation, 1.0, {.turnIn = true}), "requestCompleted capacityRaised");
        QCOMPARE(slotsOf(simulation), "apple x2, -, -, -");

        const Hud hud = hudOf(simulation.frame());
        QCOMPARE(hud.completed.at(0).points, 2);
        QCOMPARE(hud.pointsNeeded, 3);
        QCOMPARE(hud.popUps.back().text, "You now have 4 slots");
    }

    void trackExpandsThenCollapsesThenGoesOnAndTheMenuChoosesAnywhere()
    {
        LevelSimulation simulation = village().play();
        const auto tracker = [&] {
            const Hud hud = hudOf(simulation.frame());
            return hud.tracked < 0 ? "none"
                                   : hud.ongoing.at(static_cast<std::size_t>(hud.tracked)).key +
                                         (hud.isTrackerExpanded ? " open" : " folded");
        };
        tap(simulation, &Input::track);
        QCOMPARE(tracker(), "none");
        goTo(simulation, baker);
        for (const char* wanted : {"pie open", "pie folded", "snack open"}) {
            tap(simulation, &Input::track);
            QCOMPARE(tracker(), wanted);
        }
        goTo(simulation, orchard);
        tap(simulation, &Input::track);
        QCOMPARE(tracker(), "snack folded");
        simulation.step({.paused = true, .chosenRequest = 0});
        QCOMPARE(tracker(), "pie open");
    }

    void arrowsPointToTheRequesterAndToAUniqueItemThatWasFoundAndDropped()
    {
        for (const bool isFound : {false, true}) {
            LevelSimulation simulation = village().play();
            if (isFound) {
                goTo(simulation, attic);
                goTo(simulation, {0.0, 0.0, 7.0});
                tap(simulation, &Input::dropOne);
            }
            goTo(simulation, baker);
            tap(simulation, &Input::track);
            const std::vector<HudArrow> arrows = hudOf(simulation.frame()).arrows;
            QCOMPARE(arrows.size(), isFound ? 2U : 1U);
            QCOMPARE(arrows.front().target.x, 10.0F);
            VERIFY_NEAR(arrows.back().target.z, isFound ? 7.0 : 0.0, 0.01);
            tap(simulation, &Input::track);
            QVERIFY(hudOf(simulation.frame()).arrows.empty());
        }
    }

    void anEditInMidPlayKeepsWhatIsHeldAndDone()
    {
        Market market = village();
        LevelSimulation simulation = market.play();
        for (const glm::dvec3& place : {orchard, attic, baker}) {
            goTo(simulation, place);
        }
        tap(simulation, &Input::turnIn);
        market.rowsOf(TableKind::Capacity).front().contents = CapacityStep{1, 2};
        std::get<Request>(market.rowsOf(TableKind::Requests).back().contents).needs = {
            {"apple", 2}};
        market.rowsOf(TableKind::Requests).front().key = "renamed";
        simulation.setLevel(market.level(), {}, market.project.tables);
        QCOMPARE(slotsOf(simulation), "apple x2, -, -, -, -");
        QCOMPARE(eventsOver(simulation, 0.1, {.turnIn = true}), "requestCompleted");
    }

    void theBestOrderIsNeverBehindAndARequestWaitsForItsSlots()
    {
        Market market = village();
        market.type("b")
            .type("c")
            .type("d")
            .request("wide", "Baker", "apple, b, c, d")
            .request("wider", "Baker", "apple, b, c, d, key, e, f");
        const Progression progression(market.project.tables);
        QVERIFY(progression.best().requests == (std::vector<std::size_t>{0, 1, 2}));
        QVERIFY(progression.worst().requests == (std::vector<std::size_t>{1, 0, 2}));

        const Balance balance = Balance::of(market.project.tables);
        QCOMPARE(balance.stuckRequests, 1U);
        QCOMPARE(balance.best.at(1).capacity, 4);
        QCOMPARE(balance.low.at(1).capacity, 3);
        QCOMPARE(balance.high.at(1).earned, 2);
    }

    void theShowcasesReplayFinishesEveryRequestByInputAlone()
    {
        const Project project = showcaseProject().value();
        Session session = startReplay(project, "market-complete", false).value();
        std::multiset<std::string> events;
        for (const PlayEvent& event :
             playToEnd(session, project.replays.at("market-complete")).events) {
            events.insert(
                std::string(nameOf(event.type))
                    .append(event.type == PlayEvent::Type::RequestCompleted ? event.subject : ""));
        }
        for (const Row& row : project.table(TableKind::Requests).rows) {
            QCOMPARE(events.count("requestCompleted" + row.key), 1U);
        }
        for (const char* type : {"mantle", "attach", "itemStripped", "capacityRaised", "drop"}) {
            QVERIFY2(events.contains(type), type);
        }
    }

    void aGameGetsItemsHintsAndTheHudThroughThePublicInterface()
    {
        const GameData data = GameData::load(sourcePath("projects/showcase")).value();
        QVERIFY(
            std::filesystem::exists(sourcePath("projects/showcase") / data.itemTypes().at(0).icon));
        const Recording recording = data.replay("market-complete").value();
        Game game = data.start(recording.setup).value();
        QCOMPARE(game.hintViews().size(), 2U);
        for (auto input = recording.inputs.begin();
             game.events().empty() || game.events().back().type != "pickUp"; ++input) {
            game.step(*input);
        }
        QCOMPARE(game.hud().inventory.at(0).item.key, game.events().back().subject);
        const std::vector<WorldItem> items = game.items();
        QCOMPARE(std::ranges::count(items, true, &WorldItem::isHeld), 1);
    }
};

const Suite<RequestTest> suite;

} // namespace

} // namespace slimewright::request_test

#include "request_test.moc"
