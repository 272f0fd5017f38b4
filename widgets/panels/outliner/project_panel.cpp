#include "widgets/panels/outliner/project_panel.h"

#include "model/edit/dungeon_edits.h"
#include "model/edit/shape_edits.h"
#include "model/edit/stage_edits.h"
#include "model/project/slimes/body_traits.h"
#include "widgets/editing/document/record_icons.h"
#include "widgets/panels/outliner/asset_tree.h"

#include <QMenu>

namespace slimewright {

ProjectPanel::ProjectPanel(Document& document, PlayController& play, const LevelCommands& commands)
    : m_document(document)
    , m_play(play)
    , m_tree(new AssetTree(document))
{
    fillWith(m_tree);
    addAction(makeAddMenu());

    m_tree->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_tree->addActions(actions() + commands.editing().mid(3, 2));
    connect(m_tree, &QTreeWidget::itemDoubleClicked, this, [this](const QTreeWidgetItem* item) {
        playIfPlayable(m_tree->addressOf(item).value_or(Address{}));
    });
}

QAction* ProjectPanel::makeAddMenu()
{
    auto* menu = new QMenu("Add", this);
    menu->setIcon(themedIcon("add"));
    menu->addAction(themedIcon("level"), "Level", this,
                    [this] { m_document.perform("Add a level", addLevel(m_document.project())); });
    menu->addAction(themedIcon("stage"), "Stage", this,
                    [this] { m_document.perform("Add a stage", addStage(m_document.project())); });
    menu->addAction(themedIcon("dungeon"), "Dungeon", this, [this] {
        m_document.perform("Add a dungeon", addDungeon(m_document.project()));
        m_document.reveal(m_document.selection());
    });
    for (const Body body : allBodies) {
        menu->addAction(themedIcon(toQt(traitsOf(body).icon)), sentenceOf(keyOf(body)) + " Slime",
                        this, [this, body] {
                            m_document.perform("Add a slime", addSlime(m_document.project(), body));
                        });
    }
    return menu->menuAction();
}

void ProjectPanel::duplicateSelection()
{
    perform("Duplicate", duplicateAsset(m_document.project(), m_document.selection()));
}

void ProjectPanel::removeSelection()
{
    const Address& doomed = m_document.selection();
    perform("Delete", doomed.kind == AssetKind::Shape
                          ? removeShape(m_document.project(), doomed.asset)
                          : removeAsset(m_document.project(), doomed));
}

bool ProjectPanel::hasKeys() const
{
    return m_tree->hasFocus();
}

void ProjectPanel::renameSelection()
{
    emit wantsToBeSeen();
    m_tree->renameSelection();
}

void ProjectPanel::perform(const QString& verb, const Result<Edit>& edit)
{
    if (!hasKeys() && m_document.selection().kind == AssetKind::Level) {
        return;
    }
    // A room or a door is not its dungeon.
    if (m_document.selection().kind == AssetKind::Dungeon &&
        !m_document.selection().object.empty()) {
        return;
    }
    // What a key does to an asset must not happen out of sight.
    emit wantsToBeSeen();

    const QString title = toQt(titleAt(m_document.project(), m_document.selection()));
    if (edit) {
        m_document.perform(verb + " " + title, *edit);
    } else {
        showError(this, QString("Cannot %1 \"%2\".").arg(verb.toLower(), title), edit.error());
    }
}

void ProjectPanel::playIfPlayable(const Address& address)
{
    if (address.kind == AssetKind::Replay) {
        m_play.play({PlaySource::Kind::Replay, address.asset});
        window()->setFocus();
    } else if (address.kind == AssetKind::Table || address.kind == AssetKind::Shape ||
               address.kind == AssetKind::Dungeon || address.kind == AssetKind::Puzzle) {
        m_document.reveal(address);
    } else if (address.kind == AssetKind::Level) {
        m_play.play({PlaySource::Kind::Level, address.asset});
        window()->setFocus();
    }
}

} // namespace slimewright
