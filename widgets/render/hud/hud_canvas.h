#pragma once

#include <slimewright/hud.h>

#include <QColor>
#include <QImage>
#include <QRectF>
#include <functional>

class QPainter;

namespace slimewright {

/// The colours of all that is drawn over the game. It is light on dark glass in both themes, since
/// the game is behind it.
namespace hud {

inline constexpr QColor glass(18, 22, 28, 205);
inline constexpr QColor well(255, 255, 255, 22);
inline constexpr QColor ink(238, 242, 247);
inline constexpr QColor softInk(200, 208, 220);
inline constexpr QColor faintInk(140, 150, 166);
inline constexpr QColor lit(110, 226, 155);
inline constexpr QColor gold(255, 214, 92);
inline constexpr QColor alarm(255, 150, 120);

} // namespace hud

/// Where the HUD gets its pictures.
struct HudArt {
    /// Gives a square of so many pixels.
    using Icons = std::function<QImage(const ItemInfo& item, int side)>;

    Icons icon;

    /// A unique item's hint picture, which is square, or a null one.
    std::function<QImage(const ItemInfo& item)> hint;
};

/// What the player presses, as it is written in a prompt.
struct HudButtons {
    QString previous;
    QString next;
    QString dropOne;
    QString dropAll;
    QString track;
    QString turnIn;
    QString menu;
};

struct TextStyle {
    int size = 13;
    QColor colour = hud::ink;
    bool isBold = false;
    Qt::Alignment side = Qt::AlignLeft;
};

/// The pieces that the game's HUD is made of. While it lasts, the painter is scaled to suit the
/// size of the view, and all places are in its own units.
class HudCanvas {
public:
    HudCanvas(QPainter& viewPainter, const QRectF& view, HudArt art, HudButtons names);
    ~HudCanvas();
    HudCanvas(const HudCanvas&) = delete;
    HudCanvas& operator=(const HudCanvas&) = delete;

    /// In its own units, between the view's edge and the area.
    static constexpr double margin = 14.0;

    /// Pixels to a unit, in a view of that size.
    static double scaleFor(const QSizeF& view);

    /// The view, less the margin.
    [[nodiscard]] const QRectF& area() const { return m_area; }

    /// From the view's pixels, and back.
    [[nodiscard]] QPointF fromView(const QPointF& place) const { return place / m_scale; }
    [[nodiscard]] QRectF toView(const QRectF& rect) const
    {
        return {rect.topLeft() * m_scale, rect.size() * m_scale};
    }

    void panel(const QRectF& rect, const QColor& fill = hud::glass,
               const QColor& edge = QColor(255, 255, 255, 26)) const;

    /// One line, in the middle of the rectangle's height, cut short if it doesn't fit.
    void line(const QRectF& rect, const QString& text, const TextStyle& style) const;

    /// As many lines as fit.
    void paragraph(const QRectF& rect, const QString& text, const TextStyle& style) const;

    /// Of as many lines as fit in that room.
    [[nodiscard]] double heightOf(const QString& text, const TextStyle& style,
                                  const QSizeF& room) const;

    [[nodiscard]] double widthOf(const QString& text, const TextStyle& style) const;

    void icon(const QRectF& square, const ItemInfo& item) const;

    /// As a request shows it: by its hint picture if it has one, and otherwise by its icon.
    void wanted(const QRectF& square, const ItemInfo& item) const;

    void slot(const QRectF& square, const HudSlot& slot, bool isCurrent) const;
    void tick(const QPointF& centre) const;
    void bar(const QRectF& rect, double fraction, const QColor& colour) const;

    /// A button and what it does, from that place at the middle of their left edge.
    void prompt(const QPointF& place, const QString& button, const QString& meaning,
                const QColor& colour = hud::softInk) const;
    [[nodiscard]] double widthOfPrompt(const QString& button, const QString& meaning) const;

    QPainter& painter;
    const HudButtons buttons;

private:
    [[nodiscard]] QFont fontOf(const TextStyle& style) const;

    HudArt m_art;
    double m_scale;
    QRectF m_area;
};

} // namespace slimewright
