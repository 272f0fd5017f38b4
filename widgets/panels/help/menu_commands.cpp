#include "widgets/panels/help/menu_commands.h"

#include <QMenu>
#include <QMenuBar>
#include <QRegularExpression>

namespace slimewright {
namespace {

void collect(const QList<QAction*>& actions, const QString& menus, QList<MenuCommand>& commands)
{
    static const QRegularExpression mnemonic("&(.)");
    for (QAction* action : actions) {
        const QString name = action->text().replace(mnemonic, "\\1");
        if (QMenu* menu = action->menu()) {
            // Some menus fill or enable themselves only now.
            emit menu->aboutToShow();
            collect(menu->actions(), menus.isEmpty() ? name : menus + " › " + name, commands);
        } else if (!action->isSeparator() && action->isVisible() && !name.isEmpty()) {
            commands.append(
                {menus, name, action->shortcut().toString(QKeySequence::NativeText), action});
        }
    }
}

} // namespace

QList<MenuCommand> commandsOf(const QMenuBar& bar)
{
    QList<MenuCommand> commands;
    collect(bar.actions(), {}, commands);
    return commands;
}

bool hasAllWords(const QString& text, const QString& query)
{
    return std::ranges::all_of(query.split(' ', Qt::SkipEmptyParts), [&](const QString& word) {
        return text.contains(word, Qt::CaseInsensitive);
    });
}

} // namespace slimewright
