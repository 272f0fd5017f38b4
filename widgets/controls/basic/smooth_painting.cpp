#include "widgets/controls/basic/smooth_painting.h"

#include <QPainter>
#include <QSemaphore>
#include <QThreadPool>
#include <QWidget>

namespace slimewright {

namespace {

constexpr double metresToAnInch = 0.0254;

} // namespace

void runOnPoolThread(const std::function<void()>& paint)
{
    QSemaphore done;
    QThreadPool::globalInstance()->start([&] {
        paint();
        done.release();
    });
    done.acquire();
}

void paintSmoothly(QWidget& widget, const std::function<void(QPainter&)>& paint)
{
    QImage picture(widget.size() * widget.devicePixelRatio(), QImage::Format_RGB32);
    picture.setDevicePixelRatio(widget.devicePixelRatio());
    picture.setDotsPerMeterX(qRound(widget.logicalDpiX() / metresToAnInch));
    picture.setDotsPerMeterY(qRound(widget.logicalDpiY() / metresToAnInch));
    runOnPoolThread([&] {
        QPainter painter(&picture);
        painter.setFont(widget.font());
        paint(painter);
    });
    QPainter(&widget).drawImage(0, 0, picture);
}

} // namespace slimewright
