#include "app/editor/window/dungeon_workspace.h"

#include "app/editor/window/dock.h"
#include "widgets/panels/table/table_panel.h"
#include "widgets/workspaces/dungeon/map_panel.h"
#include "widgets/workspaces/dungeon/puzzle_panel.h"
#include "widgets/workspaces/dungeon/puzzles_panel.h"
#include "widgets/workspaces/dungeon/seeds_panel.h"
#include "widgets/workspaces/dungeon/survey_panel.h"

#include <QMainWindow>

namespace slimewright {
namespace {

bool isSeen(const Dock* dock)
{
    return qobject_cast<Panel*>(dock->widget())->isSeen();
}

} // namespace

DungeonWorkspace::DungeonWorkspace(Document& document, Sessions& sessions,
                                   TableCommands& tableCommands, QMainWindow& window)
    : m_sessions(sessions)
    , m_studio(document, sessions.dungeons())
    , m_commands(new DungeonCommands(m_studio, &window))
    , m_docks{.seeds = new Dock("Seeds", new SeedsPanel(m_studio, *m_commands), &window),
              .puzzles = new Dock("Puzzles", new PuzzlesPanel(document, *m_commands), &window),
              .survey = new Dock(QString("Over %L1 seeds").arg(DungeonStudio::surveyedSeeds),
                                 new SurveyPanel(m_studio), &window),
              .map = new Dock("Map", new MapPanel(m_studio, *m_commands), &window),
              .puzzle = new Dock("Puzzle editor", new PuzzlePanel(document, *m_commands), &window),
              .chasers = new Dock(
                  "Chasers", new TablePanel(document, TableKind::Chasers, tableCommands), &window),
              .powerUps =
                  new Dock("Power-ups",
                           new TablePanel(document, TableKind::PowerUps, tableCommands), &window)}
{
    // Its title follows the locale, and a stored layout must not.
    m_docks.survey->setObjectName("Seed plots");
    m_commands->addActions(m_docks.survey->widget()->actions());

    for (const Dock* dock : m_docks.all()) {
        connect(dock, &QDockWidget::visibilityChanged, this, [this] {
            m_studio.setOnShow(isOnShow());
            m_commands->setOnShow(isOnShow());
        });
    }
    // As a layout is restored, each tab is seen for a moment.
    for (const Dock* dock : {m_docks.map, m_docks.puzzle, m_docks.chasers, m_docks.powerUps}) {
        connect(
            dock, &QDockWidget::visibilityChanged, this,
            [this, dock] {
                if (isSeen(dock)) {
                    selectSubject();
                }
            },
            Qt::QueuedConnection);
    }
    connect(
        &document, &Document::replaced, this,
        [this] {
            if (isOnShow()) {
                selectSubject();
            }
        },
        Qt::QueuedConnection);
}

bool DungeonWorkspace::isOnShow() const
{
    return !std::ranges::all_of(m_docks.all(), &QWidget::isHidden);
}

bool DungeonWorkspace::isFor(const Address& address)
{
    const bool isOwnTable =
        address.kind == AssetKind::Table &&
        (address.asset == keyOf(TableKind::Chasers) || address.asset == keyOf(TableKind::PowerUps));
    return isOwnTable || address.kind == AssetKind::Dungeon || address.kind == AssetKind::Puzzle;
}

bool DungeonWorkspace::hasSelection() const
{
    const AssetKind kind = m_studio.document().selection().kind;
    return isOnShow() && (kind == AssetKind::Dungeon || kind == AssetKind::Puzzle);
}

void DungeonWorkspace::selectSubject()
{
    Document& document = m_studio.document();
    Address subject{AssetKind::Dungeon, m_studio.key()};
    if (isSeen(m_docks.map)) {
        m_docks.seeds->raise();
    } else if (isSeen(m_docks.puzzle)) {
        m_docks.puzzles->raise();
        subject = {AssetKind::Puzzle, document.current(AssetKind::Puzzle)};
    } else if (isSeen(m_docks.chasers) || isSeen(m_docks.powerUps)) {
        subject = addressOf(isSeen(m_docks.chasers) ? TableKind::Chasers : TableKind::PowerUps);
    }
    if (Address{document.selection().kind, document.selection().asset} != subject) {
        document.select(subject.asset.empty() ? Address{} : subject);
    }
}

void DungeonWorkspace::revealSelection() const
{
    const AssetKind kind = m_studio.document().selection().kind;
    if (kind == AssetKind::Dungeon) {
        m_docks.map->bringToFront();
    } else if (kind == AssetKind::Puzzle) {
        m_docks.puzzle->bringToFront();
    }
}

void DungeonWorkspace::takeTurnsWith(Dock& viewport)
{
    connect(&m_sessions.dungeons(), &Playable::statusChanged, this, [this, &viewport] {
        const bool isPlaying = m_sessions.dungeons().isPlaying();
        if (std::exchange(m_wasPlaying, isPlaying) == isPlaying || !isOnShow()) {
            return;
        }
        if (isPlaying) {
            viewport.bringToFront();
            viewport.widget()->setFocus();
        } else if (!viewport.visibleRegion().isEmpty()) {
            m_docks.map->raise();
        }
    });
    // A level or a stage may have been played here meanwhile.
    connect(m_docks.map, &QDockWidget::visibilityChanged, this, [this](bool isVisible) {
        if (isVisible && !m_sessions.isInDungeon()) {
            m_sessions.wantDungeon(true);
        }
    });
}

} // namespace slimewright
