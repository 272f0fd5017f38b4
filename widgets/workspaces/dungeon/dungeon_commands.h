#pragma once

#include "model/dungeon/puzzle_board.h"
#include "widgets/workspaces/dungeon/dungeon_studio.h"

#include <QMenu>

namespace slimewright {

/// The Dungeon menu: all that can be done to a dungeon or a puzzle. The docks show its actions.
class DungeonCommands : public QMenu {
    Q_OBJECT

public:
    DungeonCommands(DungeonStudio& studio, QWidget* window);

    /// Each acts on the selected dungeon or puzzle. `remove` takes a selected room or door instead.
    void rename();
    void duplicate();
    void remove();

    /// From the room under the pointer, or else the selected one.
    void playFromHere();
    void pointAt(const std::optional<GridPoint>& room) { m_pointedRoom = room; }

    void pinShown();
    void addDoorTo(const GridPoint& room, Direction side);
    void importPuzzlesFrom(const QString& file);

    /// Only adding and importing work from other workspaces.
    void setOnShow(bool isOnShow);

    QAction* add = nullptr;
    QAction* previousSeed = nullptr;
    QAction* nextSeed = nullptr;
    QAction* randomSeed = nullptr;
    QAction* pin = nullptr;
    QAction* unpin = nullptr;
    QAction* showRoute = nullptr;
    QAction* showTraps = nullptr;
    QMenu* doors = nullptr; ///< One for each side of the selected room.

    QAction* addPuzzle = nullptr;
    QMenu* generatePuzzle = nullptr;
    QAction* importPuzzles = nullptr;
    QMenu* exportPuzzles = nullptr;

signals:
    /// What was done, for the status bar.
    void done(const QString& message);

private:
    void addDungeonCommands();
    void addPuzzleCommands();
    void perform(const QString& description, const Result<Edit>& edit);
    void addOwnPuzzle(const std::string& name, const PuzzleBoard& board);
    void writePuzzles(const std::vector<std::string>& keys, const QString& name);
    void refresh();

    DungeonStudio& m_studio;
    Document& m_document;
    bool m_isOnShow = false;
    std::optional<GridPoint> m_pointedRoom;
};

} // namespace slimewright
