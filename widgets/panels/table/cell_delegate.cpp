#include "widgets/panels/table/cell_delegate.h"

#include "widgets/controls/basic/item_images.h"
#include "widgets/editing/document/record_icons.h"
#include "widgets/panels/table/key_picker.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QPainter>

namespace slimewright {
namespace {

constexpr int padding = 6; // pixels
constexpr int iconSide = 18;

void paintSwitch(QPainter& painter, const QRect& cell, bool isOn)
{
    const ThemeColours& colours = themeColours();
    QRectF box(0.0, 0.0, 14.0, 14.0);
    box.moveCenter(QRectF(cell).center());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(isOn ? colours.accentDeep : colours.faint);
    painter.setBrush(isOn ? colours.accentDeep : colours.field);
    painter.drawRoundedRect(box, 3.0, 3.0);
    if (isOn) {
        painter.setPen(QPen(Qt::white, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(
            QPolygonF({{-3.2, 0.2}, {-0.9, 2.6}, {3.3, -2.4}}).translated(box.center()));
    }
}

/// Takes a square off the left of the rectangle.
QRect takeSquare(QRect& rest, int side = iconSide)
{
    const QRect square(rest.left(), rest.center().y() - side / 2 + 1, side, side);
    rest.setLeft(rest.left() + side + 4);
    return square;
}

void paintItem(QPainter& painter, const QRect& square, const Row& item, const Project& project)
{
    const int pixels = qRound(square.width() * painter.device()->devicePixelRatio());
    painter.drawImage(square, imageOf(infoOf(item), project.pictures, pixels));
}

void paintSwatch(QPainter& painter, const QRect& square, const QColor& colour)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(square, 4.0, 4.0);
    painter.restore();
}

void paintText(QPainter& painter, const QRect& rect, const QString& text,
               Qt::Alignment side = Qt::AlignVCenter)
{
    painter.drawText(
        rect, static_cast<int>(side),
        painter.fontMetrics().elidedText(text.simplified(), Qt::ElideRight, rect.width()));
}

/// A line of text cannot hold a line break, so one is shown by a sign.
constexpr QChar breakSign(0x21b5);

} // namespace

CellDelegate::CellDelegate(const TableModel& model, QObject* parent)
    : QStyledItemDelegate(parent)
    , m_model(model)
{
}

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const
{
    const ThemeColours& colours = themeColours();
    const TableColumn& column = m_model.column(index.column());
    const Row* row = m_model.rowAt(index.row());
    painter->save();
    painter->setClipRect(option.rect);
    const QColor plain = column.isStored() ? colours.field : colours.panel;
    painter->fillRect(option.rect,
                      option.state.testFlag(QStyle::State_Selected) ? colours.accentSoft : plain);

    QRect rest = option.rect.adjusted(padding, 0, -padding, 0);
    if (const Problem* problem = m_model.problemAt(index)) {
        painter->fillRect(
            option.rect,
            withAlpha(problem->severity == Severity::Error ? colours.error : colours.warning, 44));
        iconOf(problem->severity).paint(painter, takeSquare(rest, 14));
    }
    painter->setPen(column.isStored() && row != nullptr ? colours.text : colours.muted);
    if (row != nullptr && column.holds(FieldType::Switch)) {
        paintSwitch(*painter, rest, index.data().toString() == "true");
    } else if (row != nullptr && column.holds(FieldType::Needs)) {
        paintNeeds(*painter, rest, row->request().needs);
    } else {
        if (row != nullptr && column.holds(FieldType::Colour)) {
            paintSwatch(*painter, takeSquare(rest, 14),
                        QColor(index.data(Qt::EditRole).toString()));
        } else if (row != nullptr && column.field != nullptr &&
                   column.field->refersTo == "picture") {
            paintItem(*painter, takeSquare(rest), *row, m_model.document().project());
        }
        paintText(*painter, rest, index.data().toString(),
                  Qt::Alignment(index.data(Qt::TextAlignmentRole).toInt()) | Qt::AlignVCenter);
    }
    if (option.state.testFlag(QStyle::State_HasFocus)) {
        painter->setRenderHint(QPainter::Antialiasing, false);
        painter->setPen(QPen(colours.accent, 2.0, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(option.rect.adjusted(1, 1, -1, -1));
    }
    painter->restore();
}

/// Each is its icon and its count, with its name if there is room for them all. An item with no
/// picture of its own always has its name.
void CellDelegate::paintNeeds(QPainter& painter, QRect rect, const Needs& needs) const
{
    const Project& project = m_model.document().project();
    const QFontMetrics metrics = painter.fontMetrics();
    const int iconsWidth = static_cast<int>(needs.size()) * (iconSide + padding);
    const bool hasRoom =
        metrics.horizontalAdvance(toQt(formatNeeds(needs))) + iconsWidth <= rect.width();
    for (const Need& need : needs) {
        if (rect.width() < 2 * iconSide && &need != &needs.back()) {
            paintText(painter, rect.adjusted(0, 0, padding, 0),
                      QString("+%1").arg(&needs.back() - &need + 1));
            return;
        }
        const Row* item = findRow(project, addressOf(TableKind::Items, need.item));
        if (item != nullptr) {
            paintItem(painter, takeSquare(rect), *item, project);
        }
        const QString count = need.count == 1 ? "" : QString("×%1").arg(need.count);
        const bool isNamed = hasRoom || item == nullptr || item->item().icon.empty();
        const QString text = isNamed ? (toQt(need.item) + " " + count).trimmed() : count;
        paintText(painter, rect, text);
        rect.setLeft(rect.left() + metrics.horizontalAdvance(text) +
                     (text.isEmpty() ? 2 : padding));
    }
}

QWidget* CellDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                                    const QModelIndex& index) const
{
    m_edited = index;
    m_entered.reset();
    const Field* field = m_model.column(index.column()).field;
    if (field == nullptr || (field->refersTo.empty() && field->choices.empty())) {
        return new QLineEdit(parent);
    }
    auto* picker = new KeyPicker(*field, m_model.document().project(), parent);
    connect(picker, &KeyPicker::picked, picker, [picker] {
        QCoreApplication::postEvent(picker, new QKeyEvent(QEvent::KeyPress, Qt::Key_Return, {}));
    });
    return picker;
}

/// Only once, since the table may be told to repaint while somebody types.
void CellDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const
{
    if (!m_entered) {
        m_entered = index.data(Qt::EditRole).toString().replace('\n', breakSign);
        qobject_cast<QLineEdit*>(editor)->setText(*m_entered);
    }
}

void CellDelegate::setModelData(QWidget* editor, QAbstractItemModel* /*model*/,
                                const QModelIndex& index) const
{
    QString text = qobject_cast<QLineEdit*>(editor)->text();
    if (std::exchange(m_entered, text) != text) {
        enter(index, text.replace(breakSign, '\n'));
    }
}

/// A sentence or a list gets more room than its cell has.
void CellDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                        const QModelIndex& index) const
{
    constexpr int longColumn = 20; // letters
    const int room = editor->parentWidget()->width();
    QRect rect = option.rect;
    if (m_model.column(index.column()).letters >= longColumn) {
        rect.setWidth(std::min(room, std::max(rect.width(), 380)));
        rect.moveRight(std::min(rect.right(), room - 1));
    }
    editor->setGeometry(rect);
}

bool CellDelegate::eventFilter(QObject* watched, QEvent* event)
{
    auto* editor = qobject_cast<QLineEdit*>(watched);
    const int key = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent&>(*event).key() : 0;
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (editor == nullptr || (!isEnter && key != Qt::Key_Tab && key != Qt::Key_Backtab)) {
        return QStyledItemDelegate::eventFilter(watched, event);
    }
    if (auto* picker = qobject_cast<KeyPicker*>(editor);
        picker != nullptr && picker->takeChoice() && picker->isList()) {
        return true;
    }
    // Text that is entered as it stands still goes to the other selected cells.
    m_entered = editor->text();
    if (!enter(m_edited, editor->text().replace(breakSign, '\n'))) {
        setStyleProperty(*editor, "faulty", true);
    } else if (isEnter) {
        emit closeEditor(editor, SubmitModelCache);
    } else {
        emit closeEditor(editor, key == Qt::Key_Tab ? EditNextItem : EditPreviousItem);
    }
    return true;
}

} // namespace slimewright
