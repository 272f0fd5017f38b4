#include "widgets/outline/outline_panel.h"

#include "widgets/document/record_icons.h"
#include "widgets/outline/record_tree.h"

#include <QMenu>

namespace slimewright {

OutlinePanel::OutlinePanel(Document& document, PlaySession& session)
    : m_document(document)
    , m_session(session)
    , m_tree(new RecordTree(document))
{
    fillWith(m_tree);
    addAction(makeAddMenu());

    QAction* duplicate = addTool("duplicate", "Duplicate", QKeySequence("Ctrl+D"));
    connect(duplicate, &QAction::triggered, this, [this] {
        perform("Duplicate", duplicateRecord(m_document.project(), m_document.selection()));
    });
    connect(addTool("rename", "Rename", QKeySequence("F2")), &QAction::triggered, this, [this] {
        emit wantsToBeSeen();
        m_tree->renameSelection();
    });
    QAction* remove = addTool("delete", "Delete", QKeySequence::Delete);
    connect(remove, &QAction::triggered, this, [this] {
        perform("Delete", removeRecord(m_document.project(), m_document.selection()));
    });

    const auto enableActions = [this, duplicate, remove] {
        const bool isManifest = m_document.selection().kind == AssetKind::Manifest;
        duplicate->setEnabled(!isManifest);
        remove->setEnabled(!isManifest);
    };
    connect(&document, &Document::selectionChanged, this, enableActions);
    enableActions();

    m_tree->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_tree->addActions(actions());
    connect(m_tree, &QTreeWidget::itemDoubleClicked, this, [this](const QTreeWidgetItem* item) {
        playIfPlayable(m_tree->addressOf(item).value_or(Address{}));
    });
}

QAction* OutlinePanel::makeAddMenu()
{
    auto* menu = new QMenu("Add", this);
    menu->setIcon(themedIcon("add"));
    QList<QAction*> objectActions;
    for (const ObjectKind& kind : objectKinds()) {
        objectActions.append(menu->addAction(themedIcon(toQt(kind.key)), toQt(kind.label), this,
                                             [this, &kind] { addAheadOfSlime(kind); }));
    }
    menu->addSeparator();
    menu->addAction(themedIcon("level"), "Level", this,
                    [this] { m_document.perform("Add a level", addLevel(m_document.project())); });
    menu->addAction(themedIcon("slime"), "Slime", this,
                    [this] { m_document.perform("Add a slime", addSlime(m_document.project())); });

    connect(menu, &QMenu::aboutToShow, this, [this, objectActions] {
        for (QAction* action : objectActions) {
            action->setEnabled(!m_document.project().levels.empty());
        }
    });
    return menu->menuAction();
}

/// That is where the user is looking.
void OutlinePanel::addAheadOfSlime(const ObjectKind& kind)
{
    constexpr double ahead = 2.5; // m
    const Capsule& capsule = m_session.frame().capsule;
    LevelObject object = kind.description.defaults();
    object.position = glm::round((capsule.foot + capsule.heading * ahead) * 10.0) / 10.0;
    m_document.perform(
        "Add a " + toQt(kind.key),
        addObject(m_document.project(), m_document.current(AssetKind::Level), object));
}

void OutlinePanel::perform(const QString& verb, const Result<Edit>& edit)
{
    // A stray key must not act on a selection that is out of sight.
    if (!isVisible()) {
        emit wantsToBeSeen();
        return;
    }
    const QString title = toQt(titleAt(m_document.project(), m_document.selection()));
    if (edit) {
        m_document.perform(verb + " " + title, *edit);
    } else {
        showError(this, QString("Cannot %1 \"%2\".").arg(verb.toLower(), title), edit.error());
    }
}

void OutlinePanel::playIfPlayable(const Address& address)
{
    if (address.kind == AssetKind::Replay) {
        m_session.play({PlaySource::Kind::Replay, address.asset});
        window()->setFocus();
    } else if (address.kind == AssetKind::Level && address.object.empty()) {
        m_session.play({PlaySource::Kind::Level, address.asset});
        window()->setFocus();
    }
}

} // namespace slimewright
