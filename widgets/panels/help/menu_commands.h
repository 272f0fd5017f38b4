#pragma once

#include <QAction>
#include <QPointer>

class QMenuBar;

namespace slimewright {

/// Something that can be chosen from the menus.
struct MenuCommand {
    QString menus; ///< Such as "View › Theme".
    QString name;
    QString keys; ///< As the user would press them, or empty.
    QPointer<QAction> action;
};

/// In the order of the menus, as they would be if opened now.
QList<MenuCommand> commandsOf(const QMenuBar& bar);

/// Whether each word of the query is somewhere in the text, whatever its case.
bool hasAllWords(const QString& text, const QString& query);

} // namespace slimewright
