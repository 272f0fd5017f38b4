#include "model/exchange/painting/drawing_painter.h"
#include "tests/support/assertions.h"
#include "tests/support/temporary_folder.h"

#include <slimewright/game_data.h>

namespace slimewright::drawing_test {
namespace {

Game startInShowcase(const GameSetup& setup)
{
    return GameData::load(sourcePath("projects/showcase"))->start(setup).value();
}

QImage pictureOf(Game& game, const DrawingSurface& surface)
{
    QImage picture(qRound(surface.size.x), qRound(surface.size.y), QImage::Format_ARGB32);
    picture.fill(Qt::transparent);
    Drawing drawing = game.drawing(surface);
    // Text needs a window system.
    std::erase_if(drawing, [](const auto& one) { return std::holds_alternative<DrawnLabel>(one); });
    QPainter painter(&picture);
    DrawingPainter().paint(painter, drawing);
    return picture;
}

template <class Kind>
std::vector<Kind> allOf(const Drawing& drawing)
{
    std::vector<Kind> all;
    for (const auto& one : drawing) {
        if (const Kind* own = std::get_if<Kind>(&one)) {
            all.push_back(*own);
        }
    }
    return all;
}

class DrawingTest : public QObject {
    Q_OBJECT

private slots:
    void aStageFillsThePictureAndShowsItsSlimeWhereTheCameraSays()
    {
        for (const char* stage : {"escape", "hills"}) {
            Game game = startInShowcase({.level = stage});
            game.animate(0.0);
            const QImage picture = pictureOf(game, {{800, 450}});
            for (const QPoint& corner : {QPoint(0, 0), QPoint(799, 449)}) {
                QCOMPARE(picture.pixelColor(corner).alpha(), 255);
            }
            const Camera camera = game.camera();
            const double scale = std::min(800 / camera.size.x, 450 / camera.size.y);
            const Vector2 eye = game.stage().slime.eyes[0];
            const QColor above = picture.pixelColor(
                qRound(400 + scale * (game.position().x - camera.target.x)),
                qRound(225 - scale * (eye.y + game.stage().slime.eyeRadius - camera.target.y)));
            VERIFY_NEAR(above.hueF(), QColor(game.stage().slime.colour).hueF(), 0.06);
        }
    }

    void aSignsWordsAreALabel()
    {
        Game game = startInShowcase({.level = "hills"});
        game.animate(0.0);
        const std::vector<StageObject> objects = game.stage().objects;
        const std::vector<DrawnLabel> labels = allOf<DrawnLabel>(game.drawing({{800, 450}}));
        QVERIFY(!labels.empty());
        QCOMPARE(std::ranges::find(objects, labels.front().text, &StageObject::name)->kind, "sign");
    }

    void aRoomKeepsToItsAreaAndItsFloorIsTheSameSpriteInEveryPicture()
    {
        Game game = startInShowcase({.seed = 7, .dungeon = "caves"});
        const DrawingSurface surface{{800, 600}, PixelRect{400, 100, 380, 400}};
        const DrawnSprite floor = allOf<DrawnSprite>(game.drawing(surface)).at(0);
        QVERIFY(QRectF(400, 100, 380, 400)
                    .contains({floor.rect.x, floor.rect.y, floor.rect.width, floor.rect.height}));
        QCOMPARE(std::fmod(floor.rect.width, game.dungeon().width), 0.0);
        const QImage picture = pictureOf(game, surface);
        QCOMPARE_GT(picture.pixelColor(590, 260).value(), 2 * picture.pixelColor(100, 260).value());

        game.step({.moveX = 1.0});
        QCOMPARE(allOf<DrawnSprite>(game.drawing(surface)).at(0).sprite, floor.sprite);
    }

    void aLevelAndAnEmptySurfaceHaveNoDrawing()
    {
        QVERIFY(startInShowcase({.level = "market"}).drawing({{800, 450}}).empty());
        QVERIFY(startInShowcase({.level = "hills"}).drawing({}).empty());
    }

    void lighterAndDarkerAgreeWithQt()
    {
        for (const QRgb rgb : {0xc98f4eU, 0x2b3342U, 0xffffffU, 0xff4d5eU, 0x000000U}) {
            for (const int percent : {110, 150, 235}) {
                const auto gap = [](const QColor& first, const QColor& second) {
                    return std::abs(first.red() - second.red()) +
                           std::abs(first.green() - second.green()) +
                           std::abs(first.blue() - second.blue());
                };
                QCOMPARE_LE(gap(toQt(Tint(rgb).lighter(percent)), QColor(rgb).lighter(percent)), 2);
                QCOMPARE_LE(gap(toQt(Tint(rgb).darker(percent)), QColor(rgb).darker(percent)), 2);
            }
        }
    }
};

const Suite<DrawingTest> suite;

} // namespace
} // namespace slimewright::drawing_test

#include "drawing_test.moc"
