#pragma once

#include "model/exchange/table/table_import.h"
#include "model/project/project.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QTableWidget;

namespace slimewright {

/// Shows what importing a file would do, and lets its columns be matched by hand.
class ImportDialog : public QDialog {
public:
    /// It keeps a copy of the project, which may be read again from its folder meanwhile.
    ImportDialog(Project project, TableKind kind, std::vector<Sheet> sheets, QWidget* parent);

    /// It can be accepted only while this is a success.
    [[nodiscard]] const Result<TableImport>& outcome() const { return m_outcome; }

private:
    QLayout* makeChoices();
    void matchSheet();
    void refresh();
    void showRows(const Table& table);
    [[nodiscard]] const Sheet& sheet() const;
    [[nodiscard]] QString labelOf(const std::string& target) const;
    [[nodiscard]] std::vector<std::string> usesLostBy(const Table& after) const;
    [[nodiscard]] QString wordsFor(const TableImport& imported) const;

    Project m_project;
    const Table& m_table;
    std::vector<Sheet> m_sheets;
    ColumnPlan m_plan;
    Result<TableImport> m_outcome = Error{};
    QComboBox* m_sheetChoice;
    QComboBox* m_mode;
    QTableWidget* m_columns;
    QTableWidget* m_rows;
    QLabel* m_status;
    QPushButton* m_import = nullptr;
};

} // namespace slimewright
