#include "model/geometry/level_solids.h"
#include "model/geometry/random.h"
#include "tests/support/assertions.h"
#include "tests/support/property.h"

namespace slimewright::solid_test {
namespace {

glm::dvec3 anyPointWithin(double reach)
{
    const Range range{-reach, reach};
    return {anyNumberIn(range), anyNumberIn(range), anyNumberIn(range)};
}

class SolidTest : public QObject {
    Q_OBJECT

private slots:
    void distancesAreThoseOfPlainGeometry()
    {
        const Solid box{.halfSize = {1.0, 1.0, 1.0}};
        QCOMPARE(nearestSurface(box, {4.0, 5.0, 0.0}).distance, 5.0);
        QCOMPARE(nearestSurface(box, {0.0, 0.75, 0.0}).distance, -0.25);

        const Solid cylinder{.shape = Solid::Shape::Cylinder, .halfSize = {1.0, 9.0, 1.0}};
        QCOMPARE(nearestSurface(cylinder, {3.0, 0.0, 4.0}).distance, 4.0);

        const Solid wedge{.shape = Solid::Shape::Wedge, .halfSize = {1.0, 1.0, 1.0}};
        QCOMPARE(nearestSurface(wedge, {0.0, 0.5, 0.5}).distance, std::sqrt(0.5));
    }

    void aSweptBallStopsBeforeItEntersAnySolid()
    {
        VERIFY_PROPERTY([] {
            const Solid solid{.shape = static_cast<Solid::Shape>(*rc::gen::element(0, 1, 2)),
                              .axes = axesOf({.rotation = anyPointWithin(180.0)}),
                              .halfSize = glm::abs(anyPointWithin(1.5)) + 0.001};
            constexpr double radius = 0.1;
            const glm::dvec3 from = anyPointWithin(4.0);
            const glm::dvec3 movement = anyPointWithin(1.0) - from;
            RC_PRE(nearestSurface(solid, from).distance > radius);

            const std::optional<SweepHit> hit = sweepBall(solid, from, movement, radius);
            const double fraction = hit ? hit->fraction : 1.0;
            for (int step = 0; step <= 200; ++step) {
                const glm::dvec3 place = from + movement * (fraction * step / 200.0);
                RC_ASSERT(nearestSurface(solid, place).distance > radius - 1e-3);
            }
        });
    }

    void aFencesBarsLeaveItsGapClear()
    {
        std::vector<double> places;
        for (const Solid& solid : solidsOf({.shape = Fence{.barSize = 0.06, .gap = 0.2}})) {
            if (solid.shape == Solid::Shape::Cylinder && solid.axes[1].y > 0.99) {
                QCOMPARE(solid.halfSize.x, 0.03);
                places.push_back(solid.centre.x);
            }
        }
        QCOMPARE(places.size(), 16U);
        for (std::size_t index = 1; index < places.size(); ++index) {
            QCOMPARE(places[index] - places[index - 1], 0.26);
        }
    }

    void aSeedGivesTheNumbersOfSplitMix64()
    {
        Random random(1234567);
        QCOMPARE(random.next(), 6457827717110365317U);
        QCOMPARE(random.next(), 3203168211198807973U);
    }
};

const Suite<SolidTest> suite;

} // namespace
} // namespace slimewright::solid_test

#include "solid_test.moc"
