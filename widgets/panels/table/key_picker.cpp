#include "widgets/panels/table/key_picker.h"

#include "widgets/controls/basic/messages.h"
#include "widgets/controls/fields/choices.h"
#include "widgets/controls/theme/icons.h"
#include "widgets/panels/table/stock_icons.h"

#include <QKeyEvent>
#include <QListWidget>

namespace slimewright {

KeyPicker::KeyPicker(const Field& field, const Project& project, QWidget* parent)
    : QLineEdit(parent)
    , m_field(field)
    , m_project(project)
    , m_list(new QListWidget(parent->window()))
{
    m_list->setObjectName("choices");
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setAttribute(Qt::WA_NoMousePropagation);
    m_list->setIconSize({20, 20});
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->hide();
    setPlaceholderText(isList() ? "apple x3, key" : "");

    connect(this, &QLineEdit::textEdited, this, [this] {
        const QString last = text().mid(startOfLastNeed());
        const Needs typed = parseNeeds(last.toStdString()).value_or(Needs());
        const QString item = typed.empty() ? QString() : toQt(typed.front().item);
        listChoices(isList() ? item : text().trimmed());
    });
    connect(m_list, &QListWidget::itemClicked, this, [this] {
        if (takeChoice() && !isList()) {
            emit picked();
        }
    });
}

KeyPicker::~KeyPicker()
{
    if (m_list != nullptr) {
        m_list->deleteLater();
    }
}

qsizetype KeyPicker::startOfLastNeed() const
{
    return text().lastIndexOf(',') + 1;
}

bool KeyPicker::takeChoice()
{
    if (m_list->isHidden() || m_list->currentItem() == nullptr) {
        return false;
    }
    const QString key = m_list->currentItem()->data(Qt::UserRole).toString();
    m_list->setCurrentRow(-1);
    if (!isList()) {
        setText(key);
        return true;
    }
    // A word that was being typed is completed. Otherwise the choice is one more of that item.
    Needs needs = parseNeeds(text().toStdString()).value_or(Needs());
    if (!needs.empty() && !m_project.table(TableKind::Items).indexOf(needs.back().item)) {
        needs.back().item = key.toStdString();
    } else {
        needs.push_back({key.toStdString()});
    }
    setText(toQt(formatNeeds(tallied(needs))));
    // The list may be in the middle of a click.
    QMetaObject::invokeMethod(this, [this] { listChoices({}); }, Qt::QueuedConnection);
    return true;
}

void KeyPicker::keyPressEvent(QKeyEvent* event)
{
    if (m_list->isVisible() && (event->key() == Qt::Key_Down || event->key() == Qt::Key_Up)) {
        m_list->setCurrentRow(std::min(
            m_list->currentRow() + (event->key() == Qt::Key_Down ? 1 : -1), m_list->count() - 1));
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void KeyPicker::showEvent(QShowEvent* /*event*/)
{
    listChoices({});
}

void KeyPicker::hideEvent(QHideEvent* /*event*/)
{
    if (m_list != nullptr) {
        m_list->hide();
    }
}

void KeyPicker::listChoices(const QString& words)
{
    constexpr std::size_t mostListed = 100;
    constexpr int mostInView = 9;
    std::vector<Choice> choices = choicesFor(m_field, m_project, words, mostListed);
    if (m_field.refersTo == "picture") {
        for (Choice& stock : choicesFor(m_field, stockProject(), words)) {
            if (!m_project.pictures.contains(stock.key.toStdString())) {
                choices.push_back(std::move(stock));
            }
        }
    }
    const bool isComplete = std::ranges::count(choices, words, &Choice::key) > 0;
    const bool suggestsFirst = !words.isEmpty() && !isComplete && !choices.empty();
    if (m_field.refersTo == "picture") {
        choices.insert(suggestsFirst ? choices.end() : choices.begin(),
                       {importKey, "Import a Picture…", themedIcon("import")});
    }
    m_list->clear();
    for (const Choice& choice : choices) {
        const QString text = choice.label == choice.key || choice.key == importKey
                                 ? choice.label
                                 : choice.label + " · " + choice.key;
        (new QListWidgetItem(choice.icon, text, m_list))->setData(Qt::UserRole, choice.key);
    }
    m_list->setCurrentRow(suggestsFirst ? 0 : -1);
    m_list->setVisible(isVisible() && !choices.empty());

    // Under the cell or, where there is no room, above it.
    const QSize size(std::max(width(), m_list->sizeHintForColumn(0) + 24),
                     std::min(mostInView, m_list->count()) * m_list->sizeHintForRow(0) +
                         2 * m_list->frameWidth());
    const QPoint corner = mapTo(window(), QPoint());
    const bool fitsBelow = corner.y() + height() + size.height() <= window()->height();
    m_list->setGeometry({QPoint(std::min(corner.x(), window()->width() - size.width()),
                                fitsBelow ? corner.y() + height() : corner.y() - size.height()),
                         size});
    m_list->raise();
}

} // namespace slimewright
