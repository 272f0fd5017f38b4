#include "model/shape/gene_code.h"
#include "model/shape/paint.h"
#include "model/shape/variety.h"
#include "tests/support/assertions.h"
#include "tests/support/property.h"
#include "tests/support/shapes.h"

#include <numbers>

namespace slimewright::inheritance_test {
namespace {

Genes genesNamed(const std::string& key)
{
    return genesOf(showcaseShape(key));
}

Variety twentiethFrom(const std::vector<ShapeDesign>& founders, std::uint64_t seed,
                      Inheritance inheritance)
{
    const Variety last = varietyOf(breedPopulation(founders, {240, 20, seed, inheritance})).back();
    qInfo("v%d, seed %d: %.3f %.3f %.3f", static_cast<int>(inheritance), static_cast<int>(seed),
          last.spread, last.resemblance, last.nearCopies);
    return last;
}

class InheritanceTest : public QObject {
    Q_OBJECT

private slots:
    void versionTwoKeepsVarietyAndResemblanceWhileVersionOneCollapses()
    {
        const auto showcases = [](std::uint64_t /*seed*/) { return baseShapes(showcase()); };
        for (const auto founders : {+showcases, &surprisingFounders, &lumpyFounders}) {
            for (std::uint64_t seed = 1; seed <= 5; ++seed) {
                const Variety kept = twentiethFrom(founders(seed), seed, Inheritance::IntactGenes);
                QCOMPARE_GE(kept.spread, 0.8);
                QCOMPARE_GE(kept.resemblance, 0.72);
                QCOMPARE_LT(kept.nearCopies, 0.2);
                QCOMPARE_LT(twentiethFrom(founders(seed), seed, Inheritance::PointBlend).spread,
                            0.01);
            }
        }
    }

    void theMeasuresGiveWhatTheyShouldForChildrenThatCopyOneParent()
    {
        std::vector<ShapeDesign> founders;
        for (std::uint64_t seed = 0; seed < 50; ++seed) {
            std::ranges::copy(lumpyFounders(seed), std::back_inserter(founders));
        }
        std::vector<Generation> generations = breedPopulation(founders, {600, 1});
        for (BredSlime& child : generations[1]) {
            child.look = generations[0][child.parents[0]].look;
        }
        // It is always nearest to the one, and to the other as often as chance has it.
        const Variety copies = varietyOf(generations).back();
        VERIFY_NEAR(copies.spread, 1.0, 1e-9);
        VERIFY_NEAR(copies.resemblance, 0.75, 0.02);
        VERIFY_NEAR(copies.nearCopies, 1.0, 1e-9);
    }

    void noOutlineCrossesItselfInAnyGeneration()
    {
        VERIFY_PROPERTY([](std::uint32_t seed, bool hasGenes) {
            const std::vector founders = {wildDesign(seed), wildDesign(seed + 1ULL),
                                          showcaseShape("bunny")};
            for (const Generation& generation : breedPopulation(
                     founders,
                     {3, 8, seed, hasGenes ? Inheritance::IntactGenes : Inheritance::PointBlend})) {
                RC_ASSERT(!crossesItself(curveOf(generation.front().look.radii)));
            }
        });
    }

    void theSameParentsAndSeedGiveTheSameChildInEitherOrder()
    {
        VERIFY_PROPERTY([](std::uint64_t seed) {
            const Genes one = genesOf(surprised({}, {}, seed));
            const Genes other = childOf(one, genesNamed("flame"), seed);
            RC_ASSERT(childOf(one, other, seed) == childOf(other, one, seed));
        });
    }

