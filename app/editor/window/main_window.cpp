#include "app/editor/window/main_window.h"

#include "app/editor/window/dock.h"
#include "app/editor/window/file_menu.h"
#include "app/editor/window/help_menu.h"
#include "app/editor/window/play_menu.h"
#include "app/editor/window/status_bar.h"
#include "physics/reach/reach_problems.h"
#include "widgets/controls/basic/actions.h"
#include "widgets/controls/basic/messages.h"
#include "widgets/panels/graphs/curve_panel.h"
#include "widgets/panels/graphs/graph_panel.h"
#include "widgets/panels/inspector/inspector.h"
#include "widgets/panels/outliner/outliner_panel.h"
#include "widgets/panels/outliner/project_panel.h"
#include "widgets/panels/palette/palette_panel.h"
#include "widgets/panels/problems/problem_panel.h"
#include "widgets/panels/table/table_panel.h"
#include "widgets/panels/timeline/timeline_panel.h"
#include "widgets/panels/view/play_view.h"
#include "widgets/workspaces/lab/engines_panel.h"
#include "widgets/workspaces/lab/response_panel.h"
#include "widgets/workspaces/lab/sensitivity_panel.h"
#include "widgets/workspaces/lab/side_panel.h"
#include "widgets/workspaces/lab/sweep_panel.h"
#include "widgets/workspaces/lab/trial_panel.h"
#include "widgets/workspaces/lab/tune_panel.h"
#include "widgets/workspaces/level/reach_panel.h"
#include "widgets/workspaces/tables/balance_panel.h"

#include <QCloseEvent>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>

namespace slimewright {
namespace {

constexpr auto geometrySetting = "windowGeometry";
constexpr int messageMilliseconds = 8000;

/// Whether it is of a table, and of no use in laying out a level or a stage. A row may be about to
/// be placed in a level.
bool isIdleTable(const Address& selection, bool isOnStage)
{
    return selection.kind == AssetKind::Table && (selection.object.empty() || isOnStage);
}

} // namespace

MainWindow::MainWindow(Document& document, PlaySession& session)
    : m_document(document)
    , m_sessions(document, session)
    , m_commands(document, this)
    , m_views(new Views(document, m_sessions, m_tools, m_reach))
    , m_inspector(new Inspector(document, session, m_commands))
    , m_project(new ProjectPanel(document, m_sessions, m_commands))
    , m_outliner(new OutlinerPanel(document, m_commands))
    , m_palette(new PalettePanel(document, m_sessions, m_tools))
    , m_tableMenu(makeTableMenu())
    , m_shapes(document, *this)
    , m_dungeons(document, m_sessions, *m_tableMenu, *this)
    , m_docks(makeDocks())
    , m_workspaces(*this, m_docks)
    , m_fileMenu(new FileMenu(document, m_goalWatcher, this))
{
    setWindowIcon(QIcon(":/icons/slimewright.svg"));
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    setContextMenuPolicy(Qt::NoContextMenu);
    setFocusProxy(m_views);

    m_commands.focusOfView = [this] { return view().focusOfView(); };
    m_commands.poseOfView = [this] { return view().projection().camera(); };
    m_commands.lookThrough = [this](const LevelObject& camera) { view().lookThrough(camera); };
    connectTables();
    connectShapes();
    connectDungeons();
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::South);

