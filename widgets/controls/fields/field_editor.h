#pragma once

#include "model/field/field.h"
#include "model/project/project.h"

#include <QWidget>

class QHBoxLayout;

namespace slimewright {

class ValueBox;

/// The controls for one value. They show what they are told to, and only ask for a change.
class FieldEditor : public QWidget {
    Q_OBJECT

public:
    /// The controls that suit the field. The project supplies the choices for a reference, and
    /// must outlive them.
    static FieldEditor* create(const Field& field, const Project& project);

    /// The value has the field's type.
    virtual void showValue(const Value& value) = 0;

    /// Blanks what is not the same in all of the values. The first is the one on show.
    virtual void showMixture(std::span<const Value> values);

signals:
    void edited(const slimewright::Value& value);

    /// A vector gives this instead, so that several records can keep their other axes.
    void axisEdited(int axis, double number);

    /// The edits between these two are one gesture.
    void dragBegan();
    void dragEnded();

    /// Why typed text is refused, or empty once it no longer is.
    void faultChanged(const QString& fault);

protected:
    FieldEditor();

    /// Adds a box whose faults are passed on.
    ValueBox* addBox(const Field& field);
    void addUnit(const Field& field);

    QHBoxLayout* m_line;
};

} // namespace slimewright
