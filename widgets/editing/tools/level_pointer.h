#pragma once

#include "widgets/editing/tools/picking.h"
#include "widgets/editing/tools/selection_drag.h"

namespace slimewright {

/// Where the pointer is, and in what picture.
struct Pointer {
    Projection projection;
    QPointF place;
    Qt::KeyboardModifiers modifiers;
};

/// What the left button does to the current level. It knows no widget, so a made-up camera can
/// drive it.
///
/// There are no modes. What a press means follows from what is under it, in the order of Target.
class LevelPointer {
public:
    /// What a press at the pointer would act on.
    struct Target {
        std::vector<LevelObject> placed; ///< The armed item, as it would be placed.
        std::optional<PointHit> knob;    ///< Of the selected spline.
        std::optional<GizmoPart> part;
        std::optional<SplinePath::Place> curve; ///< Of the selected spline, to insert a point.
        std::optional<glm::dvec3> extension;    ///< A new point beyond the selected end.
        std::string object;
    };

    /// The scene must follow the document.
    LevelPointer(Document& document, const LevelScene& scene, ToolSettings& settings);

    void hover(const Pointer& pointer);
    void press(const Pointer& pointer);
    void drag(const Pointer& pointer);
    void release(const Pointer& pointer);

    /// Selects what is there by itself, even if it is in a group.
    void doubleClick(const Pointer& pointer);

    /// The pointer has gone, or the level is no longer being edited.
    void leave();

    /// Lets go of one thing: the armed item, or else the points, or else the objects.
    void escape();

    /// Whether there was a drag to take the text.
    bool type(const QString& text);

    [[nodiscard]] const Target& target() const { return m_target; }
    [[nodiscard]] const SelectionDrag* currentDrag() const { return m_drag.get(); }
    [[nodiscard]] const std::optional<QRectF>& selectionBox() const { return m_selectionBox; }
    [[nodiscard]] std::optional<Gizmo> gizmo() const;

    /// Null unless one spline is selected, and can be edited.
    [[nodiscard]] const LevelObject* spline() const;

    /// The end of the spline that a click would extend: 0, or its last point.
    [[nodiscard]] std::optional<std::size_t> openEnd() const;
    /// Whether a terrain has just been placed, and each click adds to its outline.
    [[nodiscard]] bool isDrawing() const;

private:
    [[nodiscard]] Target targetAt(const Pointer& pointer) const;
    [[nodiscard]] Snapping snappingFor(const Pointer& pointer) const;
    [[nodiscard]] bool isSelected(const std::string& id) const;
    void click(const Pointer& pointer);
    void finishDrawing();
    void selectKnob(const PointHit& knob, bool isAdding);
    void selectBox(const Pointer& pointer, const QRectF& box);
    void setPoints(const QString& description, const Spline& spline, std::size_t selected);

    Document& m_document;
    const LevelScene& m_scene;
    ToolSettings& m_settings;
    Target m_target;
    std::string m_drawn; ///< The id of the terrain that is being drawn.
    std::optional<QPointF> m_pressed;
    std::unique_ptr<SelectionDrag> m_drag;
    std::optional<QRectF> m_selectionBox;
};

} // namespace slimewright
