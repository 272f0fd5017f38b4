#pragma once

#include "widgets/editing/document/document.h"
#include "widgets/editing/tools/gizmo_drag.h"
#include "widgets/editing/tools/placing.h"
#include "widgets/editing/tools/tool_settings.h"

namespace slimewright {

/// The gizmo for what is selected, if any of that can be moved.
std::optional<Gizmo> gizmoFor(const Document& document, const LevelScene& scene,
                              const ToolSettings& settings);

/// One drag of the selected objects or points, which is one undo step. It lasts as long as this
/// does.
class SelectionDrag {
public:
    /// With no part, the selection itself is dragged, over the surfaces or across the picture.
    SelectionDrag(Document& document, const LevelScene& scene, const Gizmo& gizmo,
                  std::optional<GizmoPart> part, const Projection& projection,
                  const QPointF& pressed);
    ~SelectionDrag();
    SelectionDrag(const SelectionDrag&) = delete;
    SelectionDrag& operator=(const SelectionDrag&) = delete;

    void moveTo(const QPointF& place, const Snapping& snapping);

    /// Takes a digit, a sign, a decimal mark or a backspace toward a typed amount.
    void type(const QString& text, const Snapping& snapping);

    [[nodiscard]] const std::optional<GizmoPart>& part() const { return m_part; }
    [[nodiscard]] const QString& readout() const { return m_readout; }

private:
    [[nodiscard]] Transform freeMove(const Snapping& snapping) const;
    [[nodiscard]] Changes changesOfPoints(const Transform& transform) const;
    [[nodiscard]] Changes changesOfObjects(const Transform& transform) const;

    Document& m_document;
    const LevelScene& m_scene;
    std::string m_level;
    GizmoDrag m_drag;
    std::optional<GizmoPart> m_part;
    std::vector<LevelObject> m_originals;
    Solid m_outline; ///< Of the first of them.
    Ids m_ids;
    SelectedPoints m_points;
    QPointF m_place;
    QString m_typed;
    QString m_readout;
};

} // namespace slimewright
