#include "model/field/value_text.h"
#include "tests/support/real_input.h"
#include "tests/support/temporary_folder.h"

namespace slimewright::course_test {
namespace {

/// Builds and plays with the mouse and the keys alone. It only reads the editor, to know where to
/// point and when to go on.
class CourseTest : public QObject {
    Q_OBJECT

private slots:
    void aCourseIsBuiltPlayedToItsEndUndoneAndRedone()
    {
        const TemporaryFolder folder;
        VERIFY_OK(m_editor.document.saveAs(folder.path()));
        const Files first = contentsOf(folder.path());
        xdotool("key ctrl+2");
        QVERIFY(eventually([&] { return !m_editor.play.isPlaying(); }));

        for (const auto stage : {&CourseTest::buildLedge, &CourseTest::buildHandleWall,
                                 &CourseTest::buildRail, &CourseTest::play}) {
            (this->*stage)();
            QVERIFY(!QTest::currentTestFailed());
        }
        QVERIFY(m_editor.document.problems().empty());

        const int steps = m_editor.document.history().count();
        const Files built = folderContentsFor(m_editor.document.project());
        xdotool("key ctrl+s");
        QVERIFY(eventually([&] { return contentsOf(folder.path()) == built; }));
        xdotool(QString("key --repeat %1 ctrl+z key ctrl+s").arg(steps));
        QVERIFY(eventually([&] { return contentsOf(folder.path()) == first; }));
        xdotool(QString("key --repeat %1 ctrl+shift+z key ctrl+s").arg(steps));
        QVERIFY(eventually([&] { return contentsOf(folder.path()) == built; }));
    }

private:
    /// A box 2.5 m tall, which is more than a jump and needs a mantle, with a hold above it.
    void buildLedge()
    {
        dragFromPalette("Box", {0.0, 0.0, -2.0});
        QVERIFY(edits([&] { dragBetween({0.0, 1.0, -2.0}, {0.0, 2.5, -2.0}); }));
        QVERIFY(edits([&] { dragBetween({0.0, 1.25, -2.5}, {0.0, 1.25, -4.5}); }));
        QVERIFY(std::get<Box>(selected().shape).size == glm::dvec3(1.0, 2.5, 3.0));

        choose("Attach point");
        QVERIFY(edits([&] { clickAt({0.0, 2.5, -3.0}); }));
        // An arrow is pressed, and the amount typed.
        const glm::dvec3 hold = selected().position;
        pointAt(hold + worldUp * (0.8 * Gizmo::pixels / view().projection().scaleAt(hold)));
        xdotool("mousedown 1");
        QVERIFY(eventually([&] { return view().pointer().currentDrag() != nullptr; }));
        QVERIFY(edits([&] { xdotool("key 1 period 5 Return mouseup 1"); }));
        QCOMPARE(formatValue(selected().position), "0,4.25,-3");
    }

    void buildHandleWall()
    {
        choose("Handle");
        QVERIFY(edits([&] { clickAt({5.0, 0.0, -4.0}); }));
        pointAt({5.0, 0.5, -3.5});
        xdotool("click --repeat 2 --delay 60 1");
        QVERIFY(eventually([&] { return is<Handle>(selected()); }));

        clickAt({6.0, 3.0, -3.1});
        QVERIFY(eventually([&] { return isVolume(selected()); }));
        QVERIFY(edits([&] { dragBetween({7.0, 1.5, -3.425}, {6.0, 1.5, -3.425}); }));
        QCOMPARE(std::get<VolumeBox>(selected().shape).size.x, 3.0);
    }

    /// From the end of the ledge to the floor before the handle.
    void buildRail()
    {
        choose("Spline");
        QVERIFY(edits([&] { clickAt({0.25, 2.5, -4.25}); }));
        QVERIFY(edits([&] { clickAt({4.0, 0.0, -1.0}); }));
        xdotool("key Escape");
        QVERIFY(eventually([&] { return m_editor.document.selectedPoints().indices.empty(); }));
        // A point near the ledge's edge is lifted clear of it.
        const glm::dvec3 nearEdge = glm::mix(selected().position, glm::dvec3(4.0, 0.25, -1.0), 0.3);
        QVERIFY(edits([&] { clickAt(nearEdge); }));
        const glm::dvec3 arrow =
            nearEdge + worldUp * (0.8 * Gizmo::pixels / view().projection().scaleAt(nearEdge));
        QVERIFY(edits([&] { dragBetween(arrow, arrow + worldUp * 0.6); }));
        QCOMPARE(std::get<Spline>(selected().shape).points.size(), 3U);
        QVERIFY(keepPicture(m_editor, "course-built"));
    }

