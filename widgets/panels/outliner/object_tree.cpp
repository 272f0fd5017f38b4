#include "widgets/panels/outliner/object_tree.h"

#include "widgets/controls/basic/messages.h"
#include "widgets/controls/theme/icons.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <unordered_set>

namespace slimewright {
namespace {

constexpr int rowRole = Qt::UserRole;
constexpr int kindRole = Qt::UserRole + 1;

/// Thousands of rows share a few icons.
const QIcon& sharedIcon(const std::string& name, bool isFaint)
{
    static std::map<std::pair<std::string, bool>, QIcon> icons;
    const auto [icon, isNew] = icons.try_emplace({name, isFaint});
    if (isNew) {
        icon->second = themedIcon(toQt(name), isFaint ? &ThemeColours::faint : &ThemeColours::text);
    }
    return icon->second;
}

bool isWithin(const QTreeWidgetItem* item, const QTreeWidgetItem* holder)
{
    while (item != nullptr && item != holder) {
        item = item->parent();
    }
    return item != nullptr;
}

} // namespace

ObjectTree::ObjectTree(Document& document)
    : m_document(document)
{
    setColumnCount(3);
    setHeaderHidden(true);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(10);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    setColumnWidth(hiddenColumn, 24);
    setColumnWidth(lockedColumn, 24);
    setIndentation(14);
    setUniformRowHeights(true);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(NoEditTriggers);
    setAccessibleName("Outliner");

    connect(&document, &Document::changed, this, &ObjectTree::followEdits);
    connect(&document, &Document::selectionChanged, this, [this] {
        followLevel();
        followSelection();
    });
    connect(this, &QTreeWidget::itemSelectionChanged, this, &ObjectTree::takeSelection);
    connect(this, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        if (!m_isFollowing) {
            const QString name = item->text(0).trimmed();
            m_document.edit("Rename to " + name,
                            {SetField{addressOf(*item), "name", name.toStdString()}});
        }
    });
    followLevel();
}

void ObjectTree::renameSelection()
{
    setFocus();
    editItem(currentItem());
}

void ObjectTree::search(const QString& text)
{
    m_search = text.trimmed();
    std::unordered_set<const QTreeWidgetItem*> shown;
    for (const Row& row : m_rows) {
        const QString words = row.item->text(0) + " " + row.item->data(0, kindRole).toString();
        const bool matches = words.contains(m_search, Qt::CaseInsensitive);
        for (const QTreeWidgetItem* item = row.item; matches && item != nullptr;
             item = item->parent()) {
            shown.insert(item);
        }
    }
    for (const Row& row : m_rows) {
        if (row.item->isHidden() == shown.contains(row.item)) {
            row.item->setHidden(!shown.contains(row.item));
        }
    }
    if (!m_search.isEmpty()) {
        expandAll();
    }
}

void ObjectTree::mousePressEvent(QMouseEvent* event)
{
    const QTreeWidgetItem* item = itemAt(event->pos());
    const int column = columnAt(event->pos().x());
    if (item == nullptr || column < hiddenColumn || event->button() != Qt::LeftButton) {
        QTreeWidget::mousePressEvent(event);
        return;
    }
    const Row& row = m_rows.at(item->data(0, rowRole).toULongLong());
    if (column == hiddenColumn) {
        m_document.edit(row.isHidden ? "Show" : "Hide",
                        {SetField{addressOf(*item), "hidden", !row.isHidden}});
    } else {
        m_document.edit(row.isLocked ? "Unlock" : "Lock",
                        {SetField{addressOf(*item), "locked", !row.isLocked}});
    }
}

/// Most edits, such as each step of a drag, change nothing here.
void ObjectTree::followEdits(const std::vector<Address>& addresses)
{
    const Level* level = m_document.currentLevel();
    const auto isAsShown = [&](const Address& address) {
        const std::size_t index = level->indexOf(address.object).value_or(m_rows.size());
        if (index >= m_rows.size()) {
            return false;
        }
        const Row& row = m_rows[index];
        const LevelObject& object = level->objects[index];
        return std::tie(row.id, row.parent, row.name, row.isHidden, row.isLocked) ==
               std::tie(object.id, object.parent, object.name, object.isHidden, object.isLocked);
    };
    if (level == nullptr || level->objects.size() != m_rows.size() ||
        !std::ranges::all_of(addresses, isAsShown)) {
        followLevel();
    }
}

