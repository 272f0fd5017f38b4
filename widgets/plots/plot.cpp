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

QSize Plot::beginExport()
{
    if (m_plot->onLeave) {
        m_plot->onLeave();
    }
    m_plot->replot();
    return isVisible() ? size().expandedTo(m_leastPrintedSize) : m_leastPrintedSize;
}

std::string Plot::png()
{
    constexpr double sharpness = 2.0;
    const QSize printed = beginExport();
    const QScopedValueRollback isExporting(m_isExporting, true);
    return pngOf(m_plot->toPixmap(printed.width(), printed.height(), sharpness).toImage());
}

std::string Plot::pdf()
{
    const QSize printed = beginExport();
    const QScopedValueRollback isExporting(m_isExporting, true);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setCreator("Slimewright");
    // A page with the screen's resolution keeps the text and the layout in proportion.
    writer.setResolution(logicalDpiX());
    writer.setPageSize(
        QPageSize(QSizeF(printed) / logicalDpiX(), QPageSize::Inch, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});

    QCPPainter painter(&writer);
    painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNoCaching);
    m_plot->toPainter(&painter, printed.width(), printed.height());
    painter.end();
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
