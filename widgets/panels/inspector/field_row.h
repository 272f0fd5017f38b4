#pragma once

#include "widgets/panels/inspector/subject.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QToolButton;

namespace slimewright {

class FieldEditor;

/// One field of the subject: its name, its controls, a reset button, and what is wrong with it.
/// Its object name is the field's key.
class FieldRow : public QWidget {
    Q_OBJECT

public:
    FieldRow(Document& document, Subject subject, const Field& field);

    /// The subject must have the same field.
    void turnTo(Subject subject);

    void showRecord(const RecordView& record);

    /// Gives the keys to the row's first control.
    void takeFocus();

private:
    QWidget* makeName();
    void resizeSlime(double scale);
    void set(const Value& value);
    void setAxis(int axis, double number);
    void showFault();

    Document& m_document;
    Subject m_subject;
    const Field& m_field;
    FieldEditor* m_editor;
    QToolButton* m_reset;
    QLabel* m_faultLabel;
    QCheckBox* m_isOverridden = nullptr; ///< Only for a field that overrides another.
    Value m_shown;
    QString m_typingFault;
    QString m_valueFault;
};

} // namespace slimewright
