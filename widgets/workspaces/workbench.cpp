#include "widgets/workspaces/workbench.h"

#include "physics/reach/reach_problems.h"
#include "widgets/panels/graphs/curve_panel.h"
#include "widgets/panels/graphs/graph_panel.h"
#include "widgets/panels/inspector/inspector.h"
#include "widgets/panels/outliner/outliner_panel.h"
#include "widgets/panels/outliner/project_panel.h"
#include "widgets/panels/palette/palette_panel.h"
#include "widgets/panels/problems/problem_panel.h"
#include "widgets/panels/table/table_commands.h"
#include "widgets/panels/timeline/timeline_panel.h"
#include "widgets/panels/view/play_view.h"

namespace slimewright {

Workbench::Workbench(QMainWindow& mainWindow, Document& openDocument,
                     PlayController& playController)
    : window(mainWindow)
    , document(openDocument)
    , play(playController)
    , views(new Views(document, play, tools, reach))
    , inspector(new Inspector(document, play, commands))
    , project(new ProjectPanel(document, play, commands))
    , outliner(new OutlinerPanel(document, commands))
    , palette(new PalettePanel(document, play, tools))
    , tableCommands(new TableCommands(&window))
{
    PlayView& view = views->level();
    commands.focusOfView = [&view] { return view.focusOfView(); };
    commands.poseOfView = [&view] { return view.projection().camera(); };
    commands.lookThrough = [&view](const LevelObject& camera) { view.lookThrough(camera); };
    palette->addAction(commands.importMeshAction());

    auto* problems = new ProblemPanel(document);
    QObject::connect(problems, &ProblemPanel::chosen, &view, [&view](const Problem& problem) {
        if (reach::isOfReach(problem) && problem.address.isObject()) {
            view.reachOverlay().setChecked(true);
        }
    });

    docks = {.project = new Dock("Project", project, &window),
             .viewport = new Dock("Viewport", views, &window),
             .inspector = new Dock("Inspector", inspector, &window),
             .graphs = new Dock("Graphs", new GraphPanel(play), &window),
             .forceCurve = new Dock("Force curve", new CurvePanel(document, play), &window),
             .problems = new Dock("Problems", problems, &window),
             .palette = new Dock("Palette", palette, &window),
             .outliner = new Dock("Outliner", outliner, &window),
             .timeline = new Dock("Timeline", new TimelinePanel(document, play), &window)};

    // Moving a dock takes the keyboard from it.
    QObject::connect(
        docks.viewport, &QDockWidget::topLevelChanged, views,
        [moved = views] {
            moved->activateWindow();
            moved->setFocus();
        },
        Qt::QueuedConnection);
}

void Workbench::placeDocks()
{
    window.addDockWidget(Qt::LeftDockWidgetArea, docks.palette);
    window.splitDockWidget(docks.palette, docks.viewport, Qt::Horizontal);
    window.splitDockWidget(docks.viewport, docks.inspector, Qt::Horizontal);
    window.splitDockWidget(docks.viewport, docks.problems, Qt::Vertical);
    window.splitDockWidget(docks.problems, docks.timeline, Qt::Vertical);
    window.splitDockWidget(docks.timeline, docks.graphs, Qt::Vertical);
    window.splitDockWidget(docks.palette, docks.outliner, Qt::Vertical);
    window.splitDockWidget(docks.inspector, docks.project, Qt::Vertical);
    window.splitDockWidget(docks.graphs, docks.forceCurve, Qt::Horizontal);
}

void Workbench::turnTo(PlayMode mode)
{
    switch (mode) {
    case PlayMode::Level:
        play.wantDungeon(false);
        views->turnTo(false);
        break;
    case PlayMode::Stage:
        play.wantDungeon(false);
        views->turnTo(true);
        break;
    case PlayMode::Dungeon:
        play.wantDungeon(true);
        views->turnTo(false);
        break;
    }
}

} // namespace slimewright
