#include "app/editor/window/help_menu.h"

#include "widgets/controls/basic/actions.h"
#include "widgets/controls/basic/messages.h"
#include "widgets/panels/help/command_palette.h"
#include "widgets/panels/help/manual_window.h"
#include "widgets/panels/help/shortcut_sheet.h"
#include "widgets/workspaces/workspaces.h"

#include <QCoreApplication>
#include <QFile>
#include <QMainWindow>
#include <QMenu>
#include <QMessageBox>

namespace slimewright {
namespace {

void showManual(QMainWindow& window, const QString& page)
{
    const QDir installed(QCoreApplication::applicationDirPath() + "/" SLIMEWRIGHT_INSTALLED_MANUAL);
    const QDir folder = installed.exists(page) ? installed : QDir(SLIMEWRIGHT_SHIPPED_MANUAL);
    if (!folder.exists(page)) {
        showError(&window, "The manual cannot be opened.",
                  {.file = QDir::cleanPath(installed.filePath(page)).toStdString(),
                   .cause = "The file is missing.",
                   .cure = "Install Slimewright again, with its documentation."});
        return;
    }
    auto* manual = dynamic_cast<ManualWindow*>(window.findChild<QDialog*>("manual"));
    if (manual == nullptr) {
        manual = new ManualWindow(window, folder);
        manual->setObjectName("manual");
        manual->setAttribute(Qt::WA_DeleteOnClose);
    }
    manual->show();
    manual->activateWindow();
    manual->showPage(page);
}

void showAbout(QWidget& window)
{
    QFile file(":/help/about.html");
    QString page = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    page.replace("@version", QCoreApplication::applicationVersion());

    QMessageBox box(QMessageBox::NoIcon, "About Slimewright", page, QMessageBox::Close, &window);
    box.setTextFormat(Qt::RichText);
    box.exec();
}

} // namespace

QMenu* makeHelpMenu(QMainWindow& window, const Workspaces& workspaces)
{
    auto* menu = new QMenu("&Help", &window);
    addCommand(*menu, "search", "Find a &Command…", QKeySequence("Ctrl+Shift+P"),
               [&window] { CommandPalette::run(window, *window.menuBar()); });
    addCommand(*menu, {}, "&Keys and Mouse", QKeySequence("F1"),
               [&window] { ShortcutSheet(window, commandsOf(*window.menuBar())).exec(); });
    addCommand(*menu, {}, "&Manual", QKeySequence("Shift+F1"), [&window, &workspaces] {
        showManual(window, "docs/" + workspaces.current().manualPage() + ".md");
    });
    menu->addSeparator();
    addCommand(*menu, "slime", "&About Slimewright", {}, [&window] { showAbout(window); });
    return menu;
}

} // namespace slimewright
