#include "model/edit/spline_edits.h"
#include "model/geometry/placement.h"
#include "tests/support/assertions.h"
#include "tests/support/property.h"

namespace slimewright::spline_test {
namespace {

LevelObject objectOf(const Spline& spline)
{
    return {.shape = spline};
}

/// The farthest that any sample of one is from the other.
double gapBetween(const Spline& first, const Spline& second)
{
    const SplinePath one(objectOf(first));
    const SplinePath other(objectOf(second));
    double gap = 0.0;
    for (const glm::dvec3& sample : one.samples()) {
        const SplinePath::Place place = other.placeNearest(sample);
        gap = std::max(gap,
                       glm::distance(sample, other.segments()[place.segment].at(place.parameter)));
    }
    return gap;
}

Spline wave(bool isClosed = false)
{
    return {{{{0.0, 0.0, 0.0}}, {{3.0, 1.0, 0.0}}, {{4.0, 0.0, 5.0}}, {{-1.0, 2.0, 6.0}}},
            isClosed};
}

class SplineTest : public QObject {
    Q_OBJECT

private slots:
    void aCircleOfFourSegmentsHasItsKnownLength()
    {
        constexpr double handle = 0.5522847498;
        Spline circle{{}, true};
        for (const glm::dvec3& radius : {glm::dvec3(1, 0, 0), glm::dvec3(0, 0, -1),
                                         glm::dvec3(-1, 0, 0), glm::dvec3(0, 0, 1)}) {
            const glm::dvec3 tangent = glm::cross(worldUp, radius) * handle;
            circle.points.push_back({radius, -tangent, tangent, Tangents::Mirrored});
        }
        VERIFY_NEAR(SplinePath(objectOf(circle)).length(), 2.0 * std::numbers::pi, 0.002);
    }

    void aPointGoesIntoTheSegmentThatItIsOnAndNotBetweenTheNearestPoints()
    {
        Spline spline{{}};
        for (const auto& [x, y] : {std::pair(-10, 22), std::pair(-10, -21), std::pair(14, -7),
                                   std::pair(-10, 1), std::pair(14, 22)}) {
            spline.points.push_back({{x, y, 0.0}, {}, {}, Tangents::Broken});
        }
        const Spline before = spline;

        QCOMPARE(insertPoint(spline, SplinePath(objectOf(spline)).placeNearest({2.0, -14.0, 0.0})),
                 2U);
        VERIFY_NEAR(glm::distance(spline.points[2].position, {2.0, -14.0, 0.0}), 0.0, 1e-5);
        VERIFY_NEAR(gapBetween(spline, before), 0.0, 1e-5);
    }

    void insertingAnywhereLeavesTheCurveWhereItWas()
    {
        VERIFY_PROPERTY([](bool isClosed) {
            Spline spline = wave(isClosed);
            const std::size_t segment =
                *rc::gen::resize(100, rc::gen::inRange(0UL, isClosed ? 4UL : 3UL));
            insertPoint(spline, {segment, anyNumberIn({0.01, 0.99})});
            RC_ASSERT(spline.points.size() == 5U);
            RC_ASSERT(gapBetween(spline, wave(isClosed)) < 1e-5);
        });
    }

    void aClosedRailOfFourPointsHasFourSegmentsAndBothHandlesAtItsSeam()
    {
        Spline spline = wave(true);
        setTangents(spline, 0, Tangents::Broken);
        movePart(spline, 0, PointPart::In, {-1.0, 0.0, 0.0});
        movePart(spline, 0, PointPart::Out, {0.0, 2.0, 0.0});

        const SplinePath path(objectOf(spline));
        QCOMPARE(path.segments().size(), 4U);
        QVERIFY(path.segments().back().controls[2] == glm::dvec3(-1.0, 0.0, 0.0));
        QVERIFY(path.segments().front().controls[1] == glm::dvec3(0.0, 2.0, 0.0));
    }

    void aMirroredHandleTakesTheOtherWithItAndAnAutomaticOneFollowsItsNeighbours()
    {
        Spline spline{{{{-3.0, 0.0, 0.0}}, {}, {{3.0, 0.0, 0.0}}}};
        QVERIFY(placeOf(spline, 1, PointPart::Out) == glm::dvec3(1.0, 0.0, 0.0));

        movePart(spline, 1, PointPart::Out, {1.0, 2.0, 0.0});
        QCOMPARE(spline.points[1].tangents, Tangents::Mirrored);
        QVERIFY(spline.points[1].in == glm::dvec3(-1.0, -2.0, 0.0));

        setTangents(spline, 1, Tangents::Automatic);
        QVERIFY(placeOf(spline, 1, PointPart::In) == glm::dvec3(-1.0, 0.0, 0.0));
    }

    void reversingKeepsTheCurve()
    {
        Spline spline = wave();
        movePart(spline, 1, PointPart::Out, {5.0, 3.0, 0.0});
        const Spline before = spline;
        reverse(spline);
        QVERIFY(spline.points.front().position == before.points.back().position);
        VERIFY_NEAR(gapBetween(spline, before), 0.0, 1e-5);
    }

    void splittingAndJoiningEitherWayRoundGiveTheCurveBack()
    {
        Spline head = wave();
        Spline tail = splitAt(head, 2).value_or(Spline{});
        QCOMPARE(head.points.size() + tail.points.size(), 5U);
        reverse(tail);

        const Spline whole = joined(objectOf(head), objectOf(tail));
        QCOMPARE(whole.points.size(), 4U);
        VERIFY_NEAR(gapBetween(whole, wave()), 0.0, 1e-5);

        Spline opened = wave(true);
        QVERIFY(!splitAt(opened, 2) && !opened.isClosed);
        VERIFY_NEAR(gapBetween(wave(true), opened), 0.0, 1e-5);
    }
};

const Suite<SplineTest> suite;

} // namespace
} // namespace slimewright::spline_test

#include "spline_test.moc"
