#pragma once

#include "widgets/workspaces/lab/lab_studio.h"

#include <QWidget>

class QGridLayout;
class QLabel;

namespace slimewright {

/// A trial's verdict in plain words, and its metrics beside those of the pinned tuning.
class ResultTable : public QWidget {
public:
    ResultTable();

    void showResultsOf(const LabStudio& lab);

private:
    /// The cells of a row are its name, the pinned value and the current one.
    using Row = std::array<QLabel*, 3>;

    void setRow(std::size_t index, const std::array<QString, 3>& texts, const QString& help = {});

    QLabel* m_diagnosis;
    QGridLayout* m_grid;
    std::vector<Row> m_rows;
};

} // namespace slimewright
