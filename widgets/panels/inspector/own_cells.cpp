#include "widgets/panels/inspector/own_cells.h"

#include "model/edit/table_cells.h"
#include "model/project/own_columns.h"
#include "widgets/controls/basic/messages.h"
#include "widgets/controls/fields/value_box.h"
#include "widgets/controls/theme/theme.h"

#include <QFormLayout>
#include <QLabel>
#include <QVBoxLayout>
#include <algorithm>
#include <utility>

namespace slimewright {

OwnCells::OwnCells(Document& document)
    : m_document(document)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 6, 0);
    column->addWidget(makeLabel("Columns of our own", "heading"));
    hide();
}

void OwnCells::refresh()
{
    const Address selected = m_document.selection();
    std::vector<std::string> columns;
    if (findRow(m_document.project(), selected) != nullptr) {
        columns = ownColumnsOf(m_document.project().tables.at(selected.asset));
    }
    if (columns != m_columns || (!columns.empty() && selected != m_row)) {
        m_row = selected;
        m_columns = std::move(columns);
        makeBoxes();
    }
    if (const Row* row = findRow(m_document.project(), m_row)) {
        for (std::size_t index = 0; index < m_boxes.size(); ++index) {
            m_boxes[index]->showValue(ownCell(*row, m_columns[index]));
        }
    }
}

void OwnCells::search(const QString& query)
{
    m_query = query;
    const QStringList words = query.split(' ', Qt::SkipEmptyParts);
    bool isAnyShown = false;
    for (std::size_t index = 0; index < m_boxes.size(); ++index) {
        const bool isShown = std::ranges::all_of(words, [&](const QString& word) {
            return toQt(m_columns[index]).contains(word, Qt::CaseInsensitive);
        });
        m_form->labelForField(m_boxes[index])->setVisible(isShown);
        m_boxes[index]->setVisible(isShown);
        isAnyShown = isAnyShown || isShown;
    }
    setVisible(isAnyShown);
}

/// A box keeps to its own row, so what was being typed goes there as the selection moves on.
void OwnCells::makeBoxes()
{
    auto* page = new QWidget;
    const QFormLayout* old = std::exchange(m_form, new QFormLayout(page));
    m_form->setContentsMargins(0, 0, 0, 0);
    m_form->setVerticalSpacing(3);
    m_form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    m_boxes.clear();
    for (const std::string& column : m_columns) {
        auto* box = new ValueBox({.key = column, .label = column, .type = FieldType::Text});
        box->setObjectName(toQt(ownKeyPrefix) + toQt(column));
        connect(box, &ValueBox::entered, this, [this, row = m_row, column](const Value& text) {
            set(row, column, std::get<std::string>(text));
        });
        m_form->addRow(makeLabel(toQt(column)), box);
        m_boxes.push_back(box);
    }
    layout()->addWidget(page);
    page->show();
    if (old != nullptr) {
        old->parentWidget()->hide();
        old->parentWidget()->deleteLater();
    }
    search(m_query);
}

void OwnCells::set(const Address& row, const std::string& column, const std::string& text)
{
    const Project& project = m_document.project();
    const Row* found = findRow(project, row);
    if (found == nullptr) {
        return;
    }
    const Table& table = project.tables.at(row.asset);
    const std::vector<CellEdit> edits = {{static_cast<std::size_t>(found - table.rows.data()),
                                          {StoredColumn::Kind::Own, column},
                                          text}};
    m_document.edit("Set " + toQt(column),
                    editCells(project, table.kind(), edits).value_or(Changes()));
}

} // namespace slimewright
