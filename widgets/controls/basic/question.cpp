#include "widgets/controls/basic/question.h"

#include "widgets/controls/basic/messages.h"
#include "widgets/controls/theme/icons.h"

#include <QMessageBox>
#include <QPushButton>
#include <QTextDocument>

namespace slimewright {

int ask(QWidget* parent, const QString& question, const QString& details,
        const QStringList& answers, int usual)
{
    QMessageBox box(QMessageBox::NoIcon, "Slimewright", "<b>" + question.toHtmlEscaped() + "</b>",
                    QMessageBox::NoButton, parent);
    box.setInformativeText(Qt::convertFromPlainText(details, Qt::WhiteSpaceNormal));
    box.setIconPixmap(themedIcon("warning", &ThemeColours::warning).pixmap(40));
    QList<QPushButton*> buttons;
    for (const QString& answer : answers) {
        buttons.append(box.addButton(answer, QMessageBox::ActionRole));
    }
    box.setDefaultButton(buttons.at(usual));
    box.setEscapeButton(buttons.back());
    box.exec();
    const qsizetype chosen = buttons.indexOf(box.clickedButton());
    return static_cast<int>(chosen >= 0 ? chosen : buttons.size() - 1);
}

QString listOfFirst(std::span<const std::string> lines)
{
    constexpr std::size_t most = 8;
    QStringList shown;
    for (const std::string& line : lines.first(std::min(most, lines.size()))) {
        shown.append("• " + toQt(line));
    }
    if (lines.size() > most) {
        shown.append(QString("and %1 more").arg(lines.size() - most));
    }
    return shown.join('\n');
}

} // namespace slimewright