    auto* playMenu = new PlayMenu(document, m_sessions, m_lab, this);
    playMenu->onSlimeChosen = [this](const std::string& key) { showSlime(key); };
    for (const Dock* dock : {m_docks.viewport, m_docks.lab.side, m_docks.shapes.designer}) {
        connect(dock, &QDockWidget::visibilityChanged, playMenu,
                [this, playMenu] { handOverControls(*playMenu); });
    }
    connect(&m_sessions, &Sessions::switched, playMenu,
            [this, playMenu] { handOverControls(*playMenu); });
    playMenu->addSeparator();
    addCommand(*playMenu, "start", "Play from &Here", QKeySequence("Shift+F5"), [this] {
        m_sessions.isInDungeon() ? m_dungeons.commands().playFromHere() : m_views->playFromHere();
    });
    playMenu->addActions(m_docks.timeline->widget()->actions());
    for (QMenu* menu : std::initializer_list<QMenu*>{
             m_fileMenu, makeEditMenu(), makeLevelMenu(), m_tableMenu, &m_shapes.commands(),
             &m_dungeons.commands(), makeViewMenu(), playMenu, makeTuningMenu(),
             makeHelpMenu(*this, m_workspaces)}) {
        menuBar()->addMenu(menu);
    }
    makeToolBar(*playMenu);
    makeStatusBar();

    connect(&document, &Document::saveStateChanged, this, &MainWindow::showTitle);
    connect(&document, &Document::changed, this, &MainWindow::showTitle);
    connect(&document, &Document::selectionChanged, this, [this] {
        if (isInLab()) {
            m_slimeOfLab = m_document.current(AssetKind::Slime);
        }
    });
    connect(&document, &Document::replaced, this, &MainWindow::showProblemsIfAny,
            Qt::QueuedConnection);
    // Moving a dock takes the keyboard from it.
    connect(
        m_docks.viewport, &QDockWidget::topLevelChanged, m_views,
        [this] {
            m_views->activateWindow();
            m_views->setFocus();
        },
        Qt::QueuedConnection);
    // An undo would end the recording, and storing that would drop all that could be redone.
    connect(&m_sessions, &Sessions::statusChanged, this, [this] {
        const bool isFree = !m_sessions.current().recorder().isRecording();
        m_undoAndRedo.front()->setEnabled(isFree && m_document.history().canUndo());
        m_undoAndRedo.back()->setEnabled(isFree && m_document.history().canRedo());
    });
    connect(&m_sessions, &Sessions::recorded, this, [this](const QString& name) {
        m_lastRecording = name.toStdString();
        statusBar()->showMessage(QString("Stored as the replay \"%1\". Ctrl+3 shows it.").arg(name),
                                 messageMilliseconds);
    });
    connect(&m_workspaces, &Workspaces::switched, this, &MainWindow::suitWorkspace);
    showTitle();
}

MainWindow::~MainWindow()
{
    // The docks use the tools, which would otherwise go first.
    for (const Dock* dock : m_docks.all()) {
        disconnect(dock, &QDockWidget::visibilityChanged, nullptr, nullptr);
    }
    qDeleteAll(m_docks.all());
}

void MainWindow::present(const QString& workspace)
{
    if (!restoreGeometry(QSettings().value(geometrySetting).toByteArray())) {
        constexpr QSize usualSize(1500, 920);
        constexpr QSize windowFrame(4, 30);
        resize(usualSize.boundedTo(screen()->availableSize() - windowFrame));
    }
    show();
    m_workspaces.show(workspace.isEmpty() ? Workspaces::lastUsed() : workspace);
    showProblemsIfAny();
    setFocus();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_fileMenu->mayLeaveProject());
    if (event->isAccepted()) {
        m_fileMenu->finish();
        QSettings().setValue(geometrySetting, saveGeometry());
        m_workspaces.saveToSettings();
    }
}

Docks MainWindow::makeDocks()
{
    m_palette->addAction(m_commands.importMeshAction());
    return {.project = new Dock("Project", m_project, this),
            .viewport = new Dock("Viewport", m_views, this),
            .inspector = new Dock("Inspector", m_inspector, this),
            .graphs = new Dock("Graphs", new GraphPanel(m_sessions), this),
            .forceCurve = new Dock("Force curve", new CurvePanel(m_document, m_sessions), this),
            .problems = makeProblemDock(),
            .palette = new Dock("Palette", m_palette, this),
            .outliner = new Dock("Outliner", m_outliner, this),
            .timeline = new Dock("Timeline", new TimelinePanel(m_sessions), this),
            .reach = makeReachDock(),
            .lab = makeLabDocks(),
            .tables = makeTableDocks(),
            .shapes = m_shapes.docks(),
            .dungeon = m_dungeons.docks()};
}

