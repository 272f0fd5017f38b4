#include "widgets/panels/help/shortcut_sheet.h"

#include <QFile>
#include <QHeaderView>
#include <QLineEdit>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace slimewright {
namespace {

struct Shortcut {
    QString group;
    QString keys;
    QString effect;
};

/// Those that are in no menu, such as steering and dragging.
QList<Shortcut> controls()
{
    QFile file(":/help/controls.tsv");
    if (!file.open(QIODevice::ReadOnly)) {
        return {};
    }
    QList<Shortcut> shortcuts;
    while (!file.atEnd()) {
        const QStringList cells = QString::fromUtf8(file.readLine()).trimmed().split('\t');
        shortcuts.append({cells.value(0), cells.value(1), cells.value(2)});
    }
    return shortcuts;
}

void fill(QTreeWidget& tree, const QList<Shortcut>& shortcuts, const QString& query)
{
    QFont bold = tree.font();
    bold.setWeight(QFont::DemiBold);
    tree.clear();
    QTreeWidgetItem* heading = nullptr;
    for (const auto& [group, keys, effect] : shortcuts) {
        if (!hasAllWords(QStringList{group, keys, effect}.join(' '), query)) {
            continue;
        }
        if (heading == nullptr || heading->text(0) != group) {
            heading = new QTreeWidgetItem(&tree, {group});
            heading->setFont(0, bold);
        }
        heading->addChild(new QTreeWidgetItem({keys, effect}));
    }
    tree.expandAll();
}

} // namespace

ShortcutSheet::ShortcutSheet(QWidget& window, const QList<MenuCommand>& commands)
    : QDialog(&window)
{
    QList<Shortcut> shortcuts = controls();
    for (const MenuCommand& command : commands) {
        if (!command.keys.isEmpty()) {
            shortcuts.append(
                {command.menus.section(' ', 0, 0) + " menu", command.keys, command.name});
        }
    }

    auto* search = new QLineEdit;
    search->setPlaceholderText("Search for a key, or for what it does");
    auto* tree = new QTreeWidget;
    tree->setAccessibleName("Shortcuts");
    tree->setColumnCount(2);
    tree->setHeaderHidden(true);
    tree->setSelectionMode(QAbstractItemView::NoSelection);
    tree->header()->resizeSection(0, 290);
    connect(search, &QLineEdit::textChanged, tree,
            [tree, shortcuts](const QString& query) { fill(*tree, shortcuts, query); });
    fill(*tree, shortcuts, {});

    setWindowTitle("Keys and Mouse");
    resize(640, 620);
    auto* column = new QVBoxLayout(this);
    column->addWidget(search);
    column->addWidget(tree);
}

} // namespace slimewright
