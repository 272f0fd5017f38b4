#include "physics/bodies/swarm/sphere_blocks.h"
#include "physics/bodies/swarm/swarm_measures.h"
#include "tests/support/real_input.h"
#include "tests/support/temporary_folder.h"

#include <QSlider>

namespace slimewright::real_input_test {
namespace {

constexpr double fenceZ = -4.0;

class RealInputTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_editor = std::make_unique<Editor>();
        QVERIFY(m_editor->runTicks(90));
    }

    void cleanup()
    {
        xdotool("keyup w keyup s keyup shift keyup space");
        m_editor.reset();
    }

    void theSlimeWalksPoursThroughTheFenceAndReforms()
    {
        const SwarmMeasures atRest = measures();
        xdotool("keydown w");
        QVERIFY(reaches("1-walking", [&] { return capsule().foot.z < -1.5; }));
        QCOMPARE(capsule().state, SlimeState::Moving);
        VERIFY_NEAR(glm::length(capsule().velocity), 2.8, 0.01);

        QVERIFY(reaches("2-pouring", [&] { return spheresBeyondTheFence() >= 24; }));
        QVERIFY(eventually([&] { return capsule().foot.z < fenceZ - 2.0; }));
        xdotool("keyup w");
        QVERIFY(reaches("3-reformed", [&] {
            return spheresBeyondTheFence() == 64 && measures().speed < 1.2 * atRest.speed &&
                   measures().spread < 1.05 * atRest.spread;
        }));
    }

    void theSlimeSurges()
    {
        xdotool("keydown shift keydown s");
        QVERIFY(reaches("4-surging", [&] { return capsule().velocity.z > 5.99; }));
        QCOMPARE(capsule().state, SlimeState::Surging);
    }

    void theSlimeChargesFlattensAndJumps()
    {
        const double restHeight = measures().height;
        xdotool("keydown space");
        QVERIFY(reaches("5-charged", [&] {
            return capsule().charge == 1.0 && measures().height < 0.8 * restHeight;
        }));
        xdotool("keyup space");
        QVERIFY(reaches("6-jumping", [&] { return capsule().foot.y > 2.15; }));
        QVERIFY(eventually([&] { return capsule().isOnGround; }));
    }

    void aSliderChangesTheSlimeInMidPlayAndUndoSaveAndReopenGiveTheSameProject()
    {
        Editor& editor = *m_editor;
        const TemporaryFolder folder;
        VERIFY_OK(editor.document.saveAs(folder.path()));
        const Files original = contentsOf(folder.path());
        const double restSpread = measures().spread;

        xdotool("keydown s");
        const auto& slider = editor.control<QSlider>("swarm.frequency");
        moveMouseTo(slider, slider.rect().center());
        xdotool("mousedown 1");
        moveMouseTo(slider, {slider.width() / 4, slider.height() / 2});
        xdotool("mouseup 1");
        QVERIFY(reaches("7-softened", [&] {
            return editor.document.isModified() && measures().spread > 1.3 * restSpread;
        }));
        QCOMPARE(capsule().state, SlimeState::Moving);
        QCOMPARE(shownFrame<LevelFrame>(editor.play).forces.frequency,
                 editor.slime().forces.frequency);
        QCOMPARE_GT(shownFrame<LevelFrame>(editor.play).tick, 90);

        xdotool("keyup s key ctrl+s");
        QVERIFY(eventually([&] { return !editor.document.isModified(); }));
        QVERIFY(contentsOf(folder.path()) != original);
        QVERIFY(openProject(folder.path())->project == editor.document.project());

        xdotool("key ctrl+z key ctrl+s");
        QVERIFY(eventually([&] { return contentsOf(folder.path()) == original; }));

        xdotool("key ctrl+n");
        QVERIFY(eventually([&] { return !editor.document.folder(); }));
        xdotool("key alt+f key r key 1");
        QVERIFY(eventually([&] { return editor.document.folder().has_value(); }));
        QVERIFY(editor.document.project() == showcaseProject().value());
    }

private:
    [[nodiscard]] const Capsule& capsule() const
    {
        return shownFrame<LevelFrame>(m_editor->play).capsule;
    }

    [[nodiscard]] SwarmMeasures measures() const
    {
        return measureSwarm(SphereBlocks(shownFrame<LevelFrame>(m_editor->play).spheres),
                            m_editor->slime().spheres, {});
    }

    [[nodiscard]] std::ptrdiff_t spheresBeyondTheFence() const
    {
        return std::ranges::count_if(
            shownFrame<LevelFrame>(m_editor->play).spheres,
            [](const Sphere& sphere) { return sphere.position.z < fenceZ; });
    }

    /// Waits for a tick after which the condition holds, however brief that is, and takes a
    /// picture.
    bool reaches(const QString& picture, const std::function<bool()>& condition)
    {
        bool isReached = false;
        const QObject watch;
        connect(&m_editor->play, &PlayController::ticked, &watch,
                [&] { isReached = isReached || condition(); });
        return eventually([&] { return isReached; }) && keepPicture(*m_editor, picture);
    }

    std::unique_ptr<Editor> m_editor;
};

const Suite<RealInputTest> suite;

} // namespace
} // namespace slimewright::real_input_test

#include "real_input_test.moc"
