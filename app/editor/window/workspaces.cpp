#include "app/editor/window/workspaces.h"

#include "app/editor/window/dock.h"
#include "widgets/controls/basic/actions.h"

#include <QLayout>
#include <QSettings>

namespace slimewright {
namespace {

/// Raise it when docks are added or removed, so that layouts that lack them are laid out afresh.
constexpr int layoutVersion = 7;

constexpr auto layoutsSetting = "workspaceLayouts";
constexpr auto currentSetting = "workspace";
constexpr int inspectorWidth = 350;

/// Three columns, with the viewport over the other docks in the middle one. Those of the lab, the
/// shapes and the dungeon are in the first two, and the tables in the first.
void arrange(QMainWindow& window, const Docks& docks)
{
    for (Dock* dock : docks.all()) {
        dock->setFloating(false);
        window.removeDockWidget(dock);
    }
    window.addDockWidget(Qt::LeftDockWidgetArea, docks.palette);
    window.splitDockWidget(docks.palette, docks.viewport, Qt::Horizontal);
    window.splitDockWidget(docks.viewport, docks.inspector, Qt::Horizontal);
    window.splitDockWidget(docks.viewport, docks.problems, Qt::Vertical);
    window.splitDockWidget(docks.problems, docks.timeline, Qt::Vertical);
    window.splitDockWidget(docks.timeline, docks.graphs, Qt::Vertical);
    window.splitDockWidget(docks.palette, docks.outliner, Qt::Vertical);
    window.splitDockWidget(docks.inspector, docks.project, Qt::Vertical);
    window.splitDockWidget(docks.graphs, docks.forceCurve, Qt::Horizontal);

    const LabDocks& lab = docks.lab;
    window.splitDockWidget(docks.outliner, lab.side, Qt::Vertical);
    window.tabifyDockWidget(docks.outliner, docks.reach);
    window.splitDockWidget(lab.side, lab.trial, Qt::Vertical);
    window.splitDockWidget(docks.viewport, lab.map, Qt::Vertical);
    window.splitDockWidget(lab.map, lab.response, Qt::Vertical);
    for (Dock* dock : {lab.sweep, lab.sensitivity, lab.tune, lab.engines}) {
        window.tabifyDockWidget(lab.map, dock);
    }

    const TableDocks& tables = docks.tables;
    window.splitDockWidget(lab.trial, tables.items, Qt::Vertical);
    window.splitDockWidget(tables.items, tables.capacity, Qt::Vertical);
    window.splitDockWidget(tables.capacity, tables.balance, Qt::Horizontal);
    window.tabifyDockWidget(tables.items, tables.requests);

    const ShapeDocks& shapes = docks.shapes;
    window.splitDockWidget(docks.palette, shapes.gallery, Qt::Vertical);
    window.splitDockWidget(shapes.gallery, shapes.combine, Qt::Vertical);
    window.splitDockWidget(docks.viewport, shapes.designer, Qt::Vertical);
    window.tabifyDockWidget(shapes.gallery, shapes.family);
    window.tabifyDockWidget(shapes.combine, shapes.variety);
    window.tabifyDockWidget(shapes.designer, shapes.pairs);
    window.tabifyDockWidget(shapes.designer, shapes.breeding);

    const DungeonDocks& dungeon = docks.dungeon;
    window.splitDockWidget(docks.palette, dungeon.seeds, Qt::Vertical);
    window.splitDockWidget(dungeon.seeds, dungeon.survey, Qt::Vertical);
    window.splitDockWidget(docks.viewport, dungeon.map, Qt::Vertical);
    window.tabifyDockWidget(dungeon.seeds, dungeon.puzzles);
    for (Dock* dock : {dungeon.puzzle, dungeon.chasers, dungeon.powerUps}) {
        window.tabifyDockWidget(dungeon.map, dock);
    }
}

void showOnly(QMainWindow& window, const Docks& docks, const QList<Dock*>& shown)
{
    for (Dock* dock : docks.all()) {
        dock->setVisible(shown.contains(dock));
    }
    window.layout()->activate();
}

void layOutTuning(QMainWindow& window, const Docks& docks)
{
    showOnly(window, docks, {docks.viewport, docks.inspector, docks.graphs, docks.forceCurve});
    const int width = window.width() - inspectorWidth;
    const int curveWidth = width * 33 / 100;
    const int plotHeight = window.height() * 32 / 100;
    window.resizeDocks({docks.graphs, docks.forceCurve}, {width - curveWidth, curveWidth},
                       Qt::Horizontal);
    window.resizeDocks({docks.viewport, docks.inspector}, {width, inspectorWidth}, Qt::Horizontal);
    window.resizeDocks({docks.viewport, docks.graphs}, {window.height() - plotHeight, plotHeight},
                       Qt::Vertical);
}

void layOutLevel(QMainWindow& window, const Docks& docks)
{
    constexpr int paletteWidth = 262;
    constexpr int paletteHeight = 240;
    constexpr int problemsHeight = 132;
    const int height = window.height();
    showOnly(window, docks,
             {docks.palette, docks.outliner, docks.viewport, docks.inspector, docks.project,
              docks.reach, docks.problems});
    window.tabifyDockWidget(docks.outliner, docks.project);
    docks.outliner->raise();
    window.resizeDocks(
        {docks.palette, docks.viewport, docks.inspector},
        {paletteWidth, window.width() - paletteWidth - inspectorWidth, inspectorWidth},
        Qt::Horizontal);
    window.resizeDocks({docks.palette, docks.outliner},
                       {paletteHeight, height - paletteHeight - 90}, Qt::Vertical);
    window.resizeDocks({docks.viewport, docks.problems}, {height - problemsHeight, problemsHeight},
                       Qt::Vertical);
}

void layOutStage(QMainWindow& window, const Docks& docks)
{
    constexpr int paletteHeight = 385;
    layOutLevel(window, docks);
    docks.reach->hide();
    window.resizeDocks({docks.palette, docks.outliner},
                       {paletteHeight, window.height() - paletteHeight - 90}, Qt::Vertical);
}

void layOutReplay(QMainWindow& window, const Docks& docks)
{
    constexpr int timelineHeight = 95;
    const int plotHeight = window.height() * 29 / 100;
    showOnly(window, docks,
             {docks.viewport, docks.inspector, docks.project, docks.timeline, docks.graphs});
    window.resizeDocks({docks.viewport, docks.inspector},
                       {window.width() - inspectorWidth, inspectorWidth}, Qt::Horizontal);
    window.resizeDocks(
        {docks.viewport, docks.timeline, docks.graphs},
        {window.height() - timelineHeight - plotHeight - 90, timelineHeight, plotHeight},
        Qt::Vertical);
    window.resizeDocks({docks.inspector, docks.project},
                       {window.height() * 55 / 100, window.height() * 45 / 100}, Qt::Vertical);
}

void layOutLab(QMainWindow& window, const Docks& docks)
{
    const LabDocks& lab = docks.lab;
    showOnly(window, docks, lab.all() << docks.inspector);
    lab.map->raise();
    const int width = window.width() - inspectorWidth;
    const int sideWidth = width * 37 / 100;
    const int height = window.height() - 90;
    window.resizeDocks({lab.side, lab.map, docks.inspector},
                       {sideWidth, width - sideWidth, inspectorWidth}, Qt::Horizontal);
    window.resizeDocks({lab.side, lab.trial}, {height * 52 / 100, height * 48 / 100}, Qt::Vertical);
    window.resizeDocks({lab.map, lab.response}, {height * 70 / 100, height * 30 / 100},
                       Qt::Vertical);
}

void layOutTables(QMainWindow& window, const Docks& docks)
{
    constexpr int capacityWidth = 400;
    const TableDocks& tables = docks.tables;
    window.splitDockWidget(docks.viewport, docks.inspector, Qt::Vertical);
    window.tabifyDockWidget(tables.balance, docks.problems);
    showOnly(window, docks, tables.all() << docks.viewport << docks.inspector << docks.problems);
    tables.items->raise();
    tables.balance->raise();
    const int width = window.width() * 66 / 100;
    const int height = window.height() - 90;
    window.resizeDocks({tables.items, docks.viewport}, {width, window.width() - width},
                       Qt::Horizontal);
    window.resizeDocks({tables.capacity, tables.balance}, {capacityWidth, width - capacityWidth},
                       Qt::Horizontal);
    window.resizeDocks({tables.items, tables.capacity}, {height * 65 / 100, height * 35 / 100},
                       Qt::Vertical);
    window.resizeDocks({docks.viewport, docks.inspector}, {height * 55 / 100, height * 45 / 100},
                       Qt::Vertical);
}

void layOutShapes(QMainWindow& window, const Docks& docks)
{
    const ShapeDocks& shapes = docks.shapes;
    showOnly(window, docks, shapes.all() << docks.inspector);
    for (Dock* dock : {shapes.gallery, shapes.combine, shapes.designer}) {
        dock->raise();
    }
    const int width = window.width() - inspectorWidth;
    const int sideWidth = width * 43 / 100;
    const int height = window.height() - 90;
    window.resizeDocks({shapes.gallery, shapes.designer, docks.inspector},
                       {sideWidth, width - sideWidth, inspectorWidth}, Qt::Horizontal);
    window.resizeDocks({shapes.gallery, shapes.combine}, {height * 47 / 100, height * 53 / 100},
                       Qt::Vertical);
}

void layOutDungeon(QMainWindow& window, const Docks& docks)
{
    constexpr int seedsWidth = 330;
    const DungeonDocks& dungeon = docks.dungeon;
    window.tabifyDockWidget(dungeon.map, docks.viewport);
    showOnly(window, docks, dungeon.all() << docks.viewport << docks.inspector);
    dungeon.seeds->raise();
    dungeon.map->raise();

    const int height = window.height() - 90;
    window.resizeDocks({dungeon.seeds, dungeon.map, docks.inspector},
                       {seedsWidth, window.width() - seedsWidth - inspectorWidth, inspectorWidth},
                       Qt::Horizontal);
    window.resizeDocks({dungeon.seeds, dungeon.survey}, {height * 53 / 100, height * 47 / 100},
                       Qt::Vertical);
}

struct Workspace {
    const char* name;
    void (*layOut)(QMainWindow& window, const Docks& docks);
};

constexpr std::array workspaces = {
    Workspace{"Tuning", layOutTuning}, Workspace{"Level", layOutLevel},
    Workspace{"Replay", layOutReplay}, Workspace{"Lab", layOutLab},
    Workspace{"Tables", layOutTables}, Workspace{"Shapes", layOutShapes},
    Workspace{"Stage", layOutStage},   Workspace{"Dungeon", layOutDungeon}};

} // namespace

QStringList Workspaces::names()
{
    QStringList names;
    for (const Workspace& workspace : workspaces) {
        names.append(workspace.name);
    }
    return names;
}

Workspaces::Workspaces(QMainWindow& window, const Docks& docks)
    : m_window(window)
    , m_docks(docks)
    , m_actions(nullptr)
    , m_layouts(QSettings().value(layoutsSetting).toMap())
{
    for (const QString& name : names()) {
        const QKeySequence shortcut(QString("Ctrl+%1").arg(actions().size() + 1));
        QAction* action = makeAction(&m_actions, name.toLower(), name, shortcut);
        action->setCheckable(true);
        m_actions.addAction(action);
        connect(action, &QAction::triggered, this, [this, name] { show(name); });
    }
    arrange(window, docks);
}

void Workspaces::show(const QString& name)
{
    if (!m_current.isEmpty()) {
        m_layouts[m_current] = m_window.saveState(layoutVersion);
    }
    m_current = name;
    actions().at(names().indexOf(name))->setChecked(true);
    const QSize size = m_window.size();
    if (!m_window.restoreState(m_layouts.value(name).toByteArray(), layoutVersion)) {
        resetCurrent();
    }
    // For a moment the docks of both workspaces are on show, and may have stretched the window.
    m_window.layout()->activate();
    if (m_window.size() != size) {
        m_window.resize(size);
    }
    emit switched(name);
}

void Workspaces::resetCurrent()
{
    arrange(m_window, m_docks);
    workspaces.at(static_cast<std::size_t>(names().indexOf(m_current))).layOut(m_window, m_docks);
    // Moving the docks has passed the keyboard from one to another.
    m_window.setFocus();
}

void Workspaces::saveToSettings()
{
    m_layouts[m_current] = m_window.saveState(layoutVersion);
    QSettings settings;
    settings.setValue(layoutsSetting, m_layouts);
    settings.setValue(currentSetting, m_current);
}

QString Workspaces::lastUsed()
{
    const QString name = QSettings().value(currentSetting).toString();
    return names().contains(name) ? name : names().front();
}

} // namespace slimewright
