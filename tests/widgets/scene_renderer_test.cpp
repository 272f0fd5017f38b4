#include "model/project/project.h"
#include "physics/modes/level/frame_contents.h"
#include "physics/modes/quests/catalogue.h"
#include "tests/support/assertions.h"
#include "tests/support/scenes.h"
#include "widgets/render/game/hint_pictures.h"
#include "widgets/render/viewport/figure_store.h"
#include "widgets/render/viewport/open_sky.h"
#include "widgets/render/viewport/projection.h"
#include "widgets/render/viewport/quality_governor.h"
#include "widgets/render/viewport/scene.h"

#include <latch>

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

Figures::value_type figureOfBoxAt(double x, double z)
{
    return std::make_shared<const Figure>(
        figureOf(std::array{boxAt({x, 0.0, z}, glm::dvec3(0.2))}));
}

bool isGreen(const QColor& colour)
{
    return colour.green() > colour.red() + 20 && colour.green() > colour.blue() + 20;
}

bool showsTheSlime(const QImage& picture)
{
    return !picture.isNull() && isGreen(picture.pixelColor(picture.rect().center()));
}

/// As the application's filter, it sees the events of the interface thread alone.
class Qt3dEventSpy : public QObject {
public:
    QStringList receivers;

protected:
    bool eventFilter(QObject* watched, QEvent* /*event*/) override
    {
        if (const QString name = watched->metaObject()->className(); name.startsWith("Qt3D")) {
            receivers << name;
        }
        return false;
    }
};

