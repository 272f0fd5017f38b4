#include "widgets/workspaces/shapes/shapes_workspace.h"

#include "widgets/workspaces/shapes/breeding_panel.h"
#include "widgets/workspaces/shapes/combine_panel.h"
#include "widgets/workspaces/shapes/designer_panel.h"
#include "widgets/workspaces/shapes/family_panel.h"
#include "widgets/workspaces/shapes/gallery_panel.h"
#include "widgets/workspaces/shapes/pairs_panel.h"
#include "widgets/workspaces/shapes/shape_files.h"

namespace slimewright {

ShapesWorkspace::ShapesWorkspace(Workbench& bench)
    : Workspace(bench)
    , m_commands(new ShapeCommands(m_studio, &bench.window))
    , m_galleryPanel(new GalleryPanel(m_studio, *m_commands))
    , m_gallery(new Dock("Gallery", m_galleryPanel, &bench.window))
    , m_designer(new Dock("Designer", new DesignerPanel(m_studio, *m_commands), &bench.window))
    , m_combine(new Dock("Combine", new CombinePanel(m_studio, *m_commands), &bench.window))
    , m_pairs(new Dock("Pairs", new PairsPanel(m_studio, *m_commands), &bench.window))
    , m_breeding(new Dock("Breeding", new BreedingPanel(m_run), &bench.window))
    , m_family(new Dock("Family", new FamilyPanel(m_run, *m_commands), &bench.window))
    , m_variety(new Dock("Variety", new VarietyPanel(m_run), &bench.window))
{
    m_commands->addActions(m_variety->widget()->actions());
    raiseTogether(m_designer, {m_gallery, m_combine});
    raiseTogether(m_pairs, {m_gallery, m_combine});
    raiseTogether(m_breeding, {m_family, m_variety});
    for (const Dock* dock : docks()) {
        connect(dock, &QDockWidget::visibilityChanged, this,
                [this] { m_commands->setOnShow(isInUse()); });
        if (!dock->widget()->acceptDrops()) {
            acceptShapeDrops(*dock->widget(), m_studio);
        }
    }

    connect(m_commands, &ShapeCommands::labWanted, this, &ShapesWorkspace::labWanted);
    connect(m_commands, &ShapeCommands::webExportWanted, this, &ShapesWorkspace::webExportWanted);
    connect(m_commands, &ShapeCommands::done, this, &Workspace::done);
    connect(&m_studio, &ShapeStudio::designerWanted, this, [this] {
        if (hasSelection()) {
            emit wanted();
        }
        m_designer->bringToFront();
    });
    connect(
        &bench.document, &Document::replaced, this,
        [this] {
            if (isCurrent()) {
                selectShape();
            }
        },
        Qt::QueuedConnection);
}

QList<Dock*> ShapesWorkspace::docks() const
{
    return {m_gallery, m_designer, m_combine, m_pairs, m_breeding, m_family, m_variety};
}

void ShapesWorkspace::placeDocks()
{
    QMainWindow& window = m_bench.window;
    window.splitDockWidget(m_bench.docks.palette, m_gallery, Qt::Vertical);
    window.splitDockWidget(m_gallery, m_combine, Qt::Vertical);
    window.splitDockWidget(m_bench.docks.viewport, m_designer, Qt::Vertical);
    window.tabifyDockWidget(m_gallery, m_family);
    window.tabifyDockWidget(m_combine, m_variety);
    window.tabifyDockWidget(m_designer, m_pairs);
    window.tabifyDockWidget(m_designer, m_breeding);
}

void ShapesWorkspace::layOut()
{
    const int width = m_bench.window.width() - inspectorWidth;
    const int sideWidth = width * 43 / 100;
    const int height = dockHeight();

    showDocks(docks() << m_bench.docks.inspector);
    for (Dock* dock : {m_gallery, m_combine, m_designer}) {
        dock->raise();
    }
    setWidths({m_gallery, m_designer, m_bench.docks.inspector},
              {sideWidth, width - sideWidth, inspectorWidth});
    setHeights({m_gallery, m_combine}, {height * 47 / 100, height * 53 / 100});
}

void ShapesWorkspace::duplicateSelection()
{
    if (hasSelection()) {
        m_commands->duplicate();
    }
}

void ShapesWorkspace::removeSelection()
{
    if (hasSelection()) {
        m_commands->remove();
    }
}

void ShapesWorkspace::renameSelection()
{
    if (hasSelection()) {
        m_galleryPanel->renameCurrent();
    } else {
        Workspace::renameSelection();
    }
}

bool ShapesWorkspace::isHomeOf(const Address& address) const
{
    return address.kind == AssetKind::Shape;
}

void ShapesWorkspace::enter()
{
    m_commands->setOnShow(true);
    leaveDungeon();
    m_bench.play.stop();
    selectShape();
}

void ShapesWorkspace::leave()
{
    m_commands->setOnShow(isInUse());
}

bool ShapesWorkspace::hasSelection() const
{
    return isHomeOf(m_bench.document.selection());
}

/// Selects the shape in the designer, so that the Inspector shows it.
void ShapesWorkspace::selectShape()
{
    m_studio.document().select(
        m_studio.design() != nullptr ? Address{AssetKind::Shape, m_studio.key()} : Address{});
}

/// The docks at the side turn to the tabs that go with the one in the middle.
void ShapesWorkspace::raiseTogether(Dock* leader, const QList<Dock*>& followers)
{
    connect(
        leader, &QDockWidget::visibilityChanged, this,
        [this, leader, followers] {
            // As a layout is restored, each tab is seen for a moment.
            const bool isSeen = qobject_cast<Panel*>(leader->widget())->isSeen();
            for (Dock* follower : followers) {
                if (isSeen && !m_bench.window.tabifiedDockWidgets(follower).contains(leader)) {
                    follower->raise();
                }
            }
        },
        Qt::QueuedConnection);
}

} // namespace slimewright
