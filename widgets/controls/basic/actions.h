#pragma once

#include <QAction>
#include <QKeyEvent>
#include <functional>

namespace slimewright {

/// An action with one of our icons, or none if that is empty. Its tool tip names its shortcut.
QAction* makeAction(QObject* owner, const QString& icon, const QString& text,
                    const QKeySequence& shortcut = {});

/// Adds such an action to a menu, to run the command.
QAction* addCommand(QMenu& menu, const QString& icon, const QString& text,
                    const QKeySequence& shortcut, const std::function<void()>& command);

/// While the widget has the keyboard, a plain letter goes to it and is no shortcut.
void keepLettersFor(QWidget& widget);

/// Whether it is one of the editor's shortcuts that a text box would take for a rare one of its
/// own.
bool isEditorsShortcut(const QKeyEvent& key);

} // namespace slimewright