class BareViewport : public Viewport {
protected:
    void paintHud(QPainter& /*painter*/, const Scene& /*scene*/,
                  const Projection& /*projection*/) override
    {
    }
};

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

    void aSlimeInTheAirDarkensTheFloorStraightBelowIt()
    {
        Scene scene = sceneOn({0xffffff});
        const glm::dvec3 below(0.0);
        const glm::dvec3 aside(-1.0, 0.0, 0.0);
        const auto lift = [](Vector3& place) { place.y += 4.0F; };
        std::ranges::for_each(scene.slime.spheres, lift);
        lift(scene.slime.centre);
        QCOMPARE_LT(colourAt(scene, below).red(), colourAt(scene, aside).red() - 30);
    }

    void aPictureDoesNotDependOnThoseBeforeIt()
    {
        const Scene first = sceneOn({0xc04040}, {boxAt({-1.5, 0.0, 0.0}, {1.0, 2.0, 1.0})});
        Scene turned = first;
        turned.camera = {.eye = {30.0, 6.0, -9.0}, .target = {12.0, 0.0, 0.0}};
        const QImage expected = m_renderer->render(first, {pictureSize});
        for (const Scene& other : {turned, sceneOn({0x0000ff}), Scene{.camera = first.camera}}) {
            QCOMPARE_NE(m_renderer->render(other, {pictureSize}), expected);
            QCOMPARE(m_renderer->render(first, {pictureSize}), expected);
        }
    }

    void aLevelLooksTheSameAfterManyEditsAsWhenItIsNew()
    {
        Scene scene = sceneOn({0x808080});
        Figures level = *scene.level;
        Random random(3);
        for (int edit = 0; edit < 30; ++edit) {
            // In all, these add more vertices than the first buffer has room for.
            for (int box = 0; box < 20; ++box) {
                level.push_back(
                    figureOfBoxAt(random.between(-3.0, 3.0), random.between(-9.0, 1.0)));
            }
            level.erase(level.begin() + 1 + edit);
            scene.level = std::make_shared<const Figures>(level);
            m_renderer->renderNext(scene, {pictureSize, false});
        }
        QCOMPARE(m_renderer->render(scene, {pictureSize, false}),
                 SceneRenderer::create().value()->render(scene, {pictureSize, false}));
    }

    void aShiftedFigureLooksLikeOneThatWasMadeThere()
    {
        const auto pictureWith = [this](Figures::value_type box) {
            Scene scene = sceneOn({0x808080});
            scene.level =
                std::make_shared<const Figures>(Figures{scene.level->front(), std::move(box)});
            return m_renderer->render(scene, {pictureSize, false});
        };
        const Figures::value_type away = figureOfBoxAt(-1.0, -2.0);
        const QImage made = pictureWith(figureOfBoxAt(1.0, 0.0));
        QCOMPARE(pictureWith(std::make_shared<const Figure>(shifted(away, {2.0, 0.0, 2.0}))), made);
        QVERIFY(pictureWith(away) != made);
    }

    void eachStepOfADragSendsOnlyTheDraggedObject()
    {
        Figures level;
        for (int box = 0; box < 100; ++box) {
            level.push_back(figureOfBoxAt(box, 0.0));
        }
        FigureStore store;
        QVERIFY(store.follow(level).replacesAll);
        for (int step = 0; step < 1000; ++step) {
            level[40] = figureOfBoxAt(40.0, step);
            const FigureStore::Upload upload = store.follow(level);
            QVERIFY(!upload.replacesAll);
            QCOMPARE(upload.vertices.size(), level[40]->vertices.size());
        }
        QVERIFY(store.follow(level).vertices.empty());
    }

    void aHeadStartLeavesNoTraceInThePicture()
    {
        const Scene scene = sceneOn({0xc04040});
        const QImage expected = m_renderer->render(scene, {pictureSize});
        {
            const SceneRenderer::HeadStart neverTaken;
        }
        const SceneRenderer::HeadStart headStart;
        QCOMPARE(SceneRenderer::create().value()->render(scene, {pictureSize}), expected);
    }

    void anItemFollowsItsColourAndItsIcon()
    {
        const auto squareOf = [](const std::string& colour) {
            return Picture::of("<svg xmlns='http://www.w3.org/2000/svg' width='8' height='8'>"
                               "<rect width='8' height='8' fill='" +
                               colour + "'/></svg>")
                .bytes;
        };
        Scene scene = sceneOn({0x808080});
        scene.items = {{.centre = {1.2, 0.4, 0.0}, .radius = 0.4, .look = 1}};
        const auto hueWith = [&](const ItemLook& look) {
            scene.itemLooks = std::make_shared<const ItemLooks>(ItemLooks{{}, look});
            return colourAt(scene, scene.items.front().centre).hue();
        };
        QCOMPARE_LT(std::abs(hueWith({.colour = {0x00ff00}}) - 120), 15);
        QCOMPARE_LT(std::abs(hueWith({.colour = {0x0000ff}}) - 240), 15);
        QCOMPARE_LT(std::abs(hueWith({squareOf("#ffff00"), {0x0000ff}}) - 60), 15);
        QCOMPARE_LT(std::abs(hueWith({squareOf("#ff00ff"), {0x0000ff}}) - 300), 15);
    }

    void theCallerGoesOnWhileAPictureIsMadeInTheBackground()
    {
        const Scene scene = sceneOn({0xc04040});
        std::latch hasGoneOn(1);
        QImage taken;
        m_renderer->inBackground(
            [&](SceneRenderer& renderer) {
                hasGoneOn.wait();
                return renderer.render(scene, {pictureSize});
            },
            [&](const QImage& picture) { taken = picture; });
        hasGoneOn.count_down();
        QVERIFY(QTest::qWaitFor([&] { return !taken.isNull(); }, 60'000));
        QCOMPARE(taken, m_renderer->render(scene, {pictureSize}));
    }

    void qt3dDoesNothingOnTheInterfaceThreadWhileItDraws()
    {
        Qt3dEventSpy spy;
        qApp->installEventFilter(&spy);
        Scene scene = sceneOn({0xc04040});
        scene.items = {{.centre = {1.2, 0.4, 0.0}, .radius = 0.4}};
        scene.itemLooks = std::make_shared<const ItemLooks>(1);
        for (const bool isMultisampled : {false, true}) {
            QVERIFY(showsTheSlime(m_renderer->render(scene, {pictureSize, isMultisampled})));
            QCoreApplication::processEvents();
        }
        QCOMPARE(spy.receivers.join(", "), "");
    }

    void aHintPreviewFollowsTheLevel()
    {
        BareViewport viewport;
        viewport.show();
        HintPictures hints(viewport);
        const HintView view = hintViewOf({.position = {0.0, 2.0, 0.0}, .shape = HintCamera{}});
        for (const std::uint32_t rgb : {0x40c040U, 0x4040c0U}) {
            const Scene scene = sceneOn({rgb});
            QVERIFY(QTest::qWaitFor(
                [&] {
                    const QImage picture = hints.previewFrom(view, scene);
                    return !picture.isNull() &&
                           std::abs(picture.pixelColor(20, picture.height() - 5).hue() -
                                    QColor(rgb).hue()) < 20;
                },
                60'000));
        }
    }

    void aRendererThatIsGoneHandsOverNothing()
    {
        bool isTaken = false;
        m_renderer->inBackground(
            [scene = sceneOn({0xc04040})](SceneRenderer& renderer) {
                return renderer.render(scene, {pictureSize});
            },
            [&](const QImage& /*picture*/) { isTaken = true; });
        m_renderer.reset();
        QCoreApplication::processEvents();
        QVERIFY(!isTaken);
    }

    void eachMovingPictureIsThatOfTheSceneBefore()
    {
        const std::array scenes = {sceneOn({0xc04040}), sceneOn({0x4040c0})};
        const PictureFormat plain{pictureSize, false};
        const QImage first = m_renderer->render(scenes[0], plain);
        const QImage second = m_renderer->render(scenes[1], plain);
        QVERIFY(m_renderer->renderNext(scenes[0], plain).isNull());
        QCOMPARE(m_renderer->renderNext(scenes[1], plain), first);
        QCOMPARE(m_renderer->renderNext(scenes[0], {pictureSize / 2, true}), second);
    }

    void skyIsLeftOutOnlyWhereARayMeetsTheLevel()
    {
        const std::vector objects = {boxAt({0.0, -1.0, 0.0}, {40.0, 1.0, 40.0}),
                                     boxAt({3.0, 0.0, -4.0}, {6.0, 5.0, 1.0})};
        const Figure level = figureOf(objects);
        std::vector<Occluder> triangles(level.indices.size() / 3);
        for (std::size_t place = 0; place < level.indices.size(); ++place) {
            triangles[place / 3][place % 3] = level.vertices[level.indices[place]].position;
        }

        Random random(2);
        const auto within = [&](double reach) {
            return glm::dvec3(random.between(-reach, reach), random.between(-0.2 * reach, reach),
                              random.between(-reach, reach));
        };
        int hits = 0;
        int leftOut = 0;
        for (int view = 0; view < 200; ++view) {
            const Projection projection(
                {.eye = within(12.0), .target = within(2.0), .isOrthographic = view % 4 == 0},
                QSizeF(2.0, 2.0));
            const std::vector<ScreenBox> sky = openSkyOf(triangles, projection.matrix());
            for (int sample = 0; sample < 200; ++sample) {
                const double x = random.between(-1.0, 1.0);
                const double y = random.between(-1.0, 1.0);
                const bool hasSky = std::ranges::any_of(sky, [&](const ScreenBox& box) {
                    return box.low.x <= x && x <= box.high.x && box.low.y <= y && y <= box.high.y;
                });
                const bool isHit =
                    castRay(level, projection.rayThrough({1 + x, 1 - y})).has_value();
                QVERIFY(hasSky || isHit);
                hits += isHit ? 1 : 0;
                leftOut += hasSky ? 0 : 1;
            }
        }
        QCOMPARE_GT(leftOut, 0.7 * hits);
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
        QVERIFY(!formatAfter(0, 0.0).isMultisampled && formatAfter(36, 0.001).isMultisampled);
        QVERIFY(formatAfter(1, 1.0).isMultisampled && formatAfter(17, 0.001).isMultisampled);
        QVERIFY(!formatAfter(9, 0.022).isMultisampled);
        QCOMPARE(formatAfter(90, 0.025).size, pictureSize);
        QCOMPARE_LT(formatAfter(9, 0.05).size.width(), pictureSize.width());
        QVERIFY(formatAfter(900, 0.001).isMultisampled);
    }

    void qualityComesBackSoonAfterASlowSpellButNotAfterFailedTries()
    {
        QualityGovernor governor;
        const auto framesUntil = [&](bool isMultisampled, double seconds) {
            int frames = 0;
            for (; governor.formatFor(pictureSize).isMultisampled != isMultisampled; ++frames) {
                governor.noteFrame(seconds);
            }
            return frames;
        };
        for (int frame = 0; frame < 90; ++frame) {
            governor.noteFrame(0.1);
        }
        QCOMPARE_LT(framesUntil(true, 0.001), 180);
        int wait = 0;
        for (int tries = 0; tries < 3; ++tries) {
            framesUntil(false, 0.1);
            const int before = std::exchange(wait, framesUntil(true, 0.001));
            QCOMPARE_GT(wait, before);
        }
    }

    void drawingBetweenFramesCountsButALongPauseDoesNot()
    {
        const auto formatAfter = [](double seconds, double secondsBetween) {
            QualityGovernor governor;
            for (int frame = 0; frame < 90; ++frame) {
                governor.noteFrame(seconds, secondsBetween);
            }
            return governor.formatFor(pictureSize);
        };
        QCOMPARE_LT(formatAfter(0.025, 0.01).size.width(), pictureSize.width());
        QVERIFY(formatAfter(0.002, 1.0).isMultisampled);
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
