#include "model/shape/blend.h"
#include "model/shape/in_betweens.h"
#include "model/shape/paint.h"
#include "model/shape/sculpt.h"
#include "model/shape/shape_drawing.h"
#include "model/shape/tracing.h"
#include "model/shape/variety.h"
#include "tests/support/assertions.h"
#include "tests/support/property.h"
#include "tests/support/shapes.h"

#include <glm/trigonometric.hpp>

namespace slimewright::shape_test {
namespace {

double hueOf(Colour colour)
{
    return std::fmod(glm::degrees(paintOf(colour).hue) + 360.0, 360.0);
}

/// Whether every coat of the face lies within the body.
bool hasFaceInside(const ShapeLook& look)
{
    constexpr std::ptrdiff_t coatsOfBody = 8;
    const Polygon body = curveOf(look.radii);
    const ShapeDrawing drawing = drawingOf(look);
    return std::all_of(drawing.begin() + coatsOfBody, drawing.end(), [&](const Coat& coat) {
        return std::ranges::all_of(flattened(coat.path, 3),
                                   [&](const glm::dvec2& point) { return encloses(body, point); });
    });
}

class ShapeTest : public QObject {
    Q_OBJECT

private slots:
    void aRoundProfileIsAnEllipseAndTheLayersAddUp()
    {
        ShapeDesign design{.profile = {.width = 2.0, .height = 1.0, .flatBase = 0.0, .belly = 0.5}};
        for (const glm::dvec2& point : pointsOf(lookOf(design).radii)) {
            VERIFY_NEAR(std::hypot(point.x, 2.0 * point.y), 1.0, 1e-3);
        }
        design.harmonics = {{2, 0.1, 0.0}, {4, 0.05, 180.0}};
        design.offsets.resize(rayCount);
        design.offsets[topRay] = 0.2;
        VERIFY_NEAR(lookOf(design).radii[topRay], 0.5 + 0.1 - 0.05 + 0.2, 1e-9);
        VERIFY_NEAR(lookOf(design).radii[0], 1.0 - 0.1 - 0.05, 1e-9);
    }

    void aFlatBaseStaysFlatUnderHarmonicsAndUnderTheSpline()
    {
        const ShapeDesign design{.profile = {.flatBase = 0.8}, .harmonics = {{5, 0.1, 30.0}}};
        const Radii radii = lookOf(design).radii;
        QCOMPARE_GE(footingOf(radii), 7);
        VERIFY_NEAR(extentOf(curveOf(radii)).low.y, -0.5, 1e-9);
    }

    void noOutlineCrossesItselfAtAnyMixAndItsFaceIsInside()
    {
        VERIFY_PROPERTY([](std::uint32_t first, std::uint32_t second) {
            const InBetweens way(wildDesign(first), wildDesign(second), first);
            for (const MixMethod method : allMixMethods) {
                const ShapeLook look = lookOf(way.at(method, anyNumberIn({0.0, 1.0})));
                RC_ASSERT(!crossesItself(curveOf(look.radii)));
                RC_ASSERT(hasFaceInside(look));
            }
        });
    }

    void mixesOfZeroAndOneGiveTheParentsAndTheWayThereHasNoJump()
    {
        VERIFY_PROPERTY([](std::uint32_t seed) {
            const ShapeDesign first = surprised({}, {}, seed);
            const ShapeDesign second = wildDesign(seed);
            const InBetweens way(first, second, seed);
            for (const MixMethod method : allMixMethods) {
                RC_ASSERT(lookOf(way.at(method, 0.0)) == lookOf(first));
                RC_ASSERT(lookOf(way.at(method, 1.0)) == lookOf(second));
                RC_ASSERT(gapBetween(lookOf(way.at(method, 1e-4)).radii, lookOf(first).radii) <
                          0.02);
            }
        });
    }

    void aBlendIsTheSameFromEitherEnd()
    {
        VERIFY_PROPERTY([](std::uint32_t seed) {
            const ShapeDesign one = wildDesign(seed);
            const ShapeDesign other = wildDesign(seed + 1ULL);
            RC_ASSERT(profileBlend(one, other, 0.5) == profileBlend(other, one, 0.5));
            RC_ASSERT(pointBlend(one, other, 0.25) == pointBlend(other, one, 0.75));
        });
    }

