#pragma once

#include "model/dungeon/puzzle_solver.h"
#include "widgets/controls/basic/panel.h"
#include "widgets/workspaces/dungeon/dungeon_commands.h"

class QLabel;

namespace slimewright {

class PuzzleCanvas;
class StepSlider;

/// The tile editor for the current puzzle, and what the solver says of it.
class PuzzlePanel : public Panel {
public:
    PuzzlePanel(Document& document, DungeonCommands& commands);

private:
    QWidget* makeTools(DungeonCommands& commands);
    void follow();
    void showSolution(std::optional<PuzzleSolution> solution);
    void showStep();
    void showTry(const std::vector<Direction>& steps);

    Document& m_document;
    PuzzleCanvas* m_canvas;
    StepSlider* m_slider;
    QLabel* m_verdict;
    QAction* m_copySolution = nullptr;

    std::string m_key;
    std::optional<PuzzleBoard> m_board;
    std::optional<PuzzleSolution> m_solution; ///< Nothing while it is sought.
    BackgroundJob m_job;
};

} // namespace slimewright
