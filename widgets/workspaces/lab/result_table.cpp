#include "widgets/workspaces/lab/result_table.h"

#include "physics/lab/diagnosis.h"
#include "widgets/controls/basic/messages.h"
#include "widgets/controls/theme/theme.h"

#include <QGridLayout>
#include <QLabel>

namespace slimewright {

ResultTable::ResultTable()
    : m_diagnosis(makeLabel({}, "verdict"))
    , m_grid(new QGridLayout)
{
    m_diagnosis->setObjectName("diagnosis");
    m_diagnosis->setWordWrap(true);
    m_diagnosis->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_grid->setHorizontalSpacing(12);
    m_grid->setVerticalSpacing(1);
    m_grid->setContentsMargins(2, 0, 2, 0);
    m_grid->setColumnStretch(0, 1);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(m_diagnosis);
    column->addLayout(m_grid);
}

void ResultTable::showResultsOf(const LabStudio& lab)
{
    const Showing& current = lab.showing();
    const Showing& pinned = lab.pinnedShowing();
    const bool isCurrent = current.film && !lab.isWaiting();
    setEnabled(isCurrent);
    const TrialResult& result = current.result;
    m_diagnosis->setText(isCurrent ? sentenceOf(diagnosisOf(current.film->setup, result)) + "."
                                   : "Running the trial…");
    setStyleProperty(*m_diagnosis, "faulty", isCurrent && result.verdict != Verdict::Stable);

    std::size_t rows = 0;
    const bool isCompared = current.film && pinned.film;
    if (isCompared) {
        setRow(rows++, {"", "A: " + toQt(nameOf(pinned.result.verdict)),
                        "B: " + toQt(nameOf(result.verdict))});
    }
    for (std::size_t index = 0; index < result.metrics.size(); ++index) {
        const MetricKind& kind = metricKind(result.metrics[index].key);
        const QString before = isCompared ? toQt(pinned.result.metrics.at(index).text()) : "";
        setRow(rows++, {toQt(kind.label), before, toQt(result.metrics[index].text())},
               toQt(kind.key) + ": " + toQt(kind.help));
    }
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        for (QLabel* cell : m_rows[index]) {
            cell->setVisible(index < rows);
        }
    }
}

void ResultTable::setRow(std::size_t index, const std::array<QString, 3>& texts,
                         const QString& help)
{
    if (index == m_rows.size()) {
        m_rows.push_back({makeLabel({}, "muted"), makeLabel({}, "muted"), makeLabel({})});
        int column = 0;
        for (QLabel* cell : m_rows.back()) {
            cell->setAlignment(column == 0 ? Qt::AlignLeft : Qt::AlignRight);
            m_grid->addWidget(cell, static_cast<int>(index), column++);
        }
    }
    for (std::size_t column = 0; column < texts.size(); ++column) {
        m_rows[index].at(column)->setText(texts.at(column));
        m_rows[index].at(column)->setToolTip(help);
    }
}

} // namespace slimewright
