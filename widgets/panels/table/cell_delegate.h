#pragma once

#include "widgets/panels/table/table_model.h"

#include <QStyledItemDelegate>

namespace slimewright {

/// Paints a table's cells, and makes their editors.
class CellDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    CellDelegate(const TableModel& model, QObject* parent);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override;
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;
    void setModelData(QWidget* editor, QAbstractItemModel* model,
                      const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;

    /// Takes what was typed, and gives whether it could. If not, Enter and Tab leave the editor
    /// open.
    std::function<bool(const QModelIndex& index, const QString& text)> enter;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void paintNeeds(QPainter& painter, QRect rect, const Needs& needs) const;

    const TableModel& m_model;
    mutable QPersistentModelIndex m_edited;
    mutable std::optional<QString> m_entered; ///< What the open editor had when it was last taken.
};

} // namespace slimewright
