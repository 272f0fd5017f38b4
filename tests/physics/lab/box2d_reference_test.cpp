#include "model/project/slimes/ring_slime.h"
#include "physics/lab/trial.h"
#include "tests/support/assertions.h"

namespace slimewright::box2d_reference_test {
namespace {

/// A drop, and what a separate program that uses only Box2D 2.4.1 measured of it.
struct MeasuredDrop {
    int segments;
    int tickRate;
    double frequency;
    double dampingRatio;
    double speed;
    bool isRecentred;
    bool isContinuous;
    double maxSquash;
    double minArea;
    double finalArea;
    double settleTime;
    bool hasCollapsed;
};

/// These are the drops whose figures stay put when the speed changes by a thousandth.
const std::vector<MeasuredDrop>& measuredDrops()
{
    static const std::vector<MeasuredDrop> drops = {
        {16, 50, 2, 0.2, 3, false, false, 0.2231, 0.8668, 0.9680, 0.900, false},
        {16, 50, 3, 0.3, 3, false, false, 0.1488, 0.9292, 0.9860, 0.520, false},
        {16, 50, 8, 0.2, 3, false, false, 0.0672, 0.9768, 0.9981, 0.300, false},
        {16, 60, 2, 0.2, 3, false, false, 0.2154, 0.8803, 0.9681, 0.900, false},
        {16, 60, 3, 0.3, 3, false, false, 0.1410, 0.9391, 0.9860, 0.500, false},
        {16, 60, 5, 0.5, 3, false, false, 0.0809, 0.9722, 0.9949, 0.217, false},
        {16, 60, 8, 0.2, 3, false, false, 0.0621, 0.9802, 0.9981, 0.300, false},
        {32, 50, 2, 0.2, 3, false, false, 0.1570, 0.9222, 0.9842, 0.540, false},
        {32, 50, 3, 0.3, 3, false, false, 0.1044, 0.9578, 0.9930, 0.260, false},
        {32, 50, 5, 0.5, 3, false, false, 0.0634, 0.9784, 0.9975, 0.180, false},
        {32, 60, 2, 0.2, 3, false, false, 0.1518, 0.9323, 0.9842, 0.533, false},
        {32, 60, 3, 0.3, 3, false, false, 0.0995, 0.9650, 0.9930, 0.350, false},
        {32, 60, 5, 0.5, 3, false, false, 0.0551, 0.9830, 0.9975, 0.183, false},
        {32, 60, 8, 0.2, 3, false, false, 0.0440, 0.9882, 0.9990, 0.200, false},
        {16, 50, 3, 0.3, 0, false, false, 0.0752, 0.9765, 0.9860, 0.380, false},
        {16, 50, 3, 0.3, 10, false, false, 0.3262, 0.7489, 0.9859, 0.840, false},
        {16, 50, 1, 0.2, 3, false, false, 0.4196, 0.6477, 0.8628, 1.340, false},
        {16, 50, 1, 0.2, 3, true, false, 0.4122, 0.6557, 0.8628, 1.300, false},
        {16, 50, 1, 0.2, 6, false, false, 0.5828, 0.4149, 0.8629, 1.340, false},
        {16, 50, 1, 0.2, 9, true, false, 0.7949, 0.1374, 0.8648, 1.420, false},
        {16, 50, 1, 0.2, 12, false, false, 0.9997, -0.0218, -0.0000, 0.340, true},
        {16, 50, 1, 0.2, 12, true, false, 0.9997, -0.0231, -0.0000, 0.320, true},
        {16, 50, 1, 0.2, 15, false, false, 1.0000, -0.0379, 0.0000, 0.300, true},
        {16, 50, 1, 0.2, 15, true, false, 0.9967, -0.0528, -0.0011, 0.300, true},
        {16, 50, 3, 0.3, 6, false, true, 0.2256, 0.8641, 0.9860, 0.540, false},
        {16, 50, 2, 0.2, 30, false, true, 0.9984, -0.0004, 0.0004, 0.180, true},
    };
    return drops;
}

class Box2dReferenceTest : public QObject {
    Q_OBJECT

private slots:
    void dropsOnBox2dMatchThoseMeasuredWithoutTheLab()
    {
        for (const MeasuredDrop& drop : measuredDrops()) {
            const RingSlime ring{.world = {.tickRate = drop.tickRate},
                                 .shape = {.segments = drop.segments},
                                 .springs = {drop.frequency, drop.dampingRatio},
                                 .cures = {.recentre = drop.isRecentred}};
            const TrialResult result =
                runTrial({.slime = {ring},
                          .engine = Engine::Box2d,
                          .settings = {.drop = {drop.speed}, .isContinuous = drop.isContinuous}});

            VERIFY_NEAR(result.metric("maxSquash"), drop.maxSquash, 0.005);
            VERIFY_NEAR(result.metric("minArea"), drop.minArea, 0.005);
            VERIFY_NEAR(result.metric("finalArea"), drop.finalArea, 0.005);
            VERIFY_NEAR(result.metric("settleTime"), drop.settleTime, 0.005);
            QCOMPARE(result.verdict == Verdict::Collapsed, drop.hasCollapsed);
        }
    }
};

const Suite<Box2dReferenceTest> suite;

} // namespace
} // namespace slimewright::box2d_reference_test

#include "box2d_reference_test.moc"
