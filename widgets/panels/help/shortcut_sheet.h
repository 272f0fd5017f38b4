#pragma once

#include "widgets/panels/help/menu_commands.h"

#include <QDialog>

namespace slimewright {

/// Lists what the keys and the mouse do in each view, and every shortcut of the menus.
class ShortcutSheet : public QDialog {
public:
    ShortcutSheet(QWidget& window, const QList<MenuCommand>& commands);
};

} // namespace slimewright
