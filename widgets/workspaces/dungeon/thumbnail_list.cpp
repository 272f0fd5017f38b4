#include "widgets/workspaces/dungeon/thumbnail_list.h"

#include "widgets/controls/theme/theme.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace slimewright {
namespace {

class PictureDelegate final : public QStyledItemDelegate {
public:
    PictureDelegate(ThumbnailList::PaintPicture paintPicture, QObject* owner)
        : QStyledItemDelegate(owner)
        , m_paintPicture(std::move(paintPicture))
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const ThemeColours& colours = themeColours();
        const bool isCurrent = option.state.testFlag(QStyle::State_Selected);
        const QRectF card = QRectF(option.rect).adjusted(2.5, 2.5, -2.5, -2.5);
        const double line = option.fontMetrics.height();
        const QColor edge =
            option.state.testFlag(QStyle::State_MouseOver) ? colours.muted : colours.border;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(isCurrent ? QPen(colours.accent, 2.0) : QPen(edge));
        painter->setBrush(colours.field);
        painter->drawRoundedRect(card, 5.0, 5.0);

        const QRectF caption(card.left() + 3.0, card.bottom() - line - 2.0, card.width() - 6.0,
                             line);
        painter->setPen(isCurrent ? colours.text : colours.muted);
        painter->drawText(caption, Qt::AlignCenter,
                          option.fontMetrics.elidedText(index.data().toString(), Qt::ElideMiddle,
                                                        qRound(caption.width())));
        m_paintPicture(*painter, card.adjusted(5.0, 5.0, -5.0, -line - 3.0), index);
        painter->restore();
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& /*index*/) const override
    {
        return {100, 78 + option.fontMetrics.height()};
    }

private:
    ThumbnailList::PaintPicture m_paintPicture;
};

} // namespace

ThumbnailList::ThumbnailList(PaintPicture paintPicture)
{
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setEditTriggers(NoEditTriggers);
    setItemDelegate(new PictureDelegate(std::move(paintPicture), this));
}

void ThumbnailList::setNames(const QStringList& names)
{
    if (names != m_names) {
        const QSignalBlocker blocker(this);
        m_names = names;
        clear();
        addItems(names);
    }
    viewport()->update();
}

void ThumbnailList::showCurrent(const QString& name)
{
    const QSignalBlocker blocker(this);
    if (const auto row = static_cast<int>(m_names.indexOf(name));
        row != currentRow() || selectedItems().isEmpty()) {
        setCurrentRow(row);
    }
}

} // namespace slimewright