    void thePointBlendIsTheMeanAndTheProfileBlendKeepsCountsWhole()
    {
        const ShapeDesign first{
            .profile = {.width = 1.0, .bumpCount = 2, .footCount = 2, .footHeight = 0.2},
            .harmonics = {{3, 0.1, 0.0}}};
        const ShapeDesign second{.profile = {.width = 2.0, .bumpCount = 6},
                                 .harmonics = {{6, 0.1, 0.0}}};
        VERIFY_NEAR(lookOf(pointBlend(first, second, 0.5)).radii[3],
                    0.5 * (lookOf(first).radii[3] + lookOf(second).radii[3]), 1e-4);

        const ShapeDesign mixed = profileBlend(first, second, 0.25);
        QCOMPARE(mixed.profile.width, 1.25);
        QCOMPARE(mixed.profile.bumpCount, 3);
        QCOMPARE(mixed.profile.footCount, 2);
        QCOMPARE(mixed.profile.footHeight, 0.15);
        QVERIFY(mixed.harmonics == Harmonics({{3, 0.075, 0.0}, {6, 0.025, 0.0}}));
    }

    void coloursMixLikePaint()
    {
        // OKLab's own figures for pure red.
        VERIFY_NEAR(paintOf({0xff0000}).lightness, 0.628, 0.001);
        VERIFY_NEAR(paintOf({0xff0000}).chroma, 0.258, 0.001);
        VERIFY_NEAR(hueOf(mixedPaint({0xff0000}, {0x0000ff}, 0.5)), 315.0, 15.0);
        VERIFY_NEAR(hueOf(mixedPaint({0x2f7bff}, {0xffe020}, 0.5)), 165.0, 25.0);
        VERIFY_NEAR(hueOf(mixedPaint({0xffffff}, {0xff0000}, 0.5)), hueOf({0xff0000}), 2.0);
        VERIFY_PROPERTY([] {
            const Colour mixed =
                mixedPaint(cleanColourAt(anyNumberIn({0.0, 6.28})),
                           cleanColourAt(anyNumberIn({0.0, 6.28})), anyNumberIn({0.0, 1.0}));
            RC_ASSERT(paintOf(mixed).chroma > 0.1);
            RC_ASSERT(paintOf(mixed).lightness > 0.7);
        });
    }

    void anOutlineDrawnTheOtherWayOrFromAnotherStartBlendsToItself()
    {
        const Polygon drawn = curveOf(lookOf(showcaseShape("flame")).radii);
        Polygon reversed(drawn.rbegin(), drawn.rend());
        std::ranges::rotate(reversed, reversed.begin() + 71);
        const ShapeLook one{trace(drawn).radii};
        const Radii mixed = pointBlend(one, ShapeLook{trace(reversed).radii}, 0.5).radii;
        QCOMPARE_LT(gapBetween(mixed, one.radii), 1e-12);
        QVERIFY(!crossesItself(curveOf(mixed)));
    }

    void tracingWarnsOnlyOfWhatRadiiCannotHold()
    {
        QCOMPARE(trace(curveOf(lookOf(showcaseShape("gumdrop")).radii)).warning(), "");
        const Polygon horseshoe = {{0, 0}, {9, 0}, {9, 9}, {6, 9}, {6, 2}, {3, 2}, {3, 9}, {0, 9}};
        VERIFY_CONTAINS(trace(horseshoe).warning(), "32 radii cannot hold");
    }

    void aPullFallsOffSoftlyIsMirroredAndLeavesTheBase()
    {
        const ShapeDesign design;
        const Radii before = lookOf(design).radii;
        const ShapeDesign pulled = withPointPulled(design, 3, before[3] + 0.2, {.softness = 1.0});
        Numbers expected(rayCount);
        expected[3] = expected[13] = 0.2;
        expected[2] = expected[4] = expected[12] = expected[14] = 0.1;
        QVERIFY(pulled.offsets == expected);
        QCOMPARE(withPointPulled(design, 3, 1.0, {.isMirrored = false}).offsets[13], 0.0);

        const Radii bulging = lookOf(withPointPulled(design, 31, 1.2, {.softness = 8.0})).radii;
        VERIFY_NEAR(extentOf(bulging).low.y, -0.5, 1e-3);
        QCOMPARE_GE(footingOf(bulging), footingOf(before));
    }

