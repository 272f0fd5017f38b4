#include "model/geometry/figure.h"
#include "model/geometry/object_geometry.h"
#include "model/project/slimes/body_traits.h"
#include "physics/lab/body_lab.h"
#include "physics/lab/swarm/trace.h"
#include "physics/lab/sweep/parameter.h"
#include "tests/support/assertions.h"
#include "tests/support/trials.h"

#include <filesystem>

namespace slimewright::variants_test {
namespace {

bool hasIcon(std::string_view name)
{
    return std::filesystem::exists(std::string(SLIMEWRIGHT_SOURCE) + "/resources/icons/" +
                                   std::string(name) + ".svg");
}

/// What the compiler cannot check of a new body or a new kind of object.
class VariantsTest : public QObject {
    Q_OBJECT

private slots:
    void everyBodyAndEveryKindOfObjectHasAnIcon()
    {
        for (const Body body : allBodies) {
            QVERIFY2(hasIcon(traitsOf(body).icon), keyOf(body).c_str());
        }
        for (const ObjectKind& kind : objectKinds()) {
            QVERIFY2(hasIcon(kind.key), kind.key.c_str());
        }
    }

    void everyBodyTellsTheLabOfParametersThatItHas()
    {
        for (const Body body : allBodies) {
            const BodyLab& lab = labOf(body);
            QVERIFY(!lab.scenarios.empty() && !lab.engines.empty() && !lab.verdicts.empty());
            QVERIFY(!lab.springNote.empty());
            QCOMPARE_GE(lab.tunedKeys.size(), 2U);

            const TrialSetup setup = setupOf(body, lab.scenarios.front().key);
            std::vector<std::string> keys = lab.tunedKeys;
            keys.insert(keys.end(), lab.feltMoves.begin(), lab.feltMoves.end());
            // A trial's subject quotes the last two.
            keys.insert(keys.end(),
                        {lab.sweptKey, keyOf(body) + ".frequency", keyOf(body) + ".dampingRatio"});
            for (const std::string& key : keys) {
                VERIFY_OK(Parameter::named(setup, key));
            }
        }
    }

    void everyBodyHasAsManyGraphs()
    {
        for (const Body body : allBodies) {
            QCOMPARE(traceColumnsOf(body).size(), traceColumnsOf(Body::Swarm).size());
        }
    }

    void everySolidInThePaletteCollidesIsSeenAndCanBeStretched()
    {
        for (const ObjectKind& kind : objectKinds()) {
            LevelObject object = kind.description.defaults();
            if (!isSolid(object) || traitsOf(object).placing == Placing::NotOffered) {
                continue;
            }
            QVERIFY2(!solidsOf(object).empty(), kind.key.c_str());
            QVERIFY2(!figureOf({&object, 1}).indices.empty(), kind.key.c_str());
            const double height = ownBoundsOf(object.shape).size().y;
            stretchShape(object.shape, glm::dvec3(2.0));
            QCOMPARE_LT(std::abs(ownBoundsOf(object.shape).size().y - 2.0 * height), 1e-9);
        }
    }
};

const Suite<VariantsTest> suite;

} // namespace
} // namespace slimewright::variants_test

#include "variants_test.moc"
