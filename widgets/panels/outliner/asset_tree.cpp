#include "widgets/panels/outliner/asset_tree.h"

#include "widgets/editing/document/record_icons.h"

namespace slimewright {
namespace {

QTreeWidgetItem* addHeading(QTreeWidget* tree, const QString& name)
{
    auto* heading = new QTreeWidgetItem(tree, {name});
    heading->setFlags(Qt::ItemIsEnabled);
    QFont font = tree->font();
    font.setWeight(QFont::DemiBold);
    heading->setFont(0, font);
    heading->setExpanded(true);
    return heading;
}

} // namespace

AssetTree::AssetTree(Document& document)
    : m_document(document)
{
    setHeaderHidden(true);
    setIndentation(14);
    setUniformRowHeights(true);
    setEditTriggers(NoEditTriggers);
    setExpandsOnDoubleClick(false);
    setAccessibleName("Project");

    connect(&document, &Document::replaced, this, &AssetTree::rebuild);
    connect(&document, &Document::changed, this, &AssetTree::followEdits);
    connect(&document, &Document::selectionChanged, this, &AssetTree::followSelection);
    connect(this, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (const std::optional<Address> address = addressOf(item)) {
            m_document.select(*address);
        }
    });
    connect(this, &QTreeWidget::itemPressed, this, [this](const QTreeWidgetItem* item) {
        m_document.select(addressOf(item).value_or(m_document.selection()));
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

void AssetTree::renameSelection()
{
    followSelection();
    setFocus();
    editItem(currentItem());
}

std::optional<Address> AssetTree::addressOf(const QTreeWidgetItem* item) const
{
    const auto found = m_addresses.find(item);
    return found == m_addresses.end() ? std::nullopt : std::optional(found->second);
}

void AssetTree::rebuild()
{
    const QSignalBlocker blocker(this);
    m_items.clear();
    m_addresses.clear();
    clear();

    const Project& project = m_document.project();
    addRecord(invisibleRootItem(), {});
    QTreeWidgetItem* levels = addHeading(this, "Levels");
    QTreeWidgetItem* stages = addHeading(this, "Stages");
    QTreeWidgetItem* prefabs = addHeading(this, "Prefabs");
    for (const auto& [key, level] : project.levels) {
        QTreeWidgetItem* ifWhole = level.isStage ? stages : levels;
        addRecord(level.isPrefab ? prefabs : ifWhole, {AssetKind::Level, key});
    }
    for (const auto& [kind, name] :
         {std::pair(AssetKind::Dungeon, "Dungeons"), std::pair(AssetKind::Puzzle, "Puzzles"),
          std::pair(AssetKind::Slime, "Slimes"), std::pair(AssetKind::Table, "Tables"),
          std::pair(AssetKind::Shape, "Shapes"), std::pair(AssetKind::Goal, "Goals"),
          std::pair(AssetKind::Scenario, "Scenarios"), std::pair(AssetKind::Replay, "Replays"),
          std::pair(AssetKind::Mesh, "Meshes"), std::pair(AssetKind::Picture, "Pictures")}) {
        QTreeWidgetItem* heading = addHeading(this, name);
        for (const std::string& key : assetKeys(project, kind)) {
            addRecord(heading, {kind, key});
        }
    }
    for (int row = 1; row < topLevelItemCount(); ++row) {
        topLevelItem(row)->setHidden(topLevelItem(row)->childCount() == 0);
    }
    followSelection();
}

void AssetTree::addRecord(QTreeWidgetItem* parent, const Address& address)
{
    const Project& project = m_document.project();
    auto* item = new QTreeWidgetItem(parent, {toQt(titleAt(project, address))});
    item->setIcon(0, themedIcon(kindNameAt(project, address), &ThemeColours::muted));
    item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable);
    m_items[address] = item;
    m_addresses[item] = address;
}

void AssetTree::followEdits(const std::vector<Address>& addresses)
{
    const QSignalBlocker blocker(this);
    for (const Address& address : addresses) {
        if (!address.object.empty()) {
            continue;
        }
        if (!m_items.contains(address) || !viewAt(m_document.project(), address)) {
            rebuild();
            return;
        }
        m_items.at(address)->setText(0, toQt(titleAt(m_document.project(), address)));
    }
}

void AssetTree::followSelection()
{
    if (const auto found =
            m_items.find({m_document.selection().kind, m_document.selection().asset});
        found != m_items.end()) {
        const QSignalBlocker blocker(this);
        setCurrentItem(found->second);
    }
}

void AssetTree::rename(const Address& address, const QString& name)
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
