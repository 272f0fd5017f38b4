#include "widgets/plots/plot.h"

#include "widgets/controls/actions.h"
#include "widgets/controls/file_export.h"
#include "widgets/plots/themed_plot.h"
#include "widgets/theme/icons.h"

#include <QPdfWriter>

namespace slimewright {

Plot::Plot()
    : m_plot(new ThemedPlot(this, [this] { prepare(); }))
{
}

void Plot::print(const std::function<void(const QSize&)>& draw)
{
    if (m_plot->onLeave) {
        m_plot->onLeave();
    }
    m_plot->replot();
    m_isExporting = true;
    draw(isVisible() ? size().expandedTo(m_leastPrintedSize) : m_leastPrintedSize);
    m_isExporting = false;
    // The axes are still laid out for the page.
    m_plot->replot();
}

std::string Plot::png()
{
    constexpr double sharpness = 2.0;
    QPixmap picture;
    print([&](const QSize& size) {
        picture = m_plot->toPixmap(size.width(), size.height(), sharpness);
    });
    return pngOf(picture.toImage());
}

std::string Plot::pdf()
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    print([&](const QSize& size) {
        QPdfWriter writer(&buffer);
        writer.setCreator("Slimewright");
        // A page with the screen's resolution keeps the text and the layout in proportion.
        writer.setResolution(logicalDpiX());
        writer.setPageSize(
            QPageSize(QSizeF(size) / logicalDpiX(), QPageSize::Inch, {}, QPageSize::ExactMatch));
        writer.setPageMargins({});

        QCPPainter painter(&writer);
        painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNoCaching);
        m_plot->toPainter(&painter, size.width(), size.height());
    });
    return buffer.data().toStdString();
}

QAction* Plot::makeExportAction(const QString& title, const QString& fileName)
{
    auto* menu = new QMenu("Export " + title, this);
    menu->setIcon(themedIcon("export"));
    addCommand(*menu, "table", "CSV…", {},
               [this, fileName] { exportFile(this, fileName + ".csv", csv()); });
    addCommand(*menu, "picture", "PNG…", {},
               [this, fileName] { exportFile(this, fileName + ".png", png()); });
    addCommand(*menu, "new", "PDF…", {},
               [this, fileName] { exportFile(this, fileName + ".pdf", pdf()); });
    return menu->menuAction();
}

} // namespace slimewright
