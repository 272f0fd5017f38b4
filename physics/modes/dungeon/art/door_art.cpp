#include "physics/modes/dungeon/art/door_art.h"

#include "model/drawing/dungeon_figures.h"
#include "model/drawing/dungeon_tiles.h"

namespace slimewright {
namespace {

constexpr Tint openColour(110, 226, 155);
constexpr Tint shutColour(255, 128, 112);
constexpr Tint plateColour(14, 17, 22, 235);

// These draw in tiles from the doorstep, with X along the wall and Y out through it.

void drawOpening(const Sketch& door, double halfWidth, Colour stone, const Tint& light)
{
    door.box({-halfWidth, 0.0}, {halfWidth, 1.0},
             gradientOf({}, shadeOf(stone, 0.4), {0.0, 1.0}, shadeOf(stone, 0.08)));
    door.box({-halfWidth, -0.5}, {halfWidth, 1.0},
             gradientOf({0.0, 1.0}, light.withAlpha(90), {0.0, -0.5}, light.withAlpha(0)));
    for (const double left : {-halfWidth - 0.3, halfWidth}) {
        door.box({left, -0.1}, {left + 0.3, 0.98}, shadeOf(stone, 1.25), 0.08,
                 Pen{shadeOf(stone, 0.55), 0.04});
    }
}

void drawBars(const Sketch& door, double halfWidth)
{
    const Pen pen{Tint(178, 184, 196), 0.07};
    const int gaps = std::max(2, roundedToInt(halfWidth / 0.13));
    for (int bar = 1; bar < gaps; ++bar) {
        const double x = halfWidth * (2.0 * bar / gaps - 1.0);
        door.line({{x, 0.04}, {x, 0.94}}, pen);
    }
    door.line({{-halfWidth, 0.22}, {halfWidth, 0.22}}, pen);
}

void drawWeighingPlate(const Sketch& door, Colour stone, const Tint& light)
{
    const Tint colour = shadeOf(stone, 0.62);
    door.box({-0.85, -1.0}, {0.85, -0.2}, colour, 0.12, Pen{light.withAlpha(170), 0.05});
    door.box({-0.65, -0.82}, {0.65, -0.38}, colour, 0.06, Pen{shadeOf(stone, 0.42), 0.05});
}

} // namespace

void drawDoor(const RoomView& view, const DungeonFrame& frame, const DungeonGraph::Exit& exit)
{
    const DungeonFloor& floor = *frame.floor;
    const bool isOpen = exit.passes(frame.slime.size) && !frame.isAtBoss();
    const std::string sizes =
        frame.isAtBoss() ? "" : labelOfSizes(exit.minSize, exit.maxSize, floor.graph.sizes);
    const double halfWidth =
        exit.maxSize < floor.graph.sizes.largest ? radiusOfSize(exit.maxSize) + 0.04 : 1.1;
    const Tint light = isOpen ? openColour : shutColour;
    const glm::dvec2 out = vectorOf(exit.direction);
    const glm::dvec2 doorstep = frame.room.plan->doorstep(exit.direction);

    const Sketch door =
        view.page.within(view.toPixels(doorstep), rightOf(out) * view.pitch, out * view.pitch);
    if (exit.minSize > 1) {
        drawWeighingPlate(door, floor.play.stone, light);
    }
    drawOpening(door, halfWidth, floor.play.stone, light);
    if (!isOpen) {
        drawBars(door, halfWidth);
    }

    // Its signs are on the wall to either side of it.
    const glm::dvec2 beside = glm::abs(glm::dvec2(out.y, out.x));
    if (!sizes.empty()) {
        const double height = std::max(0.36 * view.pitch, 11.0);
        const double offset = halfWidth + (out.x == 0.0 ? 1.15 : 0.9);
        const glm::dvec2 place = view.toPixels(doorstep + 0.5 * out + offset * beside);
        const std::string mark = isOpen ? "✓" : "✗";
        const DrawnLabel::Plate plate{plateColour, light};
        view.page.label(place, height, out.x == 0.0 ? sizes + " " + mark : sizes, light, plate);
        if (out.x != 0.0) {
            view.page.label(place + glm::dvec2(0.0, 1.5 * height), height, mark, light, plate);
        }
    }
    if (const RoomType beyond = floor.layout.rooms[exit.room].type;
        beyond == RoomType::Boss || beyond == RoomType::Puzzle) {
        const glm::dvec2 place = view.toPixels(doorstep + 0.5 * out - (halfWidth + 0.85) * beside);
        view.page.disc(place, 0.4 * view.pitch, plateColour);
        drawRoomSign(view.page, place, 0.24 * view.pitch, beyond,
                     beyond == RoomType::Boss ? shutColour : Tint(130, 196, 255));
    }
}

} // namespace slimewright
