#pragma once

#include "model/field/field.h"

#include <QLineEdit>

namespace slimewright {

/// A value as text. What is typed takes effect on Enter or on leaving, and Esc drops it. Text
/// that the field refuses stays to be corrected.
class ValueBox : public QLineEdit {
    Q_OBJECT

public:
    explicit ValueBox(Field field);

    void showValue(const Value& value);

    /// It then shows no value, until one is typed for all.
    void setMixed(bool isMixed);

signals:
    void entered(const slimewright::Value& value);

    /// Why the typed text is refused, or empty once it no longer is.
    void faultChanged(const QString& fault);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    bool commit();
    void revert();
    void nudge(int direction);
    void setFault(const QString& fault);

    Field m_field;
    Value m_value;
    bool m_isMixed = false;
};

} // namespace slimewright
