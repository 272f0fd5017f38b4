#include "model/edit/handle_edits.h"
#include "model/edit/transform.h"
#include "model/exchange/shipped_projects.h"
#include "model/geometry/holds.h"
#include "model/geometry/prefabs.h"
#include "tests/support/assertions.h"
#include "tests/support/property.h"

namespace slimewright::object_edits_test {
namespace {

std::string idOf(const Project& project, const std::string& name)
{
    return std::ranges::find(project.levels.at("market").objects, name, &LevelObject::name)->id;
}

/// The centres of the level's solids, to the millimetre and in no particular order.
std::multiset<std::array<long, 3>> solidsIn(const Project& project)
{
    std::multiset<std::array<long, 3>> centres;
    for (const Solid& solid : solidsOf(expanded(project.levels.at("market"), project.levels))) {
        centres.insert({std::lround(solid.centre.x * 997.0), std::lround(solid.centre.y * 997.0),
                        std::lround(solid.centre.z * 997.0)});
    }
    return centres;
}

class ObjectEditsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_project = showcaseProject().value(); }

    void anglesGiveBackTheAxesThatTheyCameFrom()
    {
        VERIFY_PROPERTY([] {
            const auto angle = [] {
                return *rc::gen::arbitrary<bool>() ? 90.0 * *rc::gen::element(-1, 0, 1, 2)
                                                   : anyNumberIn({-360.0, 360.0});
            };
            const glm::dmat3 axes = axesOf({.rotation = {angle(), angle(), angle()}});
            const glm::dmat3 again = axesOf({.rotation = anglesOf(axes)});
            RC_ASSERT(glm::distance(axes[0], again[0]) + glm::distance(axes[1], again[1]) < 1e-6);
        });
    }

    void aStretchChangesTheSizeThatLiesAlongIt()
    {
        const LevelObject turned{
            .position = {1.0, 0.0, 0.0}, .rotation = {0.0, 90.0, 0.0}, .shape = Box{}};
        const LevelObject stretched = transformed(turned, {.stretch = {3.0, 1.0, 1.0}});
        QVERIFY(std::get<Box>(stretched.shape).size == glm::dvec3(1.0, 1.0, 3.0));
        QCOMPARE(stretched.position.x, 3.0);
    }

    void aCopyOfAHandleWallHasItsOwnWallAndVolume()
    {
        const Level& level = m_project.levels.at("market");
        const Ids ids = withContents(level, {idOf(m_project, "Handle wall")});
        const ObjectEdit edit = addObjects(m_project, "market", objectsWith(level, ids));
        VERIFY_OK(applyChanges(m_project, edit.changes));

        QVERIFY(edit.selected == Ids{idOf(m_project, "Handle wall 2")});
        const std::vector<LevelObject> copies =
            objectsWith(level, withContents(level, edit.selected));
        QCOMPARE(copies.size(), 4U);
        QCOMPARE(std::get<Handle>(copies[2].shape).wall, copies[1].id);
        QCOMPARE(copies[3].parent, copies[2].id);
    }

    void makingAPrefabAndUnpackingItMoveNothing()
    {
        const auto before = solidsIn(m_project);
        const ObjectEdit made = makePrefab(m_project, "market", {idOf(m_project, "Crates")});
        VERIFY_OK(applyChanges(m_project, made.changes));
        QCOMPARE(m_project.levels.at("crates").objects.size(), 3U);
        QVERIFY(solidsIn(m_project) == before);

        VERIFY_OK(applyChanges(
            m_project, ungroupObjects(m_project, "market",
                                      {*made.selected.begin(), idOf(m_project, "Bread stall")})
                           .changes));
        QVERIFY(solidsIn(m_project) == before);
    }

    void anEditOfAPrefabReachesEveryPlaceThatHasIt()
    {
        const std::size_t before = solidsIn(m_project).size();
        VERIFY_OK(
            applyChanges(m_project, addObjects(m_project, "stall", {{.shape = Box{}}}).changes));
        QCOMPARE(solidsIn(m_project).size(), before + 4);
    }

    void aHandleInATurnedPrefabKeepsItsWallAndVolume()
    {
        const ObjectEdit made = makePrefab(m_project, "market", {idOf(m_project, "Handle wall")});
        VERIFY_OK(applyChanges(m_project, made.changes));
        m_project.levels.at("market").objects.back().rotation.y = 90.0;

        const Hold handle =
            holdsOf(expanded(m_project.levels.at("market"), m_project.levels)).back();
        VERIFY_NEAR(handle.wallNormal.x, 1.0, 1e-9);
        QVERIFY(handle.volume.contains(handle.position));
    }

    void aFittedVolumeCoversTheWallsFaceAndNoMore()
    {
        const LevelObject wall{.rotation = {0.0, 90.0, 0.0}, .shape = Box{.size = {4.0, 3.0, 1.0}}};
        const Volume volume{{volumeFittedTo(wall, {.position = {0.75, 1.0, 0.0}}, {})}};
        QVERIFY(volume.contains({0.75, 2.99, 1.99}) && volume.contains({0.75, 0.01, -1.99}));
        QVERIFY(!volume.contains({0.75, 3.01, 0.0}) && !volume.contains({0.75, 1.0, 2.01}) &&
                !volume.contains({-0.75, 1.0, 0.0}));
    }

private:
    Project m_project;
};

const Suite<ObjectEditsTest> suite;

} // namespace
} // namespace slimewright::object_edits_test

#include "object_edits_test.moc"
