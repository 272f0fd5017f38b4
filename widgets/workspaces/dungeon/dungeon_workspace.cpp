#include "widgets/workspaces/dungeon/dungeon_workspace.h"

#include "widgets/panels/table/table_panel.h"
#include "widgets/workspaces/dungeon/map_panel.h"
#include "widgets/workspaces/dungeon/puzzle_panel.h"
#include "widgets/workspaces/dungeon/puzzles_panel.h"
#include "widgets/workspaces/dungeon/seeds_panel.h"
#include "widgets/workspaces/dungeon/survey_panel.h"

namespace slimewright {

DungeonWorkspace::DungeonWorkspace(Workbench& bench)
    : Workspace(bench)
    , m_commands(new DungeonCommands(m_studio, &bench.window))
    , m_seeds(new Dock("Seeds", new SeedsPanel(m_studio, *m_commands), &bench.window))
    , m_puzzles(new Dock("Puzzles", new PuzzlesPanel(bench.document, *m_commands), &bench.window))
    , m_survey(new Dock(QString("Over %L1 seeds").arg(DungeonStudio::surveyedSeeds),
                        new SurveyPanel(m_studio), &bench.window))
    , m_map(new Dock("Map", new MapPanel(m_studio, *m_commands), &bench.window))
    , m_puzzle(
          new Dock("Puzzle editor", new PuzzlePanel(bench.document, *m_commands), &bench.window))
    , m_chasers(makeTableDock("Chasers", TableKind::Chasers))
    , m_powerUps(makeTableDock("Power-ups", TableKind::PowerUps))
{
    // Its title follows the locale, and a stored layout must not.
    m_survey->setObjectName("Seed plots");
    m_commands->addActions(m_survey->widget()->actions());
    for (const Dock* dock : docks()) {
        connect(dock, &QDockWidget::visibilityChanged, this, &DungeonWorkspace::followUse);
    }

    connect(m_commands, &DungeonCommands::done, this, &Workspace::done);
    connect(bench.views, &Views::roomWanted, m_commands, &DungeonCommands::playFromHere);
    connect(&bench.play, &PlayController::statusChanged, this, &DungeonWorkspace::followPlay);
    connect(&bench.document, &Document::revealWanted, this, &DungeonWorkspace::revealSelection);

    // These are queued, since each tab is in front for a moment while a layout is restored.
    connect(
        &bench.window, &QMainWindow::tabifiedDockWidgetActivated, this,
        [this](QDockWidget* dock) {
            if (const auto* panel = qobject_cast<Panel*>(dock->widget());
                isCurrent() && panel != nullptr && panel->isSeen()) {
                selectSubjectOf(dock);
            }
        },
        Qt::QueuedConnection);
    connect(
        &bench.document, &Document::replaced, this,
        [this] {
            if (isCurrent()) {
                selectSubjectInFront();
            }
        },
        Qt::QueuedConnection);
}

Dock* DungeonWorkspace::makeTableDock(const QString& title, TableKind kind) const
{
    return new Dock(title, new TablePanel(m_bench.document, kind, *m_bench.tableCommands),
                    &m_bench.window);
}

QList<Dock*> DungeonWorkspace::docks() const
{
    return {m_seeds, m_puzzles, m_survey, m_map, m_puzzle, m_chasers, m_powerUps};
}

void DungeonWorkspace::placeDocks()
{
    QMainWindow& window = m_bench.window;
    window.splitDockWidget(m_bench.docks.palette, m_seeds, Qt::Vertical);
    window.splitDockWidget(m_seeds, m_survey, Qt::Vertical);
    window.splitDockWidget(m_bench.docks.viewport, m_map, Qt::Vertical);
    window.tabifyDockWidget(m_seeds, m_puzzles);
    for (Dock* dock : {m_puzzle, m_chasers, m_powerUps}) {
        window.tabifyDockWidget(m_map, dock);
    }
}

void DungeonWorkspace::layOut()
{
    constexpr int seedsWidth = 330;
    const SharedDocks& shared = m_bench.docks;
    const int height = dockHeight();

    m_bench.window.tabifyDockWidget(m_map, shared.viewport);
    showDocks(docks() << shared.viewport << shared.inspector);
    m_seeds->raise();
    m_map->raise();
    setWidths({m_seeds, m_map, shared.inspector},
              {seedsWidth, m_bench.window.width() - seedsWidth - inspectorWidth, inspectorWidth});
    setHeights({m_seeds, m_survey}, {height * 53 / 100, height * 47 / 100});
}

void DungeonWorkspace::duplicateSelection()
{
    if (hasSelection()) {
        m_commands->duplicate();
    }
}

void DungeonWorkspace::removeSelection()
{
    if (hasSelection()) {
        m_commands->remove();
    }
}

void DungeonWorkspace::renameSelection()
{
    if (hasSelection()) {
        m_commands->rename();
    } else {
        Workspace::renameSelection();
    }
}

bool DungeonWorkspace::isHomeOf(const Address& address) const
{
    return isOfDungeons(address);
}

void DungeonWorkspace::enter()
{
    followUse();
    m_bench.turnTo(PlayMode::Dungeon);
    if (!isOfDungeons(m_bench.document.selection())) {
        selectSubjectInFront();
    }
}

void DungeonWorkspace::leave()
{
    followUse();
}

/// A row of a table has commands of its own.
bool DungeonWorkspace::hasSelection() const
{
    const AssetKind kind = m_bench.document.selection().kind;
    return kind == AssetKind::Dungeon || kind == AssetKind::Puzzle;
}

void DungeonWorkspace::followUse()
{
    m_studio.setOnShow(isInUse());
    m_commands->setOnShow(isInUse());
}

/// The viewport comes to the front as play begins, and the map as it stops.
void DungeonWorkspace::followPlay()
{
    const bool isPlaying = m_bench.play.isPlaying();
    if (std::exchange(m_wasPlaying, isPlaying) == isPlaying || !isCurrent()) {
        return;
    }
    Dock& viewport = *m_bench.docks.viewport;
    if (isPlaying) {
        viewport.bringToFront();
        viewport.widget()->setFocus();
        return;
    }
    if (!viewport.visibleRegion().isEmpty()) {
        m_map->raise();
    }
    // It may have been a level or a stage that was played.
    QTimer::singleShot(0, this, [this] {
        if (isCurrent() && !m_bench.play.isPlaying()) {
            m_bench.play.wantDungeon(true);
        }
    });
}

/// Selects what a dock in the middle edits, so that the Inspector shows it.
void DungeonWorkspace::selectSubjectOf(const QDockWidget* dock)
{
    Document& document = m_bench.document;
    Address subject;
    if (dock == m_map) {
        m_seeds->raise();
        subject = {AssetKind::Dungeon, m_studio.key()};
    } else if (dock == m_puzzle) {
        m_puzzles->raise();
        subject = {AssetKind::Puzzle, document.current(AssetKind::Puzzle)};
    } else if (dock == m_chasers || dock == m_powerUps) {
        subject = addressOf(dock == m_chasers ? TableKind::Chasers : TableKind::PowerUps);
    } else {
        return;
    }
    if (Address{document.selection().kind, document.selection().asset} != subject) {
        document.select(subject.asset.empty() ? Address{} : subject);
    }
}

void DungeonWorkspace::selectSubjectInFront()
{
    const std::vector tabs = {m_map, m_puzzle, m_chasers, m_powerUps};
    const auto inFront = std::ranges::find_if(
        tabs, [](const Dock* dock) { return qobject_cast<Panel*>(dock->widget())->isSeen(); });
    selectSubjectOf(inFront != tabs.end() ? *inFront : m_map);
}

void DungeonWorkspace::revealSelection() const
{
    const AssetKind kind = m_bench.document.selection().kind;
    if (kind == AssetKind::Dungeon) {
        m_map->bringToFront();
    } else if (kind == AssetKind::Puzzle) {
        m_puzzle->bringToFront();
    }
}

} // namespace slimewright
