#pragma once

#include "model/exchange/table/table_import.h"
#include "model/project/project.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QTableWidget;

namespace slimewright {

class EncodingBox;

/// Shows what importing a file would do, and lets its columns be matched by hand.
class ImportDialog : public QDialog {
public:
    /// It keeps a copy of the project, which may be read again from its folder meanwhile. With
    /// no sheets, it asks for the file's encoding and reads them itself.
    ImportDialog(Project project, TableKind kind, std::filesystem::path file,
                 std::vector<Sheet> sheets, QWidget* parent);

    /// It can be accepted only while this is a success.
    [[nodiscard]] const Result<TableImport>& outcome() const { return m_outcome; }

private:
    QLayout* makeChoices();
    void decode();
    void matchSheet();
    void refresh();
    void showRows(const Table& table);
    [[nodiscard]] const Sheet& sheet() const;
    [[nodiscard]] QString labelOf(const std::string& target) const;

    [[nodiscard]] QString wordsFor(const TableImport& imported) const;

    Project m_project;
    const Table& m_table;
    std::filesystem::path m_file;
    std::vector<Sheet> m_sheets;
    ColumnPlan m_plan;
    Result<TableImport> m_outcome = Error{};
    EncodingBox* m_encoding;
    QLineEdit* m_skippedRows;
    QComboBox* m_sheetChoice;
    QComboBox* m_mode;
    QTableWidget* m_columns;
    QTableWidget* m_rows;
    QLabel* m_status;
    QPushButton* m_import = nullptr;
};

} // namespace slimewright
