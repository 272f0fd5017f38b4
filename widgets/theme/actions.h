#pragma once

#include <QAction>

#include <functional>

namespace slimewright {

/// An action with one of our icons, or none if that is empty. Its tool tip names its shortcut.
QAction* makeAction(QObject* owner, const QString& icon, const QString& text,
                    const QKeySequence& shortcut = {});

/// Adds such an action to a menu, to run the command.
QAction* addCommand(QMenu& menu, const QString& icon, const QString& text,
                    const QKeySequence& shortcut, const std::function<void()>& command);

} // namespace slimewright