void ObjectTree::followLevel()
{
    const QScopedValueRollback isFollowing(m_isFollowing, true);
    const Level* level = m_document.currentLevel();
    const auto objects =
        level != nullptr ? std::span(level->objects) : std::span<const LevelObject>();
    const auto isInPlace = [](const Row& row, const LevelObject& object) {
        return row.id == object.id && row.parent == object.parent;
    };
    if (!std::ranges::equal(m_rows, objects, isInPlace)) {
        rebuild(objects);
    }
    for (std::size_t index = 0; index < objects.size(); ++index) {
        Row& row = m_rows[index];
        const LevelObject& object = objects[index];
        if (row.name != object.name || row.isHidden != object.isHidden ||
            row.isLocked != object.isLocked) {
            show(row, object);
        }
    }
}

void ObjectTree::rebuild(std::span<const LevelObject> objects)
{
    Ids unfolded;
    for (const Row& row : m_rows) {
        if (row.item->childCount() > 0 && row.item->isExpanded()) {
            unfolded.insert(row.id);
        }
    }
    const int scrolled = verticalScrollBar()->value();
    clear();
    m_rows.clear();

    std::unordered_map<std::string, QTreeWidgetItem*> items;
    for (const LevelObject& object : objects) {
        auto* item = new QTreeWidgetItem;
        item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable);
        item->setData(0, rowRole, static_cast<qulonglong>(m_rows.size()));
        item->setData(0, kindRole, toQt(kindOf(object).label));
        item->setIcon(0, sharedIcon(kindOf(object).key, false));
        item->setToolTip(hiddenColumn, QStringLiteral("Hide or show (H)"));
        item->setToolTip(lockedColumn, QStringLiteral("Lock or unlock (L)"));
        show(m_rows.emplace_back(Row{.id = object.id, .parent = object.parent, .item = item}),
             object);
        items[object.id] = item;
    }
    QList<QTreeWidgetItem*> outermost;
    for (const Row& row : m_rows) {
        const auto parent = items.find(row.parent);
        if (parent == items.end() || isWithin(parent->second, row.item)) {
            outermost.append(row.item);
        } else {
            parent->second->addChild(row.item);
        }
    }
    addTopLevelItems(outermost);
    for (const std::string& id : unfolded) {
        if (items.contains(id)) {
            items.at(id)->setExpanded(true);
        }
    }
    if (!m_search.isEmpty()) {
        search(m_search);
    }
    verticalScrollBar()->setValue(scrolled);
    followSelection();
}

void ObjectTree::followSelection()
{
    if (m_isTaking) {
        return;
    }
    const QScopedValueRollback isFollowing(m_isFollowing, true);
    // Neighbours make one range, since Qt's selections are slow with thousands.
    QItemSelection selection;
    for (const Row& row : m_rows) {
        if (!m_document.selectedObjects().contains(row.id)) {
            continue;
        }
        const QModelIndex index = indexFromItem(row.item);
        if (!selection.isEmpty() &&
            selection.back().bottomRight() == index.siblingAtRow(index.row() - 1)) {
            selection.back() = {selection.back().topLeft(), index};
        } else {
            selection.append({index, index});
        }
        if (row.id == m_document.selection().object) {
            selectionModel()->setCurrentIndex(index, QItemSelectionModel::NoUpdate);
            scrollTo(index);
        }
    }
    selectionModel()->select(selection,
                             QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void ObjectTree::takeSelection()
{
    if (m_isFollowing) {
        return;
    }
    const QScopedValueRollback isTaking(m_isTaking, true);
    Ids ids;
    for (const QTreeWidgetItem* item : selectedItems()) {
        ids.insert(addressOf(*item).object);
    }
    m_document.selectObjects(ids);
}

void ObjectTree::show(Row& row, const LevelObject& object)
{
    row.name = object.name;
    row.isHidden = object.isHidden;
    row.isLocked = object.isLocked;
    row.item->setText(0, toQt(object.name));
    row.item->setIcon(hiddenColumn,
                      sharedIcon(object.isHidden ? "hidden" : "preview", !object.isHidden));
    row.item->setIcon(lockedColumn,
                      sharedIcon(object.isLocked ? "locked" : "unlocked", !object.isLocked));
}

Address ObjectTree::addressOf(const QTreeWidgetItem& item) const
{
    return {AssetKind::Level, m_document.current(AssetKind::Level),
            m_rows.at(item.data(0, rowRole).toULongLong()).id};
}

} // namespace slimewright
