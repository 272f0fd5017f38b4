#include "model/field/assignment.h"
#include "model/field/value_text.h"
#include "model/project/address.h"
#include "model/project/slimes/ring_slime.h"
#include "model/project/slimes/swarm_slime.h"
#include "physics/lab/trial_setup.h"
#include "tests/support/assertions.h"
#include "tests/support/property.h"

#include <set>

namespace slimewright::field_test {
namespace {

std::vector<std::span<const Field>> allDescriptions()
{
    std::vector all = {describe(Manifest{}).fields(),  describe(TrialSetup{}).fields(),
                       describe(RingSlime{}).fields(), describe(KeptGoal{}).fields(),
                       describe(Level{}).fields(),     describe(Replay{}).fields(),
                       describe(MeshAsset{}).fields()};
    for (const ObjectKind& kind : objectKinds()) {
        all.push_back(kind.description.fields());
    }
    return all;
}

Result<SwarmSlime> slimeWith(const std::string& assignment)
{
    return withAssignments(SwarmSlime{}, std::array{assignment});
}

class FieldTest : public QObject {
    Q_OBJECT

private slots:
    void everyFieldHasItsOwnKeyALabelHelpAndADefaultInRange()
    {
        for (const std::span<const Field> fields : allDescriptions()) {
            std::set<std::string> keys;
            for (const Field& field : fields) {
                const char* key = field.key.c_str();
                QVERIFY2(keys.insert(field.key).second, key);
                QVERIFY2(!field.label.empty() && !field.group.empty(), key);
                QVERIFY2(field.help.ends_with('.'), key);
                QVERIFY2(!findRangeFault(field, field.defaultValue), key);
                QVERIFY2(field.range.contains(field.usualRange.minimum), key);
                QVERIFY2(field.range.contains(field.usualRange.maximum), key);
            }
        }
    }

    void theKeysThatScriptsUseReachTheirValues()
    {
        const std::vector<std::string> assignments = {
            "world.tickRate=120",  "swarm.count=100",        "swarm.sphereRadius=0.05",
            "swarm.frequency=2.5", "swarm.dampingRatio=0.7", "swarm.leash=3",
            "jump.minHeight=0.25", "jump.maxHeight=4",       "drop.speed=11",
            "fence.gap=0.3",       "jump.charge=0.5"};
        const TrialSetup setup = withAssignments(TrialSetup{}, assignments).value();

        QCOMPARE(setup.slime.swarm().world.tickRate, 120);
        QCOMPARE(setup.slime.swarm().spheres.count, 100);
        QCOMPARE(setup.slime.swarm().spheres.radius, 0.05);
        QCOMPARE(setup.slime.swarm().forces.frequency, 2.5);
        QCOMPARE(setup.slime.swarm().forces.dampingRatio, 0.7);
        QCOMPARE(setup.slime.swarm().forces.leash, 3.0);
        QCOMPARE(setup.slime.swarm().jump.minHeight, 0.25);
        QCOMPARE(setup.slime.swarm().jump.maxHeight, 4.0);
        QCOMPARE(setup.settings.drop.speed, 11.0);
        QCOMPARE(setup.settings.fence.gap, 0.3);
        QCOMPARE(setup.settings.jump.charge, 0.5);
    }

    void anOverrideAppliesInItsOwnStateAlone()
    {
        const SwarmSlime slime = slimeWith("states.charging.swirl=9").value();
        QCOMPARE(slime.forcesIn(SlimeState::Charging).swirl, 9.0);
        QCOMPARE(slime.forcesIn(SlimeState::Idle).swirl, 4.0);
    }

    void aBadAssignmentSaysWhatWouldBeRight()
    {
        VERIFY_CONTAINS(messageOf(slimeWith("swarm.frequncy=2")), "swarm.frequency");
        VERIFY_CONTAINS(messageOf(slimeWith("swarm.count=7")), "from 8 to 4096");
        VERIFY_CONTAINS(messageOf(slimeWith("swarm.count=4097")), "from 8 to 4096");
        VERIFY_CONTAINS(messageOf(slimeWith("swarm.count=9.5")), "whole number");
        VERIFY_CONTAINS(messageOf(slimeWith("swarm.frequency=nan")), "number");
        VERIFY_CONTAINS(messageOf(slimeWith("look.colour=green")), "such as #");
        VERIFY_CONTAINS(messageOf(slimeWith("swarm.count")), "KEY=VALUE");
    }

    void aNumberMayHaveADecimalComma()
    {
        QCOMPARE(parseNumber("1,25"), std::optional(1.25));
        QCOMPARE(parseNumber("-0.5"), std::optional(-0.5));
        for (const char* text : {"", "1,2,3", "1.5x", "+-3", "inf", "1e999"}) {
            QVERIFY2(!parseNumber(text), text);
        }
    }

    void aNumberIsWrittenAsShortAsItCanBe()
    {
        QCOMPARE(formatNumber(0.1), "0.1");
        QCOMPARE(formatNumber(60.0), "60");
        QCOMPARE(formatNumber(0.1 + 0.2), "0.30000000000000004");
    }

    void everyNumberReadsBackAsItWasWritten()
    {
        VERIFY_PROPERTY(
            [](double number) { RC_ASSERT(parseNumber(formatNumber(number)) == number); });
    }

    void everyDefaultReadsBackAsItIsShown()
    {
        for (const Field& field : describe(SwarmSlime{}).fields()) {
            const Result<Value> value = parseValue(field, formatValue(field.defaultValue));
            VERIFY_OK(value);
            QVERIFY2(*value == field.defaultValue, field.key.c_str());
        }
    }

    void aNumberMayHaveItsOwnUnitAndIsQuotedWholeWithAnother()
    {
        const Field length{.key = "size", .unit = "m", .range = {0.0, 100.0}};
        for (const char* text : {"25", "25m", "25 m", "25. m"}) {
            const Result<Value> value = parseValue(length, text);
            VERIFY_OK(value);
            QCOMPARE(numberIn(*value), 25.0);
        }
        for (const std::string text : {"25 cm", "25mm", "medium", "m"}) {
            const Result<Value> value = parseValue(length, text);
            QVERIFY(!value);
            QCOMPARE(value.error().cause, "\"" + text + "\" is not a number.");
            QCOMPARE(value.error().cure, "Give it in m.");
        }
    }

    void aCurveIsStraightBetweenItsPointsAndLevelBeyondThem()
    {
        const Curve curve{{{1.0, 2.0}, {3.0, 6.0}}};
        QCOMPARE(curve.at(0.0), 2.0);
        QCOMPARE(curve.at(1.5), 3.0);
        QCOMPARE(curve.at(9.0), 6.0);
    }
};

const Suite<FieldTest> suite;

} // namespace
} // namespace slimewright::field_test

#include "field_test.moc"