    void aSideMovesAsFarAsItIsDraggedAndTheBaseStaysFlat()
    {
        for (const ShapeDesign& design : {ShapeDesign{}, designOf(lookOf(showcaseShape("cube")))}) {
            const glm::dvec2 size = extentOf(lookOf(design).radii).size();
            for (const auto& [side, growth] : {std::pair(ShapeSide::Top, glm::dvec2(0.0, 0.2)),
                                               {ShapeSide::Base, {0.0, 0.2}},
                                               {ShapeSide::Left, {0.4, 0.0}}}) {
                const Radii radii = lookOf(withSideMoved(design, side, 0.2)).radii;
                QCOMPARE_LT(glm::distance(extentOf(radii).size(), size + growth), 0.03);
                QCOMPARE_GE(footingOf(radii), 5);
            }
        }
    }

    void aPartOfTheFaceGoesWhereItIsPutAndStopsAtTheEdge()
    {
        const auto layoutAfter = [](FacePart part, const glm::dvec2& place, bool isMirrored) {
            return layOutFace(lookOf(withFacePartMoved({}, part, place, isMirrored)));
        };
        QCOMPARE_LT(
            glm::distance(layoutAfter(FacePart::RightEye, {0.25, 0.1}, true).eyes[0], {-0.25, 0.1}),
            1e-3);
        QCOMPARE_LT(
            glm::distance(layoutAfter(FacePart::Mouth, {0.1, -0.3}, false).mouth, {0.1, -0.3}),
            1e-3);
        const FaceLayout stopped = layoutAfter(FacePart::LeftEye, {0.0, 3.0}, false);
        QCOMPARE(stopped.scale, 1.0);
        VERIFY_NEAR(stopped.eyes[0].y, 0.27, 0.12);
    }

    void flippingMirrorsEveryLayerAndSmoothingEasesAKink()
    {
        const ShapeDesign design = wildDesign(4);
        for (std::size_t ray = 0; ray < rayCount; ++ray) {
            VERIFY_NEAR(lookOf(flipped(design)).radii[mirrorOfRay(ray)], lookOf(design).radii[ray],
                        1e-9);
        }
        const ShapeDesign kinked = withPointPulled({}, topRay, 0.7, {.softness = 0.0});
        VERIFY_NEAR(lookOf(smoothed(kinked)).radii[topRay], 0.5 + 0.2 * 10.0 / 16.0, 0.005);
    }

    void aSurpriseLeavesWhatIsLocked()
    {
        const ShapeDesign& bunny = showcaseShape("bunny");
        const ShapeDesign made = surprised(bunny, {ShapeTrait::Details, ShapeTrait::Colour}, 5);
        QVERIFY(made.offsets == bunny.offsets && made.colour == bunny.colour);
        QVERIFY(made.face != bunny.face && made.profile.width != bunny.profile.width);
        VERIFY_PROPERTY([](std::uint64_t seed) {
            RC_ASSERT(clampedToRanges(surprised({}, {}, seed)) == surprised({}, {}, seed));
        });
    }

    void theShowcasesBaseShapesDifferInSilhouette()
    {
        const std::vector<ShapePair> pairs = ComboIndex(showcase()).pairs();
        QCOMPARE(pairs.size(), 12U * 11U / 2U);
        for (const auto& [first, second] : pairs) {
            QVERIFY2(distanceBetween(lookOf(showcaseShape(first)).radii,
                                     lookOf(showcaseShape(second)).radii) > 0.08,
                     (first + second).c_str());
        }
    }
};

const Suite<ShapeTest> suite;

} // namespace

} // namespace slimewright::shape_test

#include "shape_test.moc"
