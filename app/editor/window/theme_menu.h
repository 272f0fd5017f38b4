#pragma once

class QMenu;
class QWidget;

namespace slimewright {

/// Applies the theme that the user last chose.
void applyChosenTheme();

QMenu* makeThemeMenu(QWidget* window);

} // namespace slimewright
