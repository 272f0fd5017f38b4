#pragma once

class QMenu;
class QWidget;

namespace slimewright {

QMenu* makeHelpMenu(QWidget* window);

} // namespace slimewright
