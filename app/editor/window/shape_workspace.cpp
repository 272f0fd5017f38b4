#include "app/editor/window/shape_workspace.h"

#include "app/editor/window/dock.h"
#include "widgets/workspaces/shapes/breeding_panel.h"
#include "widgets/workspaces/shapes/combine_panel.h"
#include "widgets/workspaces/shapes/designer_panel.h"
#include "widgets/workspaces/shapes/family_panel.h"
#include "widgets/workspaces/shapes/gallery_panel.h"
#include "widgets/workspaces/shapes/pairs_panel.h"
#include "widgets/workspaces/shapes/shape_files.h"

namespace slimewright {

ShapeWorkspace::ShapeWorkspace(Document& document, QMainWindow& window)
    : m_window(window)
    , m_studio(document)
    , m_run(m_studio)
    , m_commands(new ShapeCommands(m_studio, &window))
    , m_gallery(new GalleryPanel(m_studio, *m_commands))
    , m_docks{.gallery = new Dock("Gallery", m_gallery, &window),
              .designer = new Dock("Designer", new DesignerPanel(m_studio, *m_commands), &window),
              .combine = new Dock("Combine", new CombinePanel(m_studio, *m_commands), &window),
              .pairs = new Dock("Pairs", new PairsPanel(m_studio, *m_commands), &window),
              .breeding = new Dock("Breeding", new BreedingPanel(m_run), &window),
              .family = new Dock("Family", new FamilyPanel(m_run, *m_commands), &window),
              .variety = new Dock("Variety", new VarietyPanel(m_run), &window)}
{
    m_commands->addActions(m_docks.variety->widget()->actions());
    raiseTogether(m_docks.designer, {m_docks.gallery, m_docks.combine});
    raiseTogether(m_docks.pairs, {m_docks.gallery, m_docks.combine});
    raiseTogether(m_docks.breeding, {m_docks.family, m_docks.variety});
    for (const Dock* dock : m_docks.all()) {
        connect(dock, &QDockWidget::visibilityChanged, this,
                [this] { m_commands->setOnShow(isOnShow()); });
        if (!dock->widget()->acceptDrops()) {
            acceptShapeDrops(*dock->widget(), m_studio);
        }
    }

    connect(
        &document, &Document::replaced, this,
        [this] {
            if (isOnShow()) {
                selectShape();
            }
        },
        Qt::QueuedConnection);
}

bool ShapeWorkspace::isOnShow() const
{
    return !std::ranges::all_of(m_docks.all(), &QWidget::isHidden);
}

bool ShapeWorkspace::hasSelection() const
{
    return isOnShow() && m_studio.document().selection().kind == AssetKind::Shape;
}

void ShapeWorkspace::selectShape()
{
    m_studio.document().select(
        m_studio.design() != nullptr ? Address{AssetKind::Shape, m_studio.key()} : Address{});
}

/// The docks at the side turn to the tabs that go with the one in the middle.
void ShapeWorkspace::raiseTogether(Dock* leader, const QList<Dock*>& followers)
{
    connect(
        leader, &QDockWidget::visibilityChanged, this,
        [this, leader, followers] {
            // As a layout is restored, each tab is seen for a moment.
            const bool isSeen = qobject_cast<Panel*>(leader->widget())->isSeen();
            for (Dock* follower : followers) {
                if (isSeen && !m_window.tabifiedDockWidgets(follower).contains(leader)) {
                    follower->raise();
                }
            }
        },
        Qt::QueuedConnection);
}

} // namespace slimewright
