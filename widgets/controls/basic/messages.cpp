#include "widgets/controls/basic/messages.h"

#include "widgets/controls/theme/icons.h"

#include <QMessageBox>

namespace slimewright {

void showError(QWidget* parent, const QString& whatFailed, const Error& error)
{
    QString details;
    for (const std::string& part : {error.file, error.place}) {
        if (!part.empty()) {
            details += "<div>" + toQt(part).toHtmlEscaped() + "</div>";
        }
    }
    details +=
        "<p>" + toQt(error.cause + " " + error.cure).toHtmlEscaped().replace('\n', "<br>") + "</p>";

    QMessageBox box(QMessageBox::NoIcon, "Slimewright", "<b>" + whatFailed.toHtmlEscaped() + "</b>",
                    QMessageBox::Ok, parent);
    box.setTextFormat(Qt::RichText);
    box.setIconPixmap(themedIcon("error", &ThemeColours::error).pixmap(40));
    box.setInformativeText(details);
    box.setTextInteractionFlags(Qt::TextSelectableByMouse);
    box.exec();
}

} // namespace slimewright
