#include "widgets/outline/record_tree.h"

#include "widgets/document/record_icons.h"

namespace slimewright {
namespace {

QTreeWidgetItem* addHeading(QTreeWidget* tree, AssetKind kind)
{
    const QString folder = toQt(folderOf(kind));
    auto* heading = new QTreeWidgetItem(tree, {folder.left(1).toUpper() + folder.mid(1)});
    heading->setFlags(Qt::ItemIsEnabled);
    QFont font = tree->font();
    font.setWeight(QFont::DemiBold);
    heading->setFont(0, font);
    heading->setExpanded(true);
    return heading;
}

} // namespace

RecordTree::RecordTree(Document& document)
    : m_document(document)
{
    setHeaderHidden(true);
    setIndentation(14);
    setUniformRowHeights(true);
    setEditTriggers(NoEditTriggers);
    setExpandsOnDoubleClick(false);
    setAccessibleName("Project");

    connect(&document, &Document::replaced, this, &RecordTree::rebuild);
    connect(&document, &Document::changed, this, &RecordTree::followEdits);
    connect(&document, &Document::selectionChanged, this, &RecordTree::followSelection);
    connect(this, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (const std::optional<Address> address = addressOf(item)) {
            m_document.select(*address);
        }
    });
    connect(this, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        if (const std::optional<Address> address = addressOf(item)) {
            // The item is still in use, and a rename may replace it.
            QTimer::singleShot(0, this,
                               [this, address, name = item->text(0)] { rename(*address, name); });
        }
    });
    rebuild();
}

void RecordTree::renameSelection()
{
    followSelection();
    setFocus();
    editItem(currentItem());
}

std::optional<Address> RecordTree::addressOf(const QTreeWidgetItem* item) const
{
    const auto found = m_addresses.find(item);
    return found == m_addresses.end() ? std::nullopt : std::optional(found->second);
}

void RecordTree::rebuild()
{
    const QSignalBlocker blocker(this);
    std::set<Address> unfolded = {{AssetKind::Level, m_document.current(AssetKind::Level)}};
    for (const auto& [address, item] : m_items) {
        if (item->isExpanded()) {
            unfolded.insert(address);
        }
    }
    m_items.clear();
    m_addresses.clear();
    clear();

    const Project& project = m_document.project();
    addRecord(invisibleRootItem(), {});
    // Levels come last, since their objects would push the rest out of sight.
    for (const AssetKind kind : {AssetKind::Slime, AssetKind::Replay, AssetKind::Level}) {
        QTreeWidgetItem* heading = addHeading(this, kind);
        for (const std::string& key : assetKeys(project, kind)) {
            addRecord(heading, {kind, key});
        }
        heading->setHidden(heading->childCount() == 0);
    }
    for (const auto& [key, level] : project.levels) {
        const Address address{AssetKind::Level, key};
        for (const LevelObject& object : level.objects) {
            addRecord(m_items.at(address), {AssetKind::Level, key, object.id});
        }
        m_items.at(address)->setExpanded(unfolded.contains(address));
    }
    followSelection();
}

void RecordTree::addRecord(QTreeWidgetItem* parent, const Address& address)
{
    const Project& project = m_document.project();
    auto* item = new QTreeWidgetItem(parent, {toQt(titleAt(project, address))});
    item->setIcon(0, themedIcon(kindNameAt(project, address), &ThemeColours::muted));
    item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable);
    m_items[address] = item;
    m_addresses[item] = address;
}

void RecordTree::followEdits(const std::vector<Address>& addresses)
{
    const QSignalBlocker blocker(this);
    for (const Address& address : addresses) {
        if (!m_items.contains(address) || !viewAt(m_document.project(), address)) {
            rebuild();
            return;
        }
        m_items.at(address)->setText(0, toQt(titleAt(m_document.project(), address)));
    }
}

void RecordTree::followSelection()
{
    if (const auto found = m_items.find(m_document.selection()); found != m_items.end()) {
        setCurrentItem(found->second);
        scrollToItem(found->second);
    }
}

void RecordTree::rename(const Address& address, const QString& name)
{
    const Result<Edit> edit =
        renameRecord(m_document.project(), address, name.trimmed().toStdString());
    if (edit) {
        m_document.perform("Rename to " + name, *edit);
    } else {
        showError(this, "It was not renamed.", edit.error());
    }
    followEdits({address});
}

} // namespace slimewright
