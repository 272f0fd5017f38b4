#include "app/editor/window/help_menu.h"

#include "widgets/theme/icons.h"

#include <QCoreApplication>
#include <QFile>
#include <QMenu>
#include <QMessageBox>

namespace slimewright {
namespace {

void showPage(QWidget* window, const QString& title, const QString& name)
{
    QFile file(":/help/" + name + ".html");
    QString page = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    page.replace("@version", QCoreApplication::applicationVersion());

    QMessageBox box(QMessageBox::NoIcon, title, page, QMessageBox::Close, window);
    box.setTextFormat(Qt::RichText);
    box.exec();
}

} // namespace

QMenu* makeHelpMenu(QWidget* window)
{
    auto* menu = new QMenu("&Help", window);
    menu->addAction("&Keys and Mouse", QKeySequence("F1"), window,
                    [window] { showPage(window, "Keys and Mouse", "controls"); });
    menu->addAction(themedIcon("slime"), "&About Slimewright", window,
                    [window] { showPage(window, "About Slimewright", "about"); });
    return menu;
}

} // namespace slimewright
