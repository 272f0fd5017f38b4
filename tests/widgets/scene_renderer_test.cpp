#include "physics/modes/level/frame_contents.h"
#include "tests/support/assertions.h"
#include "tests/support/scenes.h"
#include "widgets/render/viewport/projection.h"
#include "widgets/render/viewport/quality_governor.h"
#include "widgets/render/viewport/scene.h"

namespace slimewright::scene_renderer_test {
namespace {

constexpr QSize pictureSize(320, 200);

/// A green slime at rest on a floor of that colour, seen from behind, with sky above.
Scene sceneOn(Colour floor, std::vector<LevelObject> objects = {})
{
    objects.push_back({.position = {0.5, -1.0, 0.5}, .shape = Box{{40.0, 1.0, 40.0}, floor}});
    LevelSimulation simulation({{.objects = objects}});
    playFor(simulation, 1.0);
    return {.level = std::make_shared<const Figures>(
                Figures{std::make_shared<const Figure>(figureOf(objects))}),
            .slime = slimeViewOf(simulation.frame(), simulation.slime()),
            .camera = {.eye = {0.0, 1.0, 3.0}, .target = {0.0, 0.3, 0.0}}};
}

bool isGreen(const QColor& colour)
{
    return colour.green() > colour.red() + 20 && colour.green() > colour.blue() + 20;
}

bool showsTheSlime(const QImage& picture)
{
    return !picture.isNull() && isGreen(picture.pixelColor(picture.rect().center()));
}

class SceneRendererTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_renderer = SceneRenderer::create().value(); }
    void cleanup() { m_renderer.reset(); }

    void theFirstPictureHasSlimeFloorAndSky()
    {
        const Scene scene = sceneOn({0xc04040});
        QVERIFY(isGreen(colourAt(scene, {0.0, 0.4, 0.0})));
        const QColor floor = colourAt(scene, {-1.5, 0.0, 0.5});
        QCOMPARE_GT(floor.red(), 2 * floor.green());
        const QColor sky = colourAt(scene, {0.0, 2.5, -10.0});
        QCOMPARE_GT(sky.blue(), 220);
    }

    void aSlimeBehindAWallShowsAsItsSilhouette()
    {
        const Scene scene = sceneOn(
            {0xc04040}, {{.position = {0.0, 0.0, 1.5}, .shape = Box{{6.0, 3.0, 0.1}, {0x404040}}}});
        QVERIFY(isGreen(colourAt(scene, {0.0, 0.3, 0.0})));
        QVERIFY(!isGreen(colourAt(scene, {1.2, 0.3, 0.0})));
    }

    void theFloorShowsThroughTheSkin()
    {
        const glm::dvec3 middle(0.0, 0.3, 0.0);
        QCOMPARE_GT(colourAt(sceneOn({0xffffff}), middle).red(),
                    colourAt(sceneOn({0x000000}), middle).red() + 30);
    }

    void theLevelAndTheSlimeCastShadows()
    {
        const Colour white{0xffffff};
        const glm::dvec3 open(-1.3, 0.0, 0.3);
        const int lit = colourAt(sceneOn(white), open).red();
        const Scene roofed = sceneOn(white, {boxAt({-3.0, 3.0, 1.5}, {3.0, 0.1, 3.0})});
        QCOMPARE_LT(colourAt(roofed, open).red(), lit - 40);

        Scene lifted = sceneOn(white);
        const auto lift = [&](Vector3& place) {
            place = toPublic(fromPublic(place) + open + glm::dvec3(-0.52, 0.78, 0.36) * 1.5);
        };
        std::ranges::for_each(lifted.slime.spheres, lift);
        lift(lifted.slime.centre);
        QCOMPARE_LT(colourAt(lifted, open).red(), lit - 40);
    }

    void noChangeOfSizeOrQualityGivesABlankPicture()
    {
        const Scene scene = sceneOn({0x808080});
        const std::array sizes = {pictureSize, pictureSize * 0.75, QSize(301, 333)};
        Random random(1);
        PictureFormat format{pictureSize};
        for (int frame = 0; frame < 150; ++frame) {
            format.size = random.chance(0.4) ? sizes.at(random.next() % sizes.size()) : format.size;
            format.isMultisampled = random.chance(0.4) != format.isMultisampled;
            if (random.chance(0.3)) {
                const QImage still = m_renderer->render(scene, format);
                QCOMPARE(still.size(), format.size);
                QVERIFY2(showsTheSlime(still), qPrintable(QString::number(frame)));
            } else {
                const QImage moving = m_renderer->renderNext(scene, format);
                QVERIFY2(moving.isNull() || showsTheSlime(moving),
                         qPrintable(QString::number(frame)));
            }
        }
    }

    void slowFramesCostMultisamplingAndThenResolutionAndQuickOnesWinThemBack()
    {
        QualityGovernor governor;
        const auto formatAfter = [&](int frames, double seconds) {
            for (int frame = 0; frame < frames; ++frame) {
                governor.noteFrame(seconds);
            }
            return governor.formatFor(pictureSize);
        };
        QVERIFY(formatAfter(1, 1.0).isMultisampled && formatAfter(17, 0.001).isMultisampled);
        QVERIFY(!formatAfter(9, 0.05).isMultisampled);
        QCOMPARE(formatAfter(90, 0.025).size, pictureSize);
        QCOMPARE_LT(formatAfter(9, 0.05).size.width(), pictureSize.width());
        QVERIFY(formatAfter(900, 0.001).isMultisampled);
    }

private:
    QColor colourAt(const Scene& scene, const glm::dvec3& place)
    {
        const QPointF pixel =
            Projection(scene.camera, pictureSize).project(place).value_or(QPointF());
        return m_renderer->render(scene, {pictureSize}).pixelColor(pixel.toPoint());
    }

    std::unique_ptr<SceneRenderer> m_renderer;
};

const Suite<SceneRendererTest> suite;

} // namespace
} // namespace slimewright::scene_renderer_test

#include "scene_renderer_test.moc"
