#include "widgets/panels/help/manual_page.h"

#include "widgets/controls/theme/theme.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace slimewright {
namespace {

constexpr int pageMargin = 18;

/// Markdown wants a row of headers even where a table needs none.
void dropBlankHeaders(QTextTable& table)
{
    for (int column = 0; column < table.columns(); ++column) {
        if (table.cellAt(0, column).firstPosition() != table.cellAt(0, column).lastPosition()) {
            return;
        }
    }
    if (table.rows() > 1) {
        table.removeRows(0, 1);
    }
}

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
    connect(this, &QTextBrowser::sourceChanged, this, &ManualPage::dress);
}

/// While this runs, source() is still that of the page before.
void ManualPage::dress(const QUrl& page)
{
    m_page = m_page.resolved(page);
    QTextCursor all(document());
    all.beginEditBlock();
    styleBlocks();
    styleTables();
    all.endEditBlock();
    fitPictures();
    scrollToAnchor(page.fragment());
}

void ManualPage::resizeEvent(QResizeEvent* event)
{
    QTextBrowser::resizeEvent(event);
    fitPictures();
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
            dropBlankHeaders(*table);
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

/// They are scaled here, since the document would do it without smoothing.
void ManualPage::fitPictures()
{
    const QString picture(QChar::ObjectReplacementCharacter);
    for (QTextCursor found = document()->find(picture); !found.isNull();
         found = document()->find(picture, found)) {
        QTextImageFormat format = found.charFormat().toImageFormat();
        const QPixmap whole(m_page.resolved(format.name()).toLocalFile());
        if (whole.isNull()) {
            continue;
        }
        const int width = std::min(whole.width(), viewport()->width() - 2 * pageMargin - 4);
        document()->addResource(
            QTextDocument::ImageResource, document()->baseUrl().resolved(format.name()),
            whole.scaledToWidth(qRound(width * devicePixelRatio()), Qt::SmoothTransformation));
        format.setWidth(width);
        found.setCharFormat(format);
    }
}

} // namespace slimewright
