#include "widgets/workspaces/level/reach_panel.h"

#include "model/edit/record_edits.h"
#include "widgets/editing/document/record_icons.h"

#include <QHeaderView>
#include <QLabel>
#include <QScrollBar>
#include <QTextDocument>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace slimewright {
namespace {

QIcon iconOf(reach::Verdict verdict)
{
    if (verdict == reach::Verdict::Reachable) {
        return themedIcon("ok", &ThemeColours::accent);
    }
    return slimewright::iconOf(verdict == reach::Verdict::Unreachable ? Severity::Error
                                                                      : Severity::Warning);
}

/// A long list in which all is well would only push the others out of sight.
bool isWorthOpening(const ReachRow& group)
{
    constexpr std::size_t shortList = 8;
    return group.children.size() <= shortList ||
           group.verdict.value_or(reach::Verdict::Reachable) != reach::Verdict::Reachable;
}

} // namespace

ReachPanel::ReachPanel(Document& document, const ReachWatcher& watcher, PlayController& play)
    : m_document(document)
    , m_watcher(watcher)
    , m_play(play)
    , m_tree(new QTreeWidget)
    , m_details(makeLabel({}))
    , m_watch(addTool("play", "Watch"))
    , m_keep(addTool("replay", "Keep"))
{
    m_watch->setToolTip("Watch the bot play this route");
    m_keep->setToolTip("Keep this proof in the project, as a replay");
    m_watch->setPriority(QAction::HighPriority);
    m_keep->setPriority(QAction::HighPriority);

    m_tree->setAccessibleName("Reach");
    m_tree->setColumnCount(2);
    m_tree->setHeaderHidden(true);
    m_tree->setIndentation(12);
    m_tree->setUniformRowHeights(true);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_tree->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_tree->header()->setResizeContentsPrecision(50);
    m_details->setObjectName("reachDetails");
    m_details->setWordWrap(true);
    m_details->setMargin(6);
    m_details->setAlignment(Qt::AlignTop);
    m_details->setMinimumHeight(4 * fontMetrics().lineSpacing() + 2 * m_details->margin());

    auto* contents = new QWidget;
    auto* column = new QVBoxLayout(contents);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(6);
    column->addWidget(m_tree, 1);
    column->addWidget(m_details);
    fillWith(contents, "Give a 3D level an item or a requester, and a bot finds out whether the "
                       "slime can get there.");

    connect(m_watch, &QAction::triggered, this, &ReachPanel::watch);
    connect(m_keep, &QAction::triggered, this, &ReachPanel::keep);
    connect(m_tree, &QTreeWidget::currentItemChanged, this, &ReachPanel::choose);
    connect(m_tree, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
        if (item->childCount() == 0) {
            m_watch->trigger();
        }
    });
    connect(m_tree, &QTreeWidget::itemExpanded, this, [this](const QTreeWidgetItem* item) {
        m_isExpanded[m_rowsOfItems.value(item)->id] = true;
    });
    connect(m_tree, &QTreeWidget::itemCollapsed, this, [this](const QTreeWidgetItem* item) {
        m_isExpanded[m_rowsOfItems.value(item)->id] = false;
    });
    connect(&watcher, &ReachWatcher::changed, this, &ReachPanel::refresh);
    connect(this, &Panel::seenChanged, this, &ReachPanel::refresh);
    connect(&document, &Document::selectionChanged, this, &ReachPanel::followSelection);
    showDetails();
}

void ReachPanel::refresh()
{
    const QSignalBlocker blocker(m_tree);
    const QString current = currentRow() != nullptr ? currentRow()->id : QString();
    const int scrolled = m_tree->verticalScrollBar()->value();
    m_tree->clear();
    m_rowsOfItems.clear();
    // Out of sight it lists nothing, so the menu has no stale proof to act on.
    const reach::LevelReach* found = isSeen() ? m_watcher.current() : nullptr;
    m_rows = found != nullptr ? rowsOf(*found, m_document.current(AssetKind::Level))
                              : std::vector<ReachRow>();
    for (const ReachRow& row : m_rows) {
        add(*m_tree->invisibleRootItem(), row);
    }
    for (QTreeWidgetItemIterator item(m_tree); *item != nullptr; ++item) {
        if (m_rowsOfItems.value(*item)->id == current) {
            m_tree->setCurrentItem(*item);
        }
    }
    m_tree->doItemsLayout();
    m_tree->verticalScrollBar()->setValue(scrolled);
    setEmpty(m_rows.empty() && m_watcher.isCurrentFresh());
    followSelection();
}

