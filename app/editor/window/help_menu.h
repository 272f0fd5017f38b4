#pragma once

class QMainWindow;
class QMenu;

namespace slimewright {

class Workspaces;

/// Finding a command, the shortcuts, and the manual.
QMenu* makeHelpMenu(QMainWindow& window, const Workspaces& workspaces);

} // namespace slimewright
