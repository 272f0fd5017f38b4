#pragma once

#include <slimewright/vector2.h>

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace slimewright {

// A picture as a list of plain paths and labels, which any toolkit can paint. The origin is its top
// left corner, Y is down, and lengths are in pixels unless a transform says otherwise.

/// In sRGB, from 0 to 1. The colour is not multiplied by the alpha.
struct Rgba {
    float red = 0.0F;
    float green = 0.0F;
    float blue = 0.0F;
    float alpha = 0.0F;

    bool operator==(const Rgba&) const = default;
};

struct PixelRect {
    double x = 0.0;
    double y = 0.0;
    double width = 0.0;
    double height = 0.0;
};

/// It takes the point (x, y) to `origin + x * xAxis + y * yAxis`.
struct Transform2 {
    Vector2 xAxis{1.0, 0.0};
    Vector2 yAxis{0.0, 1.0};
    Vector2 origin{};
};

/// It is filled by the nonzero winding rule.
struct Path {
    /// Move and Line take the next point, Cubic takes the next three, and Close takes none.
    enum class Verb { Move, Line, Cubic, Close };

    std::vector<Verb> verbs{};
    std::vector<Vector2> points{};
};

struct Gradient {
    struct Stop {
        double at = 0.0; ///< From 0 at `from` to 1 at `to`.
        Rgba colour{};
    };

    Vector2 from{};
    Vector2 to{};
    std::vector<Stop> stops{};
    bool isRadial = false; ///< It spreads on all sides of `from`, and not only toward `to`.
};

struct Sprite;

/// A square sprite that repeats in all directions.
struct Pattern {
    std::shared_ptr<const Sprite> tile{};
    Vector2 corner{}; ///< The top left corner of one tile.
    double side = 0.0;
};

using Fill = std::variant<Rgba, Gradient, Pattern>;

/// A line along a path, with round ends and corners.
struct Pen {
    Rgba colour{};
    double width = 0.0;
    double dash = 0.0; ///< In widths. It is 0 for an unbroken line.
    double gap = 0.0;  ///< Between dashes, in widths.
};

/// Fill it first, and then draw its line.
struct DrawnPath {
    Path path{};
    std::optional<Fill> fill{};
    std::optional<Pen> pen{};
    Transform2 transform{}; ///< It applies to the path, the fill and the pen's width.
    double opacity = 1.0;
};

/// Plain text, which is centred on a point.
struct DrawnLabel {
    /// A rounded plate behind the text. It is 1.35 times the text's height, and wide enough for it.
    struct Plate {
        Rgba fill{};
        Rgba edge{};
    };

    std::string text{};
    Vector2 centre{};
    double height = 0.0; ///< The size of the font.
    Rgba colour{};
    int weight = 600;   ///< As in CSS.
    double angle = 0.0; ///< Degrees clockwise.

    /// If it has a room, wrap the text and make it smaller until it fits that width and height.
    std::optional<Vector2> room{};
    std::optional<Plate> plate{};
    double opacity = 1.0;
};

/// A sprite that is stretched over a rectangle.
struct DrawnSprite {
    std::shared_ptr<const Sprite> sprite{};
    PixelRect rect{};
};

/// From back to front.
using Drawing = std::vector<std::variant<DrawnPath, DrawnLabel, DrawnSprite>>;

/// An opaque drawing that never changes. One picture after another has the same pointer to it, so
/// you can paint it once into a texture.
struct Sprite {
    Drawing drawing{};
    Vector2 size{};
};

/// What a drawing is asked for.
struct DrawingSurface {
    Vector2 size{};

    /// Where a dungeon's room may go, so that it keeps clear of your HUD. By default, anywhere.
    std::optional<PixelRect> roomArea{};

    /// The screen's own pixels to one of the drawing's. A room's tiles fall on whole ones.
    double pixelRatio = 1.0;
};

} // namespace slimewright
