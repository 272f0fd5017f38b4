#include "widgets/controls/fields/reference_editors.h"

#include "widgets/controls/basic/messages.h"
#include "widgets/controls/fields/choices.h"
#include "widgets/controls/fields/field_decor.h"
#include "widgets/controls/fields/value_box.h"
#include "widgets/controls/theme/icons.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QToolButton>

namespace slimewright {
namespace {

/// There may be thousands of choices, so it lists them only as it is opened.
class ChoiceBox final : public QComboBox {
public:
    ChoiceBox(Field field, const Project& project)
        : m_field(std::move(field))
        , m_project(project)
    {
        setAccessibleName(toQt(m_field.label));
        setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        setMaxVisibleItems(16);
    }

    void showKey(const std::string& key)
    {
        clear();
        add(choiceNamed(m_field, m_project, key));
    }

    [[nodiscard]] std::string key() const { return currentData().toString().toStdString(); }

    void showPopup() override
    {
        const std::string chosen = key();
        clear();
        if (m_field.isOptional) {
            add(choiceNamed(m_field, m_project, {}));
        }
        std::ranges::for_each(choicesFor(m_field, m_project),
                              [this](const Choice& choice) { add(choice); });
        if (findData(toQt(chosen)) < 0) {
            add(choiceNamed(m_field, m_project, chosen));
        }
        setCurrentIndex(findData(toQt(chosen)));
        QComboBox::showPopup();
    }

private:
    void add(const Choice& choice) { addItem(choice.icon, choice.label, choice.key); }

    Field m_field;
    const Project& m_project;
};

class ReferenceEditor final : public FieldEditor {
public:
    ReferenceEditor(const Field& field, const Project& project)
        : m_box(new ChoiceBox(field, project))
    {
        m_line->addWidget(m_box);
        connect(m_box, &QComboBox::activated, this, [this] { emit edited(m_box->key()); });
    }

    void showValue(const Value& value) override { m_box->showKey(std::get<std::string>(value)); }

private:
    ChoiceBox* m_box;
};

class NeedsEditor final : public FieldEditor {
public:
    NeedsEditor(Field field, const Project& project)
        : m_field(std::move(field))
        , m_project(project)
        , m_column(new QVBoxLayout)
    {
        QToolButton* adder = makeListButton("add", "Add a Need");
        adder->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        m_column->setSpacing(2);
        m_column->addWidget(adder);
        m_line->addLayout(m_column);
        connect(adder, &QToolButton::clicked, this, &NeedsEditor::addNeed);
    }

    void showValue(const Value& value) override
    {
        m_needs = std::get<Needs>(value);
        while (m_rows.size() < m_needs.size()) {
            m_rows.push_back(makeRow(m_rows.size()));
            m_column->insertWidget(m_column->count() - 1, m_rows.back().widget);
        }
        for (std::size_t index = 0; index < m_rows.size(); ++index) {
            m_rows[index].widget->setVisible(index < m_needs.size());
            if (index < m_needs.size()) {
                m_rows[index].item->showKey(m_needs[index].item);
                m_rows[index].count->showValue(m_needs[index].count);
            }
        }
    }

private:
    struct NeedRow {
        QWidget* widget;
        ChoiceBox* item;
        ValueBox* count;
    };

    NeedRow makeRow(std::size_t index)
    {
        const Field countField{.key = "count",
                               .label = "Count",
                               .type = FieldType::Whole,
                               .defaultValue = 1,
                               .range = m_field.range,
                               .usualRange = {1, 20}};
        const NeedRow row{new QWidget, new ChoiceBox(m_field, m_project), new ValueBox(countField)};
        QToolButton* remove = makeListButton("close", "Remove");
        row.count->setFixedWidth(fontMetrics().horizontalAdvance("000") + 14);
        auto* line = new QHBoxLayout(row.widget);
        line->setContentsMargins(0, 0, 0, 0);
        line->setSpacing(2);
        line->addWidget(row.item, 1);
        line->addWidget(row.count);
        line->addWidget(remove);

        const auto edit = [this, index](const std::function<void(Needs&)>& change) {
            if (Needs needs = m_needs; index < needs.size()) {
                change(needs);
                emit edited(needs);
            }
        };
        connect(row.item, &QComboBox::activated, this,
                [=] { edit([&](Needs& needs) { needs[index].item = row.item->key(); }); });
        connect(row.count, &ValueBox::entered, this, [=](const Value& count) {
            edit([&](Needs& needs) { needs[index].count = std::get<int>(count); });
        });
        connect(remove, &QToolButton::clicked, this, [=] {
            edit([&](Needs& needs) {
                needs.erase(needs.begin() + static_cast<std::ptrdiff_t>(index));
            });
        });
        connect(row.count, &ValueBox::faultChanged, this, &FieldEditor::faultChanged);
        return row;
    }

    /// It is of the first item that is not needed yet.
    void addNeed()
    {
        for (const Row& row : m_project.table(TableKind::Items).rows) {
            if (std::ranges::count(m_needs, row.key, &Need::item) == 0) {
                Needs needs = m_needs;
                needs.push_back({row.key});
                emit edited(needs);
                return;
            }
        }
        emit faultChanged("The items table has no other item. Add one there.");
    }

    Field m_field;
    const Project& m_project;
    QVBoxLayout* m_column;
    std::vector<NeedRow> m_rows;
    Needs m_needs;
};

} // namespace

FieldEditor* makeReferenceEditor(const Field& field, const Project& project)
{
    return new ReferenceEditor(field, project);
}

FieldEditor* makeNeedsEditor(const Field& field, const Project& project)
{
    return new NeedsEditor(field, project);
}

} // namespace slimewright
