#pragma once

#include "widgets/controls/panel.h"
#include "widgets/dungeon/dungeon_commands.h"

namespace slimewright {

class ThumbnailList;

/// The project's puzzles as little boards. A Sokoban file may be dropped on it.
class PuzzlesPanel : public Panel {
public:
    PuzzlesPanel(Document& document, DungeonCommands& commands);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void refresh();
    void paintPuzzle(QPainter& painter, const QRectF& rect, const std::string& key) const;

    Document& m_document;
    DungeonCommands& m_commands;
    ThumbnailList* m_list;
};

} // namespace slimewright