Dock* MainWindow::makeProblemDock()
{
    auto* panel = new ProblemPanel(m_document);
    connect(panel, &ProblemPanel::chosen, this, [this](const Problem& problem) {
        if (reach::isOfReach(problem) && problem.address.isObject()) {
            view().reachOverlay().setChecked(true);
        }
    });
    return new Dock("Problems", panel, this);
}

/// The overlay comes and goes with the dock, unless it was on already.
Dock* MainWindow::makeReachDock()
{
    auto* panel = new ReachPanel(m_document, m_reach, m_sessions);
    connect(panel, &Panel::seenChanged, &view(), [this](bool isSeen) {
        QAction& overlay = view().reachOverlay();
        if (std::exchange(m_isReachOverlayLent, isSeen && !overlay.isChecked()) || isSeen) {
            overlay.setChecked(isSeen);
        }
    });
    connect(panel, &ReachPanel::framingWanted, m_views, &Views::frameSelection);
    connect(panel, &ReachPanel::done, this, [this](const QString& message) {
        statusBar()->showMessage(message, messageMilliseconds);
    });
    return new Dock("Reach", panel, this);
}

LabDocks MainWindow::makeLabDocks()
{
    return {.side = new Dock("Side view", new SidePanel(m_lab, m_labPlayer), this),
            .trial = new Dock("Trial", new TrialPanel(m_lab), this),
            .map = new Dock("Stability map", new SweepPanel(m_lab, SweepPanel::Kind::Map), this),
            .sweep = new Dock("Sweep", new SweepPanel(m_lab, SweepPanel::Kind::Curve), this),
            .sensitivity = new Dock("Sensitivity", new SensitivityPanel(m_lab), this),
            .tune = new Dock("Tune by feel", new TunePanel(m_lab, m_goalWatcher), this),
            .engines = new Dock("Other engines", new EnginesPanel(m_lab), this),
            .response = new Dock("Response", new ResponsePanel(m_lab, m_labPlayer), this)};
}

/// What is to be revealed gets its workspace before any table's dock hears of it, so that the dock
/// has a place to be seen in.
TableCommands* MainWindow::makeTableMenu()
{
    connect(&m_document, &Document::revealWanted, this, [this] {
        const Address& selection = m_document.selection();
        if (DungeonWorkspace::isFor(selection)) {
            if (!m_dungeons.isOnShow()) {
                m_workspaces.show("Dungeon");
            }
        } else if (selection.kind == AssetKind::Table && m_docks.tables.items->isHidden()) {
            m_workspaces.show("Tables");
        }
    });
    return new TableCommands(this);
}

TableDocks MainWindow::makeTableDocks()
{
    const auto makeDock = [this](TableKind kind) {
        return new Dock(sentenceOf(keyOf(kind)), new TablePanel(m_document, kind, *m_tableMenu),
                        this);
    };
    return {.items = makeDock(TableKind::Items),
            .requests = makeDock(TableKind::Requests),
            .capacity = makeDock(TableKind::Capacity),
            .balance = new Dock("Balance", new BalancePanel(m_document), this)};
}

void MainWindow::connectTables()
{
    m_tableMenu->addActions(m_docks.tables.balance->widget()->actions());
    connect(m_tableMenu, &TableCommands::placingWanted, this, [this](const LevelObject& object) {
        m_views->turnTo(false);
        m_sessions.stopUnlessPaused();
        m_docks.viewport->bringToFront();
        m_tools.arm(object);
    });
}

