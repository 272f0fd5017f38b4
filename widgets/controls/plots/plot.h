#pragma once

#include <QWidget>
#include <functional>
#include <string>

class QCPPainter;

namespace slimewright {

class ThemedPlot;

/// A plot that can be exported.
class Plot : public QWidget {
public:
    Plot();

    [[nodiscard]] virtual std::string csv() const = 0;

    /// The files of what is in view, large enough to print. A PDF is light in either theme.
    [[nodiscard]] std::string png();
    [[nodiscard]] std::string pdf();

    /// An action with a menu of the three formats. The title is such as "the Map", and the file's
    /// name has no ending.
    [[nodiscard]] QAction* makeExportAction(const QString& title, const QString& fileName);

protected:
    /// Brings the contents up to date. It is called before every redraw.
    virtual void prepare() = 0;

    /// What a picture says of itself, in a line at its foot, since it has no docks round it.
    [[nodiscard]] virtual QString subject() const { return {}; }

    /// A file leaves out what only helps with the pointer.
    [[nodiscard]] bool isExporting() const { return m_isExporting; }

    ThemedPlot* m_plot;
    QSize m_leastPrintedSize{900, 450};

private:
    [[nodiscard]] QSize printedSize() const;
    void print(QCPPainter& painter);

    bool m_isExporting = false;
};

} // namespace slimewright
