#include "widgets/panels/outliner/outliner_panel.h"

#include "widgets/controls/basic/search_box.h"
#include "widgets/panels/outliner/object_tree.h"

#include <QVBoxLayout>

namespace slimewright {

OutlinerPanel::OutlinerPanel(Document& document, const LevelCommands& commands)
    : m_tree(new ObjectTree(document))
{
    auto* search = new SearchBox("Search the objects");
    search->setObjectName("objectSearch");
    connect(search, &QLineEdit::textChanged, m_tree, &ObjectTree::search);
    m_tree->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_tree->addActions(commands.editing() + commands.arranging());

    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(4, 6, 4, 0);
    column->addWidget(search);
    column->addWidget(m_tree);
    fillWith(page, "The level is empty. Drag something from the Palette into the viewport.");

    const auto refresh = [this, &document] {
        setEmpty(document.currentLevel() == nullptr || document.currentLevel()->objects.empty());
    };
    connect(&document, &Document::changed, this, refresh);
    connect(&document, &Document::selectionChanged, this, refresh);
    refresh();
}

void OutlinerPanel::renameSelection()
{
    emit wantsToBeSeen();
    m_tree->renameSelection();
}

} // namespace slimewright
