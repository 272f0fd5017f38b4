#include "widgets/help/manual_page.h"

#include "widgets/theme/theme.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace slimewright {
namespace {

constexpr int pageMargin = 18;

} // namespace

QString anchorOf(const QString& heading)
{
    static const QRegularExpression punctuation(R"([^\w\- ])");
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

ManualPage::ManualPage()
{
    setAccessibleName("Page");
    setFrameShape(NoFrame);
    setOpenExternalLinks(true);
    document()->setDocumentMargin(pageMargin);
}

void ManualPage::doSetSource(const QUrl& name, QTextDocument::ResourceType type)
{
    QTextBrowser::doSetSource(name, type);
    QTextCursor all(document());
    all.beginEditBlock();
    styleBlocks();
    styleTables();
    all.endEditBlock();
    fitPictures();
    scrollToAnchor(name.fragment());
}

void ManualPage::resizeEvent(QResizeEvent* event)
{
    QTextBrowser::resizeEvent(event);
    fitPictures();
}

/// A picture is decoded once, so that it can be measured.
QVariant ManualPage::loadResource(int type, const QUrl& name)
{
    const QVariant resource = QTextBrowser::loadResource(type, name);
    return type == QTextDocument::ImageResource ? QImage::fromData(resource.toByteArray())
                                                : resource;
}

void ManualPage::styleBlocks()
{
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0) {
            QTextCharFormat anchor;
            anchor.setAnchor(true);
            anchor.setAnchorNames({anchorOf(block.text())});
            cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(anchor);
            format.setTopMargin(pageMargin);
            format.setBottomMargin(6);
        } else if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
            format.setBackground(themeColours().raised);
            format.setNonBreakableLines(false);
        }
        cursor.setBlockFormat(format);
    }
}

void ManualPage::styleTables()
{
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorder(1.0);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderBrush(themeColours().border);
            format.setCellPadding(5.0);
            format.setCellSpacing(0.0);
            format.setTopMargin(6.0);
            format.setBottomMargin(6.0);
            table->setFormat(format);
        }
    }
}

void ManualPage::fitPictures()
{
    const QString picture(QChar::ObjectReplacementCharacter);
    for (QTextCursor found = document()->find(picture); !found.isNull();
         found = document()->find(picture, found)) {
        QTextImageFormat format = found.charFormat().toImageFormat();
        const auto image =
            document()->resource(QTextDocument::ImageResource, format.name()).value<QImage>();
        format.setWidth(std::min(image.width(), viewport()->width() - 2 * pageMargin - 4));
        found.setCharFormat(format);
    }
}

} // namespace slimewright
