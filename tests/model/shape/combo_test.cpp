#include "model/check/check_project.h"
#include "model/edit/shape_edits.h"
#include "model/shape/blend.h"
#include "model/shape/rest_outline.h"
#include "physics/bodies/ring/ring_layout.h"
#include "physics/lab/kernel/drop_kernel.h"
#include "physics/lab/scenario.h"
#include "physics/lab/trial.h"
#include "tests/support/assertions.h"
#include "tests/support/shapes.h"

namespace slimewright::combo_test {
namespace {

class ComboTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_project = showcase(); }

    void theShowcaseHasTwentyAuthoredCombosThatAreUpToDate()
    {
        const ComboIndex combos(m_project);
        QCOMPARE(std::ranges::count(combos.pairs(), PairState::Authored,
                                    [&](const ShapePair& one) { return combos.at(one).state(); }),
                 20);
    }

    void aComboOverridesTheAlgorithmOnceItIsKeptInEitherOrder()
    {
        const ShapeDesign computed = comboOf(m_project, m_pair, 1);
        const std::string key = make(draftCombo(m_project, m_pair, {.colour = {0x123456}}));
        QCOMPARE(state(), PairState::Drafted);
        QVERIFY(comboOf(m_project, m_pair, 1) == computed);

        make(keepCombo(m_project, key));
        QCOMPARE(state(), PairState::Authored);
        QCOMPARE(comboOf(m_project, {"bunny", "star"}, 9).colour.rgb, 0x123456U);
        QCOMPARE(baseShapeKeys(m_project).size(), 12U);
    }

    void theProjectsVersionDecidesAComputedCombo()
    {
        m_project.manifest.inheritance = 1;
        QVERIFY(comboOf(m_project, m_pair, 4) ==
                pointBlend(showcaseShape("star"), showcaseShape("bunny"), 0.5));
    }

    void aNewDraftLeavesTheKeptComboUntilItTakesItsPlace()
    {
        const std::string kept =
            make(keepCombo(m_project, make(draftCombo(m_project, m_pair, {}))));
        make(draftCombo(m_project, m_pair, {.colour = {1}}));
        const std::string draft = make(draftCombo(m_project, m_pair, {.colour = {2}}));
        QCOMPARE(m_project.shapes.size(), showcase().shapes.size() + 2);
        QVERIFY(comboOf(m_project, m_pair, 1).colour == ShapeDesign{}.colour);

        QCOMPARE(make(keepCombo(m_project, draft)), kept);
        QCOMPARE(comboOf(m_project, m_pair, 1).colour.rgb, 2U);
        QCOMPARE(m_project.shapes.size(), showcase().shapes.size() + 1);
    }

    void aParentsChangeIsNotedAndItsRenamingIsNot()
    {
        const std::string key = make(keepCombo(m_project, make(draftCombo(m_project, m_pair, {}))));
        make(renameRecord(m_project, {AssetKind::Shape, "star"}, "aster").value());
        QCOMPARE(ComboIndex(m_project).at({"bunny", "aster"}).state(), PairState::Authored);
        make(renameRecord(m_project, {AssetKind::Shape, "aster"}, "star").value());

        m_project.shapes.at("star").profile.tip = 0.1;
        QVERIFY(ComboIndex(m_project).at(m_pair).changedParents ==
                std::vector<std::string>{"star"});
        QVERIFY(ComboIndex(m_project).nextUndone({"bunny", "puddle"}) == m_pair.inOrder());
        make(keepCombo(m_project, key));
        QVERIFY(ComboIndex(m_project).nextUndone({"bunny", "puddle"}) ==
                ShapePair({"cat", "cloud"}));
    }

    void aParentOfAnAuthoredComboIsNotDeletedAndOneOfADraftTakesItAlong()
    {
        VERIFY_CONTAINS(messageOf(removeShape(m_project, "star")), "shapes/comet.json");
        const std::string key = make(addShape(m_project, "new one", {}));
        make(draftCombo(m_project, {key, "star"}, {}));
        make(removeShape(m_project, key).value());
        QVERIFY(m_project == showcase());
    }

    void whatIsWrongWithAShapeIsAProblem()
    {
        make(duplicateAsset(m_project, {AssetKind::Shape, "comet"}).value());
        QVERIFY(checkProject(m_project).empty());

        m_project.shapes["twin"] = showcaseShape("comet");
        m_project.shapes["odd"] = {
            .harmonics = {{40}}, .offsets = {0.1}, .genes = "slime2-A", .combo = {"comet", "gone"}};
        std::set<std::string> codes;
        for (const Problem& problem : checkProject(m_project)) {
            codes.insert(problem.code);
        }
        QVERIFY(codes == std::set<std::string>({"bad-genes", "combo-parents", "combo-twice",
                                                "missing-asset", "offset-count", "out-of-range"}));
    }

    void aRingRestsInItsShapeAndSurvivesEveryScenario()
    {
        const Slime ring = withRestOutline(
            m_project.slimes.at(make(ringForShape(m_project, "puddle"))), m_project);
        const glm::dvec2 size = extentOf(restOutlineOf(ring.ring().shape)).size();
        const glm::dvec2 designed = extentOf(lookOf(showcaseShape("puddle")).radii).size();
        VERIFY_NEAR(size.x / size.y, designed.x / designed.y, 0.1);
        QVERIFY(ringForShape(m_project, "puddle").changes.empty());

        for (const Engine engine : allEngines) {
            const TrialSetup setup{.slime = ring, .engine = engine};
            const TrialResult real = runTrial(setup);
            QCOMPARE(real.verdict, Verdict::Stable);
            VERIFY_NEAR(runOnKernel(std::array{&setup}).front().metric("maxSquash"),
                        real.metric("maxSquash"), 0.005);
        }
        for (const ScenarioKind& scenario : scenariosOf(Body::Ring)) {
            QVERIFY2(runTrial({.slime = ring, .scenario = scenario.key}).verdict !=
                         Verdict::Exploded,
                     scenario.key.c_str());
        }
    }

private:
    std::string make(const Edit& edit)
    {
        applyChanges(m_project, edit.changes).value();
        return edit.result.asset;
    }

    [[nodiscard]] PairState state() const { return ComboIndex(m_project).at(m_pair).state(); }

    Project m_project;

private:
    ShapePair m_pair{"star", "bunny"};
};

const Suite<ComboTest> suite;

} // namespace

} // namespace slimewright::combo_test

#include "combo_test.moc"
