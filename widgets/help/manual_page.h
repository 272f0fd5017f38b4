#pragma once

#include <QTextBrowser>

namespace slimewright {

/// Shows one of the manual's Markdown files, with ruled tables, pictures that fit, and links to
/// headings that work as they do on the web.
class ManualPage : public QTextBrowser {
public:
    ManualPage();

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override;
    void resizeEvent(QResizeEvent* event) override;
    QVariant loadResource(int type, const QUrl& name) override;

private:
    void styleBlocks();
    void styleTables();
    void fitPictures();
};

/// The name by which a link finds that heading.
QString anchorOf(const QString& heading);

} // namespace slimewright