void MainWindow::connectShapes()
{
    const ShapeCommands& commands = m_shapes.commands();
    // The Project dock takes these while it is in view.
    const auto whenMeant = [this](void (ShapeCommands::*command)()) {
        return [this, command] {
            if (m_shapes.hasSelection() && m_project->visibleRegion().isEmpty()) {
                (m_shapes.commands().*command)();
            }
        };
    };
    connect(&m_commands, &LevelCommands::assetDuplicateWanted, this,
            whenMeant(&ShapeCommands::duplicate));
    connect(&m_commands, &LevelCommands::assetDeleteWanted, this,
            whenMeant(&ShapeCommands::remove));
    connect(&commands, &ShapeCommands::labWanted, this, [this](const std::string& ring) {
        showSlime(ring);
        m_lab.setScenario("drop");
    });
    connect(&commands, &ShapeCommands::webExportWanted, this,
            [this] { m_fileMenu->askToExport("svg"); });
    connect(&commands, &ShapeCommands::done, this, [this](const QString& message) {
        statusBar()->showMessage(message, messageMilliseconds);
    });
    const auto showShapes = [this] {
        if (m_document.selection().kind == AssetKind::Shape && !m_shapes.isOnShow()) {
            m_workspaces.show("Shapes");
        }
    };
    connect(&m_shapes.studio(), &ShapeStudio::designerWanted, this, [this, showShapes] {
        showShapes();
        m_docks.shapes.designer->bringToFront();
    });
    connect(&m_document, &Document::revealWanted, this, showShapes);
}

void MainWindow::connectDungeons()
{
    DungeonCommands& commands = m_dungeons.commands();
    m_dungeons.takeTurnsWith(*m_docks.viewport);
    // The Project dock takes these for a whole asset while it is in view.
    const auto whenMeant = [this, &commands](void (DungeonCommands::*command)()) {
        return [this, &commands, command] {
            if (m_dungeons.hasSelection() &&
                (m_project->visibleRegion().isEmpty() || !m_document.selection().object.empty())) {
                (commands.*command)();
            }
        };
    };
    connect(&m_commands, &LevelCommands::assetDuplicateWanted, this,
            whenMeant(&DungeonCommands::duplicate));
    connect(&m_commands, &LevelCommands::assetDeleteWanted, this,
            whenMeant(&DungeonCommands::remove));
    connect(&commands, &DungeonCommands::done, this, [this](const QString& message) {
        statusBar()->showMessage(message, messageMilliseconds);
    });
    connect(&m_document, &Document::revealWanted, this, [this] { m_dungeons.revealSelection(); });
}

/// The play controls and the keyboard go to whichever of the game, the lab and the shapes is on
/// show.
void MainWindow::handOverControls(PlayMenu& playMenu)
{
    if (isInLab()) {
        playMenu.drive(m_labPlayer);
        setFocusProxy(m_docks.lab.side->widget());
    } else if (m_docks.viewport->isHidden() && m_shapes.isOnShow()) {
        playMenu.drive(m_shapes.studio().clock());
        setFocusProxy(m_docks.shapes.designer->widget());
    } else {
        playMenu.drive(m_sessions.current());
        setFocusProxy(m_views);
    }
}

void MainWindow::makeStatusBar()
{
    auto* bar = new StatusBar(m_document);
    setStatusBar(bar);
    connect(m_views, &Views::pictureShown, bar, &StatusBar::countPicture);
    connect(bar, &StatusBar::problemsWanted, m_docks.problems, &Dock::bringToFront);
    connect(&m_document, &Document::replaced, bar, &QStatusBar::clearMessage);
    connect(m_fileMenu, &FileMenu::failed, bar,
            [bar](const QString& message) { bar->showMessage(message); });
    connect(m_fileMenu, &FileMenu::done, bar,
            [bar](const QString& message) { bar->showMessage(message, messageMilliseconds); });
}

