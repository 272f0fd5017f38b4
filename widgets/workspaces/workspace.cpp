#include "widgets/workspaces/workspace.h"

#include "widgets/panels/outliner/project_panel.h"

#include <QLayout>

namespace slimewright {

void Workspace::setCurrent(bool isCurrent)
{
    m_isCurrent = isCurrent;
    if (isCurrent) {
        enter();
    } else {
        leave();
    }
}

void Workspace::renameSelection()
{
    m_bench.project->renameSelection();
}

void Workspace::showDocks(const QList<Dock*>& shown) const
{
    for (Dock* dock : shown) {
        dock->show();
    }
    m_bench.window.layout()->activate();
}

void Workspace::setWidths(const QList<QDockWidget*>& row, const QList<int>& widths) const
{
    m_bench.window.resizeDocks(row, widths, Qt::Horizontal);
}

void Workspace::setHeights(const QList<QDockWidget*>& column, const QList<int>& heights) const
{
    m_bench.window.resizeDocks(column, heights, Qt::Vertical);
}

int Workspace::dockHeight() const
{
    constexpr int barsHeight = 90;
    return m_bench.window.height() - barsHeight;
}

bool Workspace::isInUse() const
{
    return m_isCurrent || !std::ranges::all_of(docks(), &QWidget::isHidden);
}

void Workspace::leaveDungeon()
{
    m_bench.play.wantDungeon(false);
    m_bench.turnTo(m_bench.play.mode());
}

void Workspace::nameSwarmInPlay()
{
    Document& document = m_bench.document;
    if (m_bench.play.mode() == PlayMode::Level && document.currentSwarm() != nullptr) {
        document.makeCurrent(AssetKind::Slime, document.currentSwarmKey());
    }
}

bool Workspace::isSelectionForeign() const
{
    const Address& selection = m_bench.document.selection();
    return selection.kind == AssetKind::Slime || selection.kind == AssetKind::Shape ||
           isOfDungeons(selection);
}

bool isOfDungeons(const Address& address)
{
    const bool isOwnTable =
        address.kind == AssetKind::Table &&
        (address.asset == keyOf(TableKind::Chasers) || address.asset == keyOf(TableKind::PowerUps));
    return isOwnTable || address.kind == AssetKind::Dungeon || address.kind == AssetKind::Puzzle;
}

} // namespace slimewright