    /// In slow motion, so that no key comes too late on a slow machine.
    void play()
    {
        const Capsule& capsule = shownFrame<LevelFrame>(m_editor.play).capsule;
        const auto isGripping = [&](Grip::Kind kind) {
            return capsule.grip && capsule.grip->kind == kind;
        };
        xdotool("key F5 key F9 key 6 keydown w keydown space");
        QVERIFY(eventually([&] { return capsule.charge == 1.0; }));
        xdotool("keyup space");
        QVERIFY(eventually([&] { return capsule.isOnGround && capsule.foot.y > 2.4; }));
        QVERIFY(keepPicture(m_editor, "course-mantled"));
        QVERIFY(eventually([&] { return capsule.foot.z < -2.5; }));

        xdotool("keyup w keydown space");
        QVERIFY(eventually([&] { return capsule.charge > 0.7; }));
        xdotool("keyup space");
        QVERIFY(eventually([&] { return isGripping(Grip::Kind::Point); }));
        QVERIFY(m_editor.runTicks(15) && keepPicture(m_editor, "course-arriving"));

        xdotool("keydown w");
        QVERIFY(eventually([&] { return isGripping(Grip::Kind::Spline); }));
        xdotool("keyup w keydown d");
        QVERIFY(eventually([&] { return capsule.foot.x > 3.99; }));
        xdotool("key space");
        QVERIFY(eventually([&] { return capsule.foot.x > 4.6; }));
        xdotool("keyup d");
        QVERIFY(eventually([&] { return capsule.state == SlimeState::Idle; }));
        xdotool("keydown w");
        QVERIFY(eventually([&] { return isGripping(Grip::Kind::Handle) && capsule.foot.y > 1.5; }));
        QVERIFY(keepPicture(m_editor, "course-handle"));
        QVERIFY(eventually([&] { return capsule.isOnGround && capsule.foot.y > 2.99; }));
        xdotool("keyup w key Escape");
    }

    [[nodiscard]] PlayView& view() const { return m_editor.window.view(); }

    [[nodiscard]] LevelObject selected() const
    {
        const LevelObject* object = m_editor.document.soleObject();
        return object != nullptr ? *object : LevelObject{};
    }

    bool edits(const std::function<void()>& action) { return makesOneStep(m_editor, action); }

    void pointAt(const glm::dvec3& place) const
    {
        moveMouseTo(view(), view().projection().project(place).value_or(QPointF()).toPoint());
    }

    void clickAt(const glm::dvec3& place) const
    {
        pointAt(place);
        xdotool("click 1");
    }

    void dragBetween(const glm::dvec3& from, const glm::dvec3& to) const
    {
        pointAt(from);
        xdotool("mousedown 1");
        pointAt(to);
        xdotool("mouseup 1");
    }

    void choose(const QString& name) const
    {
        pointAtPalette(m_editor, name);
        xdotool("click 1");
    }

    /// A drag has an event loop of its own, so all of it is one command.
    void dragFromPalette(const QString& name, const glm::dvec3& place)
    {
        pointAtPalette(m_editor, name);
        const QPoint goal =
            view().mapToGlobal(view().projection().project(place).value_or(QPointF()).toPoint());
        const QString nudge = "mousemove_relative 9 9 sleep 0.2 ";
        QVERIFY(edits([&] {
            xdotool("mousedown 1 " + nudge.repeated(4) +
                    QString("mousemove %1 %2 sleep 0.2 ").arg(goal.x() - 9).arg(goal.y() - 9) +
                    nudge + "mouseup 1");
        }));
    }

    Editor m_editor{starterProject().value()};
};

const Suite<CourseTest> suite;

} // namespace
} // namespace slimewright::course_test

#include "course_test.moc"
