#pragma once

#include "model/dungeon/size_search.h"
#include "widgets/controls/basic/panel.h"
#include "widgets/editing/jobs/background_job.h"
#include "widgets/workspaces/dungeon/dungeon_commands.h"

#include <map>
#include <string>
#include <vector>

namespace slimewright {

class ThumbnailList;

/// The project's puzzles as little boards, with a mark on those that cannot be solved. A Sokoban
/// file may be dropped on it.
class PuzzlesPanel : public Panel {
public:
    PuzzlesPanel(Document& document, DungeonCommands& commands);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    using Tiles = std::vector<std::string>;

    void refresh();
    void solveNewPuzzles();
    void markUnsolvable();
    [[nodiscard]] bool isUnsolvable(const std::string& key) const;
    void paintPuzzle(QPainter& painter, const QRectF& rect, const std::string& key) const;

    Document& m_document;
    DungeonCommands& m_commands;
    ThumbnailList* m_list;
    std::map<Tiles, Solvability> m_verdicts;
    BackgroundJob m_job;
};

} // namespace slimewright
