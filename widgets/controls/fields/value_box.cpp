#include "widgets/controls/fields/value_box.h"

#include "model/field/value_text.h"
#include "widgets/controls/basic/actions.h"
#include "widgets/controls/basic/messages.h"
#include "widgets/controls/fields/slider_scale.h"
#include "widgets/controls/theme/theme.h"

#include <QKeyEvent>
#include <QTimer>

namespace slimewright {
namespace {

/// Rounds off the decimals that the box would cut off. A number under 1 is left whole, since it
/// could round to nothing.
QString roundedToFit(QString number, const QLineEdit& box)
{
    constexpr int frameAndPadding = 14; // pixels
    const double value = number.toDouble();
    const auto fits = [&] {
        return box.fontMetrics().horizontalAdvance(number) <= box.width() - frameAndPadding;
    };
    const int given = std::abs(value) < 1.0 ? 0 : static_cast<int>(number.section('.', 1).size());
    for (int decimals = given - 1; decimals > 0 && !fits(); --decimals) {
        number = QString::number(value, 'f', decimals);
    }
    return number;
}

} // namespace

ValueBox::ValueBox(Field field)
    : m_field(std::move(field))
{
    setAccessibleName(toQt(m_field.label));
    if (isNumeric(m_field.type)) {
        setAlignment(Qt::AlignRight);
    }
}

void ValueBox::showValue(const Value& value)
{
    if (std::exchange(m_value, value) != value) {
        revert();
    }
}

void ValueBox::setMixed(bool isMixed)
{
    if (std::exchange(m_isMixed, isMixed) != isMixed) {
        setPlaceholderText(isMixed ? "mixed" : "");
        revert();
    }
}

bool ValueBox::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = dynamic_cast<const QKeyEvent&>(*event);
        if (isEditorsShortcut(key)) {
            return false;
        }
        // With nothing typed, Esc and Undo belong to the editor. With something, to this box.
        if (key.key() == Qt::Key_Escape || key.matches(QKeySequence::Undo) ||
            key.matches(QKeySequence::Redo)) {
            event->setAccepted(isModified());
            return true;
        }
    }
    // A number is whole while it has the focus, and otherwise as long as fits.
    const auto* focus = dynamic_cast<const QFocusEvent*>(event);
    const bool changesRounding = focus != nullptr ? focus->reason() != Qt::PopupFocusReason
                                                  : event->type() == QEvent::Resize && !hasFocus();
    if (changesRounding && isNumeric(m_field.type) && !isModified()) {
        revert();
    }
    return QLineEdit::event(event);
}

void ValueBox::keyPressEvent(QKeyEvent* event)
{
    switch (event->key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (commit()) {
            // The window passes the keys on to whatever it plays.
            window()->setFocus();
        }
        break;
    case Qt::Key_Escape:
        revert();
        break;
    case Qt::Key_Up:
        nudge(1);
        break;
    case Qt::Key_Down:
        nudge(-1);
        break;
    default:
        QLineEdit::keyPressEvent(event);
    }
}

void ValueBox::focusInEvent(QFocusEvent* event)
{
    QLineEdit::focusInEvent(event);
    if (event->reason() == Qt::MouseFocusReason && isNumeric(m_field.type)) {
        // The click that follows would clear a selection made now.
        QTimer::singleShot(0, this, &QLineEdit::selectAll);
    }
}

void ValueBox::focusOutEvent(QFocusEvent* event)
{
    QLineEdit::focusOutEvent(event);
    commit();
}

bool ValueBox::commit()
{
    if (!isModified()) {
        return true;
    }
    const Result<Value> value = parseValue(m_field, text().toStdString());
    if (!value) {
        setFault(toQt(value.error().cause + " " + value.error().cure).trimmed());
        return false;
    }
    revert();
    emit entered(*value);
    return true;
}

void ValueBox::revert()
{
    const QString whole = m_isMixed ? QString() : toQt(formatValue(m_value));
    setText(isNumeric(m_field.type) && !hasFocus() ? roundedToFit(whole, *this) : whole);
    setCursorPosition(0);
    setFault({});
}

void ValueBox::nudge(int direction)
{
    if (isNumeric(m_field.type) && commit()) {
        const double number = SliderScale(m_field).nudged(numberIn(m_value), direction);
        emit entered(valueOfNumber(m_field.type, number));
        selectAll();
    }
}

void ValueBox::setFault(const QString& fault)
{
    if (!fault.isEmpty() || property("faulty").toBool()) {
        setStyleProperty(*this, "faulty", !fault.isEmpty());
        emit faultChanged(fault);
    }
}

} // namespace slimewright
