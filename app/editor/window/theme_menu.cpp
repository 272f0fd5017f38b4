#include "app/editor/window/theme_menu.h"

#include "widgets/controls/theme/theme.h"

#include <QActionGroup>
#include <QMenu>
#include <QSettings>

namespace slimewright {
namespace {

constexpr auto themeSetting = "theme";

QString nameOf(Theme theme)
{
    return theme == Theme::Dark ? "Dark" : "Light";
}

} // namespace

void applyChosenTheme()
{
    const bool isLight = QSettings().value(themeSetting) == nameOf(Theme::Light);
    applyTheme(isLight ? Theme::Light : Theme::Dark);
}

QMenu* makeThemeMenu(QWidget* window)
{
    auto* menu = new QMenu("&Theme", window);
    auto* choices = new QActionGroup(menu);
    for (const Theme theme : {Theme::Dark, Theme::Light}) {
        QAction* action = menu->addAction("&" + nameOf(theme), menu, [theme] {
            QSettings().setValue(themeSetting, nameOf(theme));
            applyTheme(theme);
        });
        action->setCheckable(true);
        action->setChecked(theme == currentTheme());
        choices->addAction(action);
    }
    return menu;
}

} // namespace slimewright
