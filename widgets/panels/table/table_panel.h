#pragma once

#include "widgets/controls/basic/panel.h"
#include "widgets/panels/table/table_commands.h"

class QLabel;
class QLineEdit;

namespace slimewright {

/// The dock of one table. Its current row follows the selection, even where that is an object.
class TablePanel : public Panel {
public:
    TablePanel(Document& document, TableKind kind, TableCommands& commands);

private:
    QWidget* makeFilter();
    void addTools(TableCommands& commands);
    void followSelection();
    void reveal(const std::string& key);
    void showStatus();

    /// The key of the row that stands for what is selected, if any does.
    [[nodiscard]] std::string rowOfSelection() const;

    Document& m_document;
    TableKind m_kind;
    TableView* m_view;
    QLineEdit* m_filter;
    QLabel* m_count;
    QLabel* m_status;
    QString m_fault;
};

} // namespace slimewright
