#include "widgets/controls/fields/harmonics_editor.h"

#include "widgets/controls/basic/messages.h"
#include "widgets/controls/fields/field_decor.h"
#include "widgets/controls/theme/icons.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace slimewright {
namespace {

Description<Harmonic> describeHarmonic(const Field& list)
{
    return Description<Harmonic>().add(
        "", {field("frequency", &Harmonic::frequency)
                 .label("Frequency")
                 .range(1, Harmonic::highestFrequency)
                 .help("How many crests go round the outline."),
             field("amplitude", &Harmonic::amplitude)
                 .label("Amplitude")
                 .range(list.range.minimum, list.range.maximum)
                 .usually(list.usualRange.minimum, list.usualRange.maximum)
                 .help("How high they are."),
             field("phase", &Harmonic::phase)
                 .label("Phase")
                 .unit("°")
                 .range(-180, 180)
                 .help("Turns them. At 0 a crest is at the top, and at 180 a trough.")});
}

class HarmonicsEditor final : public FieldEditor {
public:
    HarmonicsEditor(const Field& field, const Project& project)
        : m_parts(describeHarmonic(field))
        , m_project(project)
        , m_column(new QVBoxLayout)
    {
        QToolButton* adder = makeListButton("add", "Add a Harmonic");
        adder->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        m_column->addWidget(adder);
        m_line->addLayout(m_column);
        connect(adder, &QToolButton::clicked, this, [this] {
            Harmonics harmonics = m_harmonics;
            const int frequency =
                harmonics.empty() ? 5 : harmonics.back().frequency % Harmonic::highestFrequency + 1;
            harmonics.push_back({frequency});
            emit edited(harmonics);
        });
    }

    void showValue(const Value& value) override
    {
        m_harmonics = std::get<Harmonics>(value);
        while (m_cards.size() < m_harmonics.size()) {
            m_cards.push_back(makeCard(m_cards.size()));
            m_column->insertWidget(m_column->count() - 1, m_cards.back().widget);
        }
        for (std::size_t index = 0; index < m_cards.size(); ++index) {
            m_cards[index].widget->setVisible(index < m_harmonics.size());
            for (std::size_t part = 0; index < m_harmonics.size() && part < m_parts.fields().size();
                 ++part) {
                m_cards[index].editors[part]->showValue(m_parts.read(m_harmonics[index], part));
            }
        }
    }

private:
    struct Card {
        QWidget* widget;
        std::vector<FieldEditor*> editors;
    };

    Card makeCard(std::size_t index)
    {
        Card card{new QWidget};
        auto* grid = new QGridLayout(card.widget);
        grid->setContentsMargins(0, 0, 0, 4);
        grid->setSpacing(2);
        grid->setColumnMinimumWidth(0, fontMetrics().horizontalAdvance("Charging speed") + 8);
        grid->setColumnStretch(1, 1);
        for (std::size_t part = 0; part < m_parts.fields().size(); ++part) {
            const Field& field = m_parts.fields()[part];
            FieldEditor* editor = card.editors.emplace_back(create(field, m_project));
            editor->setObjectName(QString("%1%2").arg(toQt(field.key)).arg(index + 1));
            editor->setToolTip(toQt(field.help));
            grid->addWidget(makeLabel(toQt(field.label), part == 0 ? "" : "muted"),
                            static_cast<int>(part), 0);
            grid->addWidget(editor, static_cast<int>(part), 1);
            connect(editor, &FieldEditor::dragBegan, this, &FieldEditor::dragBegan);
            connect(editor, &FieldEditor::dragEnded, this, &FieldEditor::dragEnded);
            connect(editor, &FieldEditor::faultChanged, this, &FieldEditor::faultChanged);
            connect(editor, &FieldEditor::edited, this, [this, index, part](const Value& value) {
                if (Harmonics harmonics = m_harmonics; index < harmonics.size()) {
                    m_parts.write(harmonics[index], part, value);
                    emit edited(harmonics);
                }
            });
        }
        QToolButton* remove = makeListButton("close", "Remove This Harmonic");
        grid->addWidget(remove, 0, 2);
        connect(remove, &QToolButton::clicked, this, [this, index] {
            Harmonics harmonics = m_harmonics;
            harmonics.erase(harmonics.begin() + static_cast<std::ptrdiff_t>(index));
            emit edited(harmonics);
        });
        return card;
    }

    Description<Harmonic> m_parts;
    const Project& m_project;
    QVBoxLayout* m_column;
    std::vector<Card> m_cards;
    Harmonics m_harmonics;
};

} // namespace

FieldEditor* makeHarmonicsEditor(const Field& field, const Project& project)
{
    return new HarmonicsEditor(field, project);
}

} // namespace slimewright
