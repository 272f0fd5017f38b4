#pragma once

#include <QTextBrowser>

namespace slimewright {

/// Shows one of the manual's Markdown files, with ruled tables, pictures that fit, and links to
/// headings that work as they do on the web.
class ManualPage : public QTextBrowser {
public:
    ManualPage();

    /// The file on show.
    [[nodiscard]] QString path() const { return m_page.toLocalFile(); }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void dress(const QUrl& page);
    void styleBlocks();
    void styleTables();
    void fitPictures();

    QUrl m_page;
};

/// The name by which a link finds that heading.
QString anchorOf(const QString& heading);

} // namespace slimewright
