#include "widgets/workspaces/tables/tables_workspace.h"

#include "widgets/controls/basic/messages.h"
#include "widgets/panels/table/table_commands.h"
#include "widgets/panels/table/table_panel.h"
#include "widgets/workspaces/tables/balance_panel.h"

namespace slimewright {

TablesWorkspace::TablesWorkspace(Workbench& bench)
    : Workspace(bench)
    , m_items(makeDock(TableKind::Items))
    , m_requests(makeDock(TableKind::Requests))
    , m_capacity(makeDock(TableKind::Capacity))
    , m_balance(new Dock("Balance", new BalancePanel(bench.document), &bench.window))
{
    bench.tableCommands->addActions(m_balance->widget()->actions());
    connect(bench.tableCommands, &TableCommands::placingWanted, this,
            [&bench](const LevelObject& object) {
                bench.views->turnTo(false);
                bench.play.stopUnlessPaused();
                bench.docks.viewport->bringToFront();
                bench.tools.arm(object);
            });
}

Dock* TablesWorkspace::makeDock(TableKind kind) const
{
    return new Dock(sentenceOf(keyOf(kind)),
                    new TablePanel(m_bench.document, kind, *m_bench.tableCommands),
                    &m_bench.window);
}

QList<Dock*> TablesWorkspace::docks() const
{
    return {m_items, m_requests, m_capacity, m_balance};
}

void TablesWorkspace::placeDocks()
{
    QMainWindow& window = m_bench.window;
    window.splitDockWidget(m_bench.docks.palette, m_items, Qt::Vertical);
    window.splitDockWidget(m_items, m_capacity, Qt::Vertical);
    window.splitDockWidget(m_capacity, m_balance, Qt::Horizontal);
    window.tabifyDockWidget(m_items, m_requests);
}

void TablesWorkspace::layOut()
{
    constexpr int capacityWidth = 400;
    const SharedDocks& shared = m_bench.docks;
    QMainWindow& window = m_bench.window;
    const int width = window.width() * 66 / 100;
    const int height = dockHeight();

    window.splitDockWidget(shared.viewport, shared.inspector, Qt::Vertical);
    window.tabifyDockWidget(m_balance, shared.problems);
    showDocks(docks() << shared.viewport << shared.inspector << shared.problems);
    m_items->raise();
    m_balance->raise();
    setWidths({m_items, shared.viewport}, {width, window.width() - width});
    setWidths({m_capacity, m_balance}, {capacityWidth, width - capacityWidth});
    setHeights({m_items, m_capacity}, {height * 65 / 100, height * 35 / 100});
    setHeights({shared.viewport, shared.inspector}, {height * 55 / 100, height * 45 / 100});
}

QMenu* TablesWorkspace::menu() const
{
    return m_bench.tableCommands;
}

bool TablesWorkspace::isHomeOf(const Address& address) const
{
    return address.kind == AssetKind::Table && !isOfDungeons(address);
}

void TablesWorkspace::enter()
{
    m_bench.turnTo(PlayMode::Level);
    nameSwarmInPlay();
    m_bench.play.stop();
    if (isSelectionForeign()) {
        m_bench.document.select(addressOf(TableKind::Items));
    }
}

} // namespace slimewright
