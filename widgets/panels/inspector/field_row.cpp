#include "widgets/panels/inspector/field_row.h"

#include "model/project/slimes/resizing.h"
#include "widgets/controls/basic/messages.h"
#include "widgets/controls/fields/field_decor.h"
#include "widgets/controls/fields/field_editor.h"
#include "widgets/controls/theme/theme.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace slimewright {
namespace {

const Value& valueOfKey(const RecordView& record, const std::string& key)
{
    return record.values.at(indexOfKey(record.fields, key).value_or(record.values.size()));
}

} // namespace

FieldRow::FieldRow(Document& document, Subject subject, const Field& field)
    : m_document(document)
    , m_subject(std::move(subject))
    , m_field(field)
    , m_editor(FieldEditor::create(field, document.project()))
    , m_reset(makeResetButton(field))
    , m_faultLabel(makeLabel({}, "error"))
{
    setObjectName(toQt(field.key));
    setToolTip(toolTipOf(field));
    m_faultLabel->setWordWrap(true);
    m_faultLabel->hide();

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(6, 1, 0, 1);
    grid->setHorizontalSpacing(2);
    grid->setVerticalSpacing(1);
    if (field.type == FieldType::Harmonics) {
        // Each of its parts has a name and a line of its own.
        grid->addWidget(m_editor, 0, 0, 1, 2);
    } else {
        grid->addWidget(makeName(), 0, 0);
        grid->addWidget(m_editor, 0, 1);
    }
    grid->addWidget(m_reset, 0, 2);
    grid->addWidget(m_faultLabel, 1, 0, 1, 3);
    grid->setColumnStretch(1, 1);

    connect(m_editor, &FieldEditor::edited, this, &FieldRow::set);
    connect(m_editor, &FieldEditor::axisEdited, this, &FieldRow::setAxis);
    connect(m_editor, &FieldEditor::dragBegan, &document, &Document::beginGesture);
    connect(m_editor, &FieldEditor::dragEnded, this, [this] {
        m_document.endGesture();
        // After Esc the handle went on moving, though the value did not.
        m_editor->showValue(m_shown);
    });
    connect(m_editor, &FieldEditor::faultChanged, this, [this](const QString& fault) {
        m_typingFault = fault;
        showFault();
    });
    connect(m_reset, &QToolButton::clicked, this, [this] { set(m_field.defaultValue); });
}

void FieldRow::turnTo(Subject subject)
{
    m_subject = std::move(subject);
}

void FieldRow::showRecord(const RecordView& record)
{
    const Value& own = valueOfKey(record, m_field.key);
    const bool isInherited = std::holds_alternative<Unset>(own);
    m_shown = isInherited ? valueOfKey(record, m_field.overrides) : own;
    m_editor->showValue(m_shown);
    if (m_subject.addresses.size() > 1) {
        m_editor->showMixture(m_subject.valuesOf(m_document.project(), m_field.key));
    }

    // A name has no default worth going back to.
    m_reset->setVisible(own != m_field.defaultValue && m_field.type != FieldType::Text &&
                        m_field.type != FieldType::Needs && m_field.type != FieldType::Harmonics);

    if (m_isOverridden != nullptr) {
        m_isOverridden->setChecked(!isInherited);
        for (QWidget* control : m_editor->findChildren<QWidget*>()) {
            setStyleProperty(*control, "inherited", isInherited);
        }
    }

    const std::optional<std::string> fault = findRangeFault(m_field, own);
    m_valueFault = fault ? toQt(*fault + " Use a value " + describeRange(m_field) + ".") : "";
    showFault();
}

void FieldRow::takeFocus()
{
    for (QWidget* control : m_editor->findChildren<QWidget*>()) {
        if (control->focusPolicy() != Qt::NoFocus) {
            control->setFocus(Qt::TabFocusReason);
            return;
        }
    }
}

QWidget* FieldRow::makeName()
{
    int width = fontMetrics().horizontalAdvance("Charging speed") + 8;
    QWidget* name = nullptr;
    if (m_field.overrides.empty()) {
        name = makeLabel(toQt(m_field.label));
    } else {
        name = m_isOverridden = new QCheckBox(toQt(m_field.label));
        m_isOverridden->setFocusPolicy(Qt::TabFocus);
        connect(m_isOverridden, &QCheckBox::clicked, this,
                [this](bool isOn) { set(isOn ? m_shown : Unset{}); });
        width += 12;
    }
    name->setMinimumWidth(std::max(width, name->sizeHint().width()));
    return name;
}

void FieldRow::resizeSlime(double scale)
{
    const Address& address = m_subject.addresses.front();
    const Slime& slime = m_document.project().slimes.at(address.asset);
    const Result<Slime> resized = resizedTo(scale, slime);
    m_typingFault = resized ? QString() : toQt(resized.error().message());
    if (resized) {
        m_document.edit("Resize the slime",
                        changesBetween(address, viewOf(slime), viewOf(*resized)));
    }
    showFault();
}

void FieldRow::set(const Value& value)
{
    if (m_field.key == scaleKey) {
        resizeSlime(numberIn(value));
        return;
    }
    Changes changes;
    for (const Address& address : m_subject.addresses) {
        changes.emplace_back(SetField{address, m_field.key, value});
    }
    m_document.edit("Set " + toQt(m_field.label).toLower(), changes);
}

void FieldRow::setAxis(int axis, double number)
{
    std::vector<Value> values = m_subject.valuesOf(m_document.project(), m_field.key);
    Changes changes;
    for (std::size_t index = 0; index < values.size(); ++index) {
        std::get<glm::dvec3>(values[index])[axis] = number;
        changes.emplace_back(SetField{m_subject.addresses[index], m_field.key, values[index]});
    }
    m_document.edit("Set " + toQt(m_field.label).toLower(), changes);
}

void FieldRow::showFault()
{
    const QString& fault = m_typingFault.isEmpty() ? m_valueFault : m_typingFault;
    m_faultLabel->setText(fault);
    m_faultLabel->setVisible(!fault.isEmpty());
}

} // namespace slimewright
