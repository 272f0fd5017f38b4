#include "widgets/panels/help/command_palette.h"

#include "widgets/controls/theme/theme.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace slimewright {
namespace {

/// The lower, the likelier to be what was meant.
std::tuple<bool, bool, bool> rankOf(const MenuCommand& command, const QString& query)
{
    return {!command.action->isEnabled(),
            !command.name.startsWith(query.trimmed(), Qt::CaseInsensitive),
            !hasAllWords(command.name, query)};
}

} // namespace

void CommandPalette::run(QWidget& window, const QMenuBar& bar)
{
    CommandPalette palette(window, commandsOf(bar));
    if (palette.exec() == Accepted && !palette.m_chosen.isNull()) {
        palette.m_chosen->trigger();
    }
}

CommandPalette::CommandPalette(QWidget& window, QList<MenuCommand> commands)
    : QDialog(&window)
    , m_commands(std::move(commands))
    , m_query(new QLineEdit)
    , m_list(new QTreeWidget)
{
    setWindowTitle("Find a Command");
    resize(620, 420);
    m_query->setPlaceholderText("Type a few words, and press Enter");
    m_query->setAccessibleName("Command");
    m_list->setColumnCount(3);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);

    auto* column = new QVBoxLayout(this);
    column->addWidget(m_query);
    column->addWidget(m_list);
    connect(m_query, &QLineEdit::textChanged, this, &CommandPalette::fill);
    connect(m_query, &QLineEdit::returnPressed, this, &CommandPalette::choose);
    connect(m_list, &QTreeWidget::itemClicked, this, &CommandPalette::choose);
    fill();
}

/// The box keeps the keyboard, and leaves these keys for the list.
void CommandPalette::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down) {
        QDialog::keyPressEvent(event);
        return;
    }
    const int step = event->key() == Qt::Key_Up ? -1 : 1;
    QTreeWidgetItem* next = m_list->topLevelItem(m_list->currentIndex().row() + step);
    if (next != nullptr && !next->isDisabled()) {
        m_list->setCurrentItem(next);
    }
}

void CommandPalette::fill()
{
    const QString query = m_query->text();
    QList<MenuCommand> found = m_commands;
    found.removeIf([&](const MenuCommand& command) {
        return command.action.isNull() || !hasAllWords(command.menus + " " + command.name, query);
    });
    std::ranges::stable_sort(found, {},
                             [&](const MenuCommand& command) { return rankOf(command, query); });

    m_list->clear();
    for (const MenuCommand& command : found) {
        const QString tick = command.action->isChecked() ? "  ✓" : "";
        auto* item =
            new QTreeWidgetItem(m_list, {command.name + tick, command.menus, command.keys});
        item->setData(0, Qt::UserRole, QVariant::fromValue(command.action.data()));
        item->setForeground(1, themeColours().muted);
        item->setDisabled(!command.action->isEnabled());
    }
    if (found.isEmpty()) {
        (new QTreeWidgetItem(m_list, {"No command has all those words."}))->setDisabled(true);
    }
    if (!m_list->topLevelItem(0)->isDisabled()) {
        m_list->setCurrentItem(m_list->topLevelItem(0));
    }
}

void CommandPalette::choose()
{
    if (const QTreeWidgetItem* item = m_list->currentItem();
        item != nullptr && !item->isDisabled()) {
        m_chosen = item->data(0, Qt::UserRole).value<QAction*>();
        accept();
    }
}

} // namespace slimewright
