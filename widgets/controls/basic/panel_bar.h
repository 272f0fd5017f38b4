#pragma once

#include <QToolBar>

namespace slimewright {

/// A row of tools within a dock.
QToolBar* makePanelBar();

/// Adds a button that has its action's name beside its icon.
void addNamed(QToolBar& bar, QAction* action);

} // namespace slimewright
