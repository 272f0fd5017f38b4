#pragma once

#include "widgets/panels/help/menu_commands.h"

#include <QDialog>

class QLineEdit;
class QTreeWidget;

namespace slimewright {

/// Finds any command of the menus by a few of its words.
class CommandPalette : public QDialog {
public:
    /// Shows it, and runs what is chosen once it has gone.
    static void run(QWidget& window, const QMenuBar& bar);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    CommandPalette(QWidget& window, QList<MenuCommand> commands);

    void fill();
    void choose();

    QList<MenuCommand> m_commands;
    QLineEdit* m_query;
    QTreeWidget* m_list;
    QPointer<QAction> m_chosen;
};

} // namespace slimewright