/// Puts the game and the selection to what the docks on show are for.
void MainWindow::suitWorkspace()
{
    m_isProblemDockLent = false;
    // The others show whichever is current.
    const QString& name = m_workspaces.current();
    m_sessions.wantDungeon(m_dungeons.isOnShow() || (m_sessions.isInDungeon() && name == "Replay"));
    m_views->turnTo(name == "Stage" ||
                    (m_sessions.isOnStage() && name != "Level" && name != "Tables"));

    // The toolbar would go on naming the lab's ring, over a viewport that plays a swarm.
    const bool showsLevel =
        !m_docks.viewport->isHidden() && !m_sessions.isOnStage() && !m_sessions.isInDungeon();
    if (showsLevel && m_document.currentSwarm() != nullptr) {
        m_document.makeCurrent(AssetKind::Slime, m_document.currentSwarmKey());
    }

    Playable& session = m_sessions.current();
    const AssetKind selected = m_document.selection().kind;
    const bool isOfOtherWorkspace = selected == AssetKind::Slime || selected == AssetKind::Shape ||
                                    DungeonWorkspace::isFor(m_document.selection());
    if (!m_docks.palette->isHidden()) {
        session.turnToEditing();
        if (isOfOtherWorkspace || isIdleTable(m_document.selection(), m_sessions.isOnStage())) {
            m_document.selectObjects({});
        }
    } else if (!m_docks.timeline->isHidden() &&
               m_document.project().replays.contains(m_lastRecording)) {
        m_sessions.play({PlaySource::Kind::Replay, std::exchange(m_lastRecording, {})});
    } else if (!m_docks.tables.items->isHidden()) {
        session.stop();
        if (isOfOtherWorkspace) {
            m_document.select(addressOf(TableKind::Items));
        }
    } else if (m_shapes.isOnShow()) {
        session.stop();
        m_shapes.selectShape();
    } else if (m_dungeons.isOnShow()) {
        if (!DungeonWorkspace::isFor(m_document.selection())) {
            m_dungeons.selectSubject();
        }
    } else if (isInLab()) {
        m_document.select({AssetKind::Slime, slimeForLab()});
    } else if (m_docks.project->isHidden() || selected == AssetKind::Shape) {
        m_document.select({AssetKind::Slime, session.slimeKey()});
    }
    setFocus();
}

/// A ring that is current, or else the slime that was there last. At first it is a ring if there is
/// one, since its map is the quicker and it can be seen nowhere else.
std::string MainWindow::slimeForLab() const
{
    std::string current = m_document.current(AssetKind::Slime);
    const std::vector<std::string> rings = slimeKeys(m_document.project(), Body::Ring);
    if (current != m_document.currentSwarmKey()) {
        return current;
    }
    const auto last = m_document.project().slimes.find(m_slimeOfLab);
    if (last != m_document.project().slimes.end() && last->second.kind() != Body::Swarm) {
        return m_slimeOfLab;
    }
    return m_slimeOfLab.empty() && !rings.empty() ? rings.front() : current;
}

bool MainWindow::isInLab() const
{
    return m_docks.viewport->isHidden() && !m_docks.lab.side->isHidden();
}

/// One that the viewport cannot play is taken to the lab.
void MainWindow::showSlime(const std::string& key)
{
    m_document.select({AssetKind::Slime, key});
    if (key != m_sessions.current().slimeKey() && m_docks.lab.side->isHidden()) {
        m_workspaces.show("Lab");
    }
}

void MainWindow::showTitle()
{
    const std::optional<std::filesystem::path> folder = m_document.folder();
    setWindowTitle(QString("%1[*] (%2) – Slimewright")
                       .arg(toQt(m_document.project().manifest.name),
                            folder ? textOfPath(*folder) : "not saved yet"));
    setWindowFilePath(folder ? textOfPath(*folder) : QString());
    setWindowModified(m_document.isModified());
}

void MainWindow::showProblemsIfAny()
{
    // A dock that was brought out for one project goes again with that project.
    if (std::exchange(m_isProblemDockLent, false)) {
        m_docks.problems->hide();
    }
    if (!m_document.problems().empty()) {
        m_isProblemDockLent = m_docks.problems->isHidden();
        m_docks.problems->bringToFront();
    }
}

} // namespace slimewright
