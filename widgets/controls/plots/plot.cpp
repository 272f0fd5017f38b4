#include "widgets/controls/plots/plot.h"

#include "widgets/controls/basic/actions.h"
#include "widgets/controls/basic/file_export.h"
#include "widgets/controls/plots/themed_plot.h"
#include "widgets/controls/theme/icons.h"
#include "widgets/controls/theme/theme.h"

#include <QPdfWriter>

namespace slimewright {

Plot::Plot()
    : m_plot(new ThemedPlot(this, [this] { prepare(); }))
{
}

QSize Plot::printedSize() const
{
    return isVisible() ? size().expandedTo(m_leastPrintedSize) : m_leastPrintedSize;
}

void Plot::print(QCPPainter& painter)
{
    if (m_plot->onLeave) {
        m_plot->onLeave();
    }
    m_plot->replot();
    m_isExporting = true;
    const QRect page({}, printedSize());
    const int foot = subject().isEmpty() ? 0 : fontMetrics().height() + 6;
    painter.fillRect(page, themeColours().panel);
    m_plot->toPainter(&painter, page.width(), page.height() - foot);
    painter.setFont(font());
    paintLine(painter, page.adjusted(8, page.height() - foot, -8, -3), Qt::AlignLeft,
              themeColours().muted, subject());
    m_isExporting = false;
}

std::string Plot::png()
{
    constexpr int sharpness = 2;
    QImage picture(sharpness * printedSize(), QImage::Format_RGB32);
    {
        QCPPainter painter(&picture);
        painter.setModes(QCPPainter::pmNonCosmetic | QCPPainter::pmNoCaching);
        painter.scale(sharpness, sharpness);
        print(painter);
    }
    // The axes are still laid out for the page.
    m_plot->replot();
    return pngOf(picture);
}

std::string Plot::pdf()
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    {
        QPdfWriter writer(&buffer);
        writer.setCreator("Slimewright");
        // A page with the screen's resolution keeps the text and the layout in proportion.
        writer.setResolution(logicalDpiX());
        writer.setPageSize(QPageSize(QSizeF(printedSize()) / logicalDpiX(), QPageSize::Inch, {},
                                     QPageSize::ExactMatch));
        writer.setPageMargins({});

        const PaperColours light;
        QCPPainter painter(&writer);
        painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNoCaching);
        print(painter);
    }
    m_plot->replot();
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
