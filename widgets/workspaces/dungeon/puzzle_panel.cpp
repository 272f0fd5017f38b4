#include "widgets/workspaces/dungeon/puzzle_panel.h"

#include "widgets/controls/basic/actions.h"
#include "widgets/controls/basic/messages.h"
#include "widgets/controls/basic/panel_bar.h"
#include "widgets/controls/theme/theme.h"
#include "widgets/workspaces/dungeon/puzzle_canvas.h"
#include "widgets/workspaces/dungeon/step_slider.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>

namespace slimewright {

PuzzlePanel::PuzzlePanel(Document& document, DungeonCommands& commands)
    : m_document(document)
    , m_canvas(new PuzzleCanvas(document))
    , m_slider(new StepSlider("Solution"))
    , m_verdict(makeLabel({}, "verdict"))
{
    m_verdict->setObjectName("puzzleVerdict");
    m_verdict->setWordWrap(true);
    QLabel* advice = makeLabel(
        "Drag to paint, right-drag to clear. Arrow keys try it, and Backspace steps back.",
        "muted");
    advice->setContentsMargins(8, 4, 8, 0);
    advice->setWordWrap(true);

    auto* contents = new QWidget;
    auto* column = new QVBoxLayout(contents);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(makeTools(commands));
    column->addWidget(m_canvas, 1);
    column->addWidget(advice);
    column->addWidget(m_slider);
    column->addWidget(m_verdict);
    fillWith(contents, "A puzzle is solved when every piece has been pushed onto a mark.",
             {commands.addPuzzle, commands.importPuzzles});
    setFocusProxy(m_canvas);

    m_slider->onMoved = [this] { showStep(); };
    m_canvas->onTried = [this](const std::vector<Direction>& steps) { showTry(steps); };
    connect(&document, &Document::changed, this, &PuzzlePanel::follow);
    connect(&document, &Document::replaced, this, &PuzzlePanel::follow);
    connect(&document, &Document::selectionChanged, this, &PuzzlePanel::follow);
    connect(this, &Panel::seenChanged, this, &PuzzlePanel::follow);
}

QWidget* PuzzlePanel::makeTools(DungeonCommands& commands)
{
    constexpr std::array<std::pair<const char*, const char*>, 5> brushes = {{{"wall", "Wall"},
                                                                             {"floor", "Floor"},
                                                                             {"mark", "Mark"},
                                                                             {"puzzle", "Piece"},
                                                                             {"slime", "Start"}}};
    QMenu* menu = commands.addMenu("Puzzle Edi&tor");
    QToolBar* bar = makePanelBar();
    auto* group = new QActionGroup(this);
    for (const auto& [icon, name] : brushes) {
        const auto brush = static_cast<PuzzleBrush>(group->actions().size());
        QAction* action =
            addCommand(*menu, icon, name, {}, [this, brush] { m_canvas->setBrush(brush); });
        action->setCheckable(true);
        action->setChecked(brush == PuzzleBrush::Wall);
        addNamed(*bar, group->addAction(action));
    }

    menu->addSeparator();
    QAction* dead = addTool("dead", "Show Dead Squares");
    dead->setToolTip("Cross the dead squares: those from which no piece can ever reach a mark");
    dead->setCheckable(true);
    dead->setChecked(true);
    connect(dead, &QAction::toggled, m_canvas, &PuzzleCanvas::showDeadSquares);
    m_copySolution = addTool("copy", "Copy the Solution");
    connect(m_copySolution, &QAction::triggered, this, [this] {
        QGuiApplication::clipboard()->setText(toQt(m_solution.value_or(PuzzleSolution{}).letters));
    });
    menu->addActions(actions());
    menu->setEnabled(false);
    connect(this, &Panel::seenChanged, menu, &QMenu::setEnabled);
    return bar;
}

void PuzzlePanel::follow()
{
    const std::string key = m_document.current(AssetKind::Puzzle);
    setEmpty(key.empty());
    if (key.empty() || !isSeen()) {
        m_job.cancel();
        m_board = m_solution ? m_board : std::nullopt;
        return;
    }
    const PuzzleBoard board = PuzzleBoard::of(m_document.project().puzzles.at(key).tiles);
    if (std::exchange(m_key, key) == key && board == m_board) {
        return;
    }
    m_board = board;
    m_canvas->showPuzzle(board);
    showSolution(std::nullopt);
    m_job.start([this, board](const BackgroundJob::Context& context) {
        context.post([this, solution = solvePuzzle(board, usualPuzzleEffort, context.stop)] {
            showSolution(solution);
        });
    });
}

void PuzzlePanel::showSolution(std::optional<PuzzleSolution> solution)
{
    m_solution = std::move(solution);
    const bool isSolvable = m_solution && m_solution->verdict == Solvability::Solvable;
    m_copySolution->setEnabled(isSolvable);
    m_slider->setSteps(isSolvable ? m_solution->steps.size() : 0);
    setStyleProperty(*m_verdict, "faulty", m_solution && !isSolvable);
    m_verdict->setText(m_solution && m_board
                           ? toQt(wordingOf(*m_solution, *m_board)) +
                                 (isSolvable ? " No solution has fewer steps." : "")
                           : "Solving…");
    showStep();
}

void PuzzlePanel::showStep()
{
    const PuzzleSolution solution = m_solution.value_or(PuzzleSolution{});
    const std::span steps = solution.steps;
    const std::optional<std::size_t> taken = m_slider->steps();
    m_canvas->showSteps(steps.first(taken.value_or(0)), steps.subspan(taken.value_or(0)));
    m_slider->setText(taken ? QString("Step %1 of %2").arg(*taken).arg(steps.size())
                            : toQt(solution.letters));
}

void PuzzlePanel::showTry(const std::vector<Direction>& steps)
{
    if (steps.empty()) {
        showSolution(m_solution);
        return;
    }
    m_canvas->showSteps(steps, {});
    m_slider->setText(QString(m_canvas->boardOnShow().isSolved()
                                  ? "Solved by you in %1. Home resets."
                                  : "Your step %1. Home resets.")
                          .arg(steps.size()));
}

} // namespace slimewright