    void aPairHasFarMoreThanSixChildren()
    {
        std::set<Radii> all;
        std::vector<Radii> unlike;
        for (std::uint64_t seed = 0; seed < 300; ++seed) {
            const Radii child =
                lookOf(childOf(genesNamed("bunny"), genesNamed("puddle"), seed)).radii;
            all.insert(child);
            if (std::ranges::all_of(unlike, [&](const Radii& other) {
                    return distanceBetween(child, other) > 0.02;
                })) {
                unlike.push_back(child);
            }
        }
        qInfo("%zu outlines, of which %zu are plainly unlike", all.size(), unlike.size());
        QCOMPARE(all.size(), 59U);
        QCOMPARE_GE(unlike.size(), 12U);
    }

    void aBaseStaysFlatAndFeetAreInherited()
    {
        const std::vector flat = {showcaseShape("cube"), showcaseShape("puddle"),
                                  showcaseShape("bunny"), showcaseShape("cat")};
        const std::vector<Generation> generations = breedPopulation(flat, {100, 50});
        for (const BredSlime& slime : generations.back()) {
            QCOMPARE_GE(footingOf(slime.look.radii), 3);
        }

        int footed = 0;
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            const Radii radii =
                lookOf(childOf(genesNamed("gumdrop"), genesNamed("cube"), seed)).radii;
            footed += radii[bottomRay] < -0.85 * extentOf(radii).low.y ? 1 : 0;
            QCOMPARE_GE(footingOf(radii), 2);
        }
        VERIFY_NEAR(footed, 100, 25);
    }

    void coloursStayVariedAndCleanForAHundredGenerations()
    {
        std::set<int> hues;
        const std::vector<Generation> generations =
            breedPopulation(baseShapes(showcase()), {240, 100});
        for (const BredSlime& slime : generations.back()) {
            const Paint paint = paintOf(slime.look.colour);
            hues.insert(static_cast<int>(std::floor(paint.hue * 6.0 / std::numbers::pi)));
            // Only the cloud, which is nearly white, is paler.
            QVERIFY(paint.chroma > 0.08 || paint.lightness > 0.8);
            QCOMPARE_GT(paint.lightness, 0.6);
        }
        QCOMPARE_GE(hues.size(), 10U);
    }

    void aFoundersGenesGrowIntoItself()
    {
        for (const auto& [key, design] : showcase().shapes) {
            const ShapeLook grown = lookOf(genesOf(design));
            QVERIFY2(gapBetween(grown.radii, lookOf(design).radii) < 0.025, key.c_str());
            QVERIFY(grown.colour == design.colour);
            VERIFY_NEAR(grown.face.eyeSpacing, design.face.eyeSpacing, 0.005);
        }
    }

    void aCodeIsShortAndPastesBackExactly()
    {
        QCOMPARE_LE(codeOf(genesNamed("bunny")).size(), 70U);
        VERIFY_PROPERTY([](std::uint32_t seed) {
            const Genes genes = childOf(genesOf(wildDesign(seed)), genesNamed("bean"), seed);
            const std::string code = codeOf(genes);
            RC_ASSERT(parseGeneCode(" " + code.substr(0, 30) + "\r\n" + code.substr(30)).value() ==
                      genes);
            RC_ASSERT(genesOf(designOf(genes)) == genes);

            std::string slip = code;
            char& letter = slip[seed % slip.size()];
            letter = letter == 'A' ? 'B' : 'A';
            RC_ASSERT(!parseGeneCode(slip));
            RC_ASSERT(!parseGeneCode(code.substr(0, seed % code.size())));
        });
    }

    void anEditReplacesOnlyTheGenesThatItTouches()
    {
        const Genes genes = childOf(genesNamed("star"), genesNamed("drop"), 3);
        ShapeDesign design = designOf(genes);
        design.colour = {0x102030};
        QVERIFY(genesOf(design).crest == genes.crest);
        QVERIFY(lookOf(genesOf(design)).colour == design.colour);

        design = designOf(genes);
        design.profile.width += 0.5;
        QVERIFY(genesOf(design).build != genes.build);
        QVERIFY(genesOf(design).pigments == genes.pigments);
    }
};

const Suite<InheritanceTest> suite;

} // namespace

} // namespace slimewright::inheritance_test

#include "inheritance_test.moc"
