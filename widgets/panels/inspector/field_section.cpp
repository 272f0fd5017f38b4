#include "widgets/panels/inspector/field_section.h"

#include "widgets/controls/basic/messages.h"
#include "widgets/controls/theme/icons.h"
#include "widgets/panels/inspector/field_row.h"

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QToolButton>

namespace slimewright {

FieldSection::FieldSection(Document& document, Subject subject, const std::string& group,
                           bool isOpen, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_subject(std::move(subject))
    , m_isOpen(isOpen)
    , m_column(new QVBoxLayout(this))
    , m_header(new QHBoxLayout)
    , m_toggle(new QToolButton)
    , m_summary(makeLabel({}, "muted"))
{
    setObjectName(toQt(group));
    const RecordView record =
        viewAt(document.project(), m_subject.addresses.front()).value_or(RecordView{});
    for (const Field* field : m_subject.sharedFields(document.project())) {
        if (field->group == group) {
            m_entries.push_back({field, static_cast<std::size_t>(field - record.fields.data())});
        }
    }

    m_toggle->setObjectName("sectionToggle");
    m_toggle->setText(m_subject.addresses.size() > 1 && group != "Placement" ? "In common"
                                                                             : toQt(group));
    m_toggle->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_toggle->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_toggle->setFocusPolicy(Qt::TabFocus);
    connect(m_toggle, &QToolButton::clicked, this, [this] {
        m_isOpen = !m_isOpen;
        refresh();
        emit openChanged(m_isOpen);
    });

    auto* header = new QFrame;
    header->setObjectName("sectionHeader");
    header->setLayout(m_header);
    m_header->setContentsMargins(0, 0, 6, 0);
    m_header->addWidget(m_toggle);
    m_header->addWidget(m_summary);

    m_column->setContentsMargins(0, 0, 0, 0);
    m_column->setSpacing(1);
    m_column->addWidget(header);
    refresh();
}

void FieldSection::addToHeader(QWidget* widget)
{
    m_header->addWidget(widget);
}

void FieldSection::turnTo(const Subject& subject)
{
    m_subject = subject;
    for (const Entry& entry : m_entries) {
        if (entry.row != nullptr) {
            entry.row->turnTo(subject);
        }
    }
}

void FieldSection::refresh()
{
    if (const std::optional<RecordView> record =
            viewAt(m_document.project(), m_subject.addresses.front())) {
        m_toggle->setIcon(themedIcon(m_isOpen || m_onlyKeys ? "expanded" : "collapsed"));
        m_summary->setText(summaryOf(*record));
        showRows(*record);
    }
}

void FieldSection::showOnly(std::optional<std::set<std::string>> keys)
{
    m_onlyKeys = std::move(keys);
    refresh();
    setVisible(!m_onlyKeys || std::ranges::any_of(m_entries, [&](const Entry& entry) {
        return m_onlyKeys->contains(entry.field->key);
    }));
}

FieldRow* FieldSection::reveal(const std::string& key)
{
    const auto found = std::ranges::find_if(
        m_entries, [&](const Entry& entry) { return entry.field->key == key; });
    if (found == m_entries.end()) {
        return nullptr;
    }
    m_isOpen = true;
    refresh();
    return found->row;
}

void FieldSection::showRows(const RecordView& record)
{
    int place = 1;
    for (Entry& entry : m_entries) {
        const bool isShown = m_onlyKeys ? m_onlyKeys->contains(entry.field->key) : m_isOpen;
        if (isShown && entry.row == nullptr) {
            entry.row = new FieldRow(m_document, m_subject, *entry.field);
            m_column->insertWidget(place, entry.row);
        }
        if (isShown) {
            entry.row->showRecord(record);
        }
        if (entry.row != nullptr) {
            entry.row->setVisible(isShown);
            ++place;
        }
    }
}

/// What a folded section would otherwise hide.
QString FieldSection::summaryOf(const RecordView& record) const
{
    const bool holdsOverrides = !m_entries.front().field->overrides.empty();
    const auto count = std::ranges::count_if(m_entries, [&](const Entry& entry) {
        const Value& value = record.values[entry.index];
        return holdsOverrides ? !std::holds_alternative<Unset>(value)
                              : value != entry.field->defaultValue;
    });
    if (count == 0 || (m_isOpen && !holdsOverrides)) {
        return {};
    }
    return QString(holdsOverrides ? "%1 set" : "%1 changed").arg(count);
}

} // namespace slimewright