void ReachPanel::add(QTreeWidgetItem& parent, const ReachRow& row)
{
    auto* item = new QTreeWidgetItem(&parent, {row.name, row.brief});
    m_rowsOfItems.insert(item, &row);
    if (row.verdict) {
        item->setIcon(0, iconOf(*row.verdict));
    }
    item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    item->setToolTip(0,
                     Qt::convertFromPlainText(row.name + "\n" + row.details, Qt::WhiteSpaceNormal));
    const bool isGroup = &parent == m_tree->invisibleRootItem();
    if (isGroup) {
        QFont bold = m_tree->font();
        bold.setWeight(QFont::DemiBold);
        item->setFont(0, bold);
    }
    for (const ReachRow& child : row.children) {
        add(*item, child);
    }
    item->setExpanded(m_isExpanded.value(row.id, isGroup && isWorthOpening(row)));
}

void ReachPanel::followSelection()
{
    const Address& selection = m_document.selection();
    if (isSeen() && (currentRow() == nullptr || currentRow()->address != selection)) {
        const QSignalBlocker blocker(m_tree);
        QTreeWidgetItemIterator item(m_tree);
        while (*item != nullptr && m_rowsOfItems.value(*item)->address != selection) {
            ++item;
        }
        // A heading stands for no record, and so may stay.
        if (*item != nullptr || (currentRow() != nullptr && currentRow()->address)) {
            m_tree->setCurrentItem(*item);
        }
    }
    showDetails();
}

void ReachPanel::choose()
{
    showDetails();
    const std::optional<Address> address =
        currentRow() != nullptr ? currentRow()->address : std::nullopt;
    const Project& project = m_document.project();
    // The list may be a moment behind a deletion.
    if (address &&
        (findObject(project, *address) != nullptr || findRow(project, *address) != nullptr)) {
        m_document.select(*address);
        emit framingWanted();
    }
}

void ReachPanel::showDetails()
{
    const ReachRow* row = currentRow();
    const bool isFresh = m_watcher.isCurrentFresh();
    m_watch->setEnabled(isFresh && row != nullptr && row->proof);
    m_keep->setEnabled(m_watch->isEnabled());
    if (isFresh && row != nullptr) {
        m_details->setText(row->details);
    } else {
        m_details->setText(isFresh ? "Choose a goal or a request to see its route." : "Updating…");
    }
    setStyleProperty(*m_details, "role", isFresh && row != nullptr ? "" : "muted");
}

void ReachPanel::watch()
{
    const ReachRow& row = *currentRow();
    const PlaySource proof{.kind = PlaySource::Kind::Replay,
                           .key = "Proof of " + row.name.toStdString(),
                           .unstored = std::make_shared<const Replay>(replayOf(*row.proof))};
    // The selection's route is drawn, and would be taken for that of this proof.
    if (!row.address) {
        m_document.select({AssetKind::Level, m_document.current(AssetKind::Level)});
    }
    m_play.play(proof);
}

void ReachPanel::keep()
{
    const Replay replay = replayOf(*currentRow()->proof);
    const std::string key = reach::replayKeyFor(replay.level, currentRow()->name.toStdString());
    const Edit edit = addAsset(m_document.project(), {AssetKind::Replay, key}, replay);
    m_document.edit("Keep a proof", edit.changes);
    emit done(QString("Stored as the replay \"%1\".").arg(toQt(edit.result.asset)));
}

const ReachRow* ReachPanel::currentRow() const
{
    return m_rowsOfItems.value(m_tree->currentItem());
}

Replay ReachPanel::replayOf(const reach::Proof& proof) const
{
    return reach::replayOf(proof, m_document.current(AssetKind::Level),
                           m_document.currentSwarmKey(), *m_document.currentSwarm());
}

} // namespace slimewright
