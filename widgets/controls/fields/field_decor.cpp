#include "widgets/controls/fields/field_decor.h"

#include "model/field/value_text.h"
#include "widgets/controls/basic/messages.h"
#include "widgets/controls/theme/icons.h"

#include <QToolButton>

namespace slimewright {

QString toolTipOf(const Field& field)
{
    QString facts = toQt(field.key);
    if (isNumeric(field.type)) {
        facts += ", " + toQt(describeRange(field));
    }
    if (!field.overrides.empty()) {
        facts += ". Unticked, it follows " + toQt(field.overrides) + ".";
    }
    return QString("<p><b>%1</b><br>%2</p><p><i>%3</i></p>")
        .arg(toQt(field.label).toHtmlEscaped(), toQt(field.help).toHtmlEscaped(),
             facts.toHtmlEscaped());
}

QToolButton* makeResetButton(const Field& field)
{
    auto* button = new QToolButton;
    button->setObjectName("reset");
    button->setIcon(themedIcon("undo"));
    button->setIconSize({15, 15});
    button->setFixedSize(20, 20);
    button->setFocusPolicy(Qt::TabFocus);
    button->setToolTip("Reset to the default: " + toQt(formatValue(field.defaultValue)));
    button->setAccessibleName("Reset " + toQt(field.label));

    QSizePolicy policy = button->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    button->setSizePolicy(policy);
    return button;
}

QToolButton* makeListButton(const QString& icon, const QString& name)
{
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(name);
    button->setToolTip(name);
    button->setIcon(themedIcon(icon));
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

} // namespace slimewright
