#pragma once

#include <QListWidget>
#include <functional>

namespace slimewright {

/// A grid of pictures with a name under each. A picture is painted only while it is in view, so
/// there may be thousands.
class ThumbnailList : public QListWidget {
public:
    using PaintPicture =
        std::function<void(QPainter& painter, const QRectF& rect, const QModelIndex& index)>;

    explicit ThumbnailList(PaintPicture paintPicture);

    /// Does nothing if those are its names already. Each picture is painted again.
    void setNames(const QStringList& names);

    /// Makes that the current one, or none, without a signal.
    void showCurrent(const QString& name);

private:
    QStringList m_names;
};

} // namespace slimewright
