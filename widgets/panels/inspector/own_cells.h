#pragma once

#include "widgets/editing/document/document.h"

#include <QWidget>
#include <string>
#include <vector>

class QFormLayout;

namespace slimewright {

class ValueBox;

/// The selected row's cells in the columns of the game's own, which no description has. It is
/// hidden while it has none to show.
class OwnCells : public QWidget {
public:
    explicit OwnCells(Document& document);

    void refresh();

    /// Shows only the columns whose name holds every word of the query.
    void search(const QString& query);

private:
    void makeBoxes();
    void set(const Address& row, const std::string& column, const std::string& text);

    Document& m_document;
    QString m_query;
    Address m_row;
    std::vector<std::string> m_columns;
    std::vector<ValueBox*> m_boxes; ///< One for each column.
    QFormLayout* m_form = nullptr;
};

} // namespace slimewright
