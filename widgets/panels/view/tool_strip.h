#pragma once

#include <QList>

class QAction;
class QMenu;
class QToolBar;
class QWidget;

namespace slimewright {

/// Puts a strip of those tools at the top right of the view.
QToolBar* addToolStripTo(QWidget& view, const QList<QAction*>& actions);

/// Adds those of the commands that apply now to a view's context menu.
void addCommandsThatApply(QMenu& menu, const QList<QAction*>& commands, bool hasSelection);

} // namespace slimewright
