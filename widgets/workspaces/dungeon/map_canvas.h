#pragma once

#include "widgets/render/canvas/canvas.h"
#include "widgets/render/dungeon/grid_view.h"
#include "widgets/workspaces/dungeon/dungeon_commands.h"

namespace slimewright {

/// The map of the dungeon that is looked at. The rooms and doors of a pinned one can be selected.
class MapCanvas : public Canvas {
public:
    MapCanvas(DungeonStudio& studio, DungeonCommands& commands);

    /// Shows the route as it is after so many steps, or else whole.
    void showStep(std::optional<std::size_t> steps);

    [[nodiscard]] GridView grid() const;

protected:
    void paintContents(QPainter& painter) override;
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    /// A room or a door, or with no id neither.
    struct Part {
        std::string id;
        QRectF rect;
        QString help;
        std::optional<GridPoint> room;
    };

    void aim();
    [[nodiscard]] std::vector<Part> parts() const;
    [[nodiscard]] Part partAt(const QPointF& place) const;
    [[nodiscard]] QString helpFor(std::size_t room) const;

    /// The selected room's sides that have no door, each with the button that adds one.
    [[nodiscard]] std::vector<std::pair<Direction, QRectF>> adders() const;

    void select(const Part& part);
    void paintHighlights(QPainter& painter) const;

    DungeonStudio& m_studio;
    DungeonCommands& m_commands;
    std::optional<std::size_t> m_steps;
    std::string m_hovered;
    std::pair<std::string, int> m_aimedAt; ///< A dungeon and a seed.
};

} // namespace slimewright
