#include "widgets/panels/help/manual_window.h"

#include "model/format/disk_file.h"
#include "widgets/controls/basic/messages.h"
#include "widgets/panels/help/manual_page.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QShortcut>

namespace slimewright {
namespace {

constexpr int pathRole = Qt::UserRole;

QString textAt(const QString& path)
{
    return toQt(readFile(toPath(path)).value_or(""));
}

} // namespace

ManualWindow::ManualWindow(QWidget& window, const QDir& folder)
    : QDialog(&window)
    , m_folder(folder.canonicalPath())
    , m_query(new QLineEdit)
    , m_pages(new QListWidget)
    , m_page(new ManualPage)
{
    setWindowTitle("Manual");
    resize(QSize(1080, 820).boundedTo(window.size() * 0.92));
    m_query->setPlaceholderText("Search the manual");
    m_pages->setAccessibleName("Pages");
    for (QWidget* widget : std::initializer_list<QWidget*>{m_query, m_pages}) {
        widget->setFixedWidth(200);
    }
    auto* grid = new QGridLayout(this);
    grid->addWidget(m_query, 0, 0);
    grid->addWidget(m_pages, 1, 0);
    grid->addWidget(m_page, 0, 1, 2, 1);

    addPage("Slimewright", "README.md");
    static const QRegularExpression link(R"(^\| \[(.+?)\]\((.+?)\))",
                                         QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& match :
         link.globalMatch(textAt(m_folder.filePath("README.md")))) {
        addPage(match.captured(1), match.captured(2));
    }

    connect(m_pages, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item != nullptr) {
            showPage(item->data(pathRole).toString());
            m_page->find(m_query->text());
        }
    });
    connect(m_page, &QTextBrowser::sourceChanged, this, &ManualWindow::followPage);
    connect(m_query, &QLineEdit::textChanged, this, &ManualWindow::search);
    connect(m_query, &QLineEdit::returnPressed, this, [this] {
        if (m_page->find(m_query->text())) {
            return;
        }
        // On to the next page that has the words, and round to the first.
        for (int step = 1; step <= m_pages->count(); ++step) {
            const int row = (m_pages->currentRow() + step) % m_pages->count();
            if (!m_pages->isRowHidden(row)) {
                m_pages->setCurrentRow(row);
                break;
            }
        }
        search();
    });
    connect(new QShortcut(QKeySequence::Back, this), &QShortcut::activated, m_page,
            &QTextBrowser::backward);
}

void ManualWindow::showPage(const QString& path)
{
    m_page->setSource(QUrl::fromLocalFile(m_folder.filePath(path)));
}

void ManualWindow::addPage(const QString& title, const QString& path)
{
    (new QListWidgetItem(title, m_pages))->setData(pathRole, m_folder.filePath(path));
}

/// It leaves the pages that have the words, and finds them on this one.
void ManualWindow::search()
{
    for (int row = 0; row < m_pages->count(); ++row) {
        const QString text = textAt(m_pages->item(row)->data(pathRole).toString()).simplified();
        m_pages->setRowHidden(row, !text.contains(m_query->text(), Qt::CaseInsensitive));
    }
    m_page->moveCursor(QTextCursor::Start);
    m_page->find(m_query->text());
}

void ManualWindow::followPage()
{
    const QSignalBlocker blocker(m_pages);
    for (int row = 0; row < m_pages->count(); ++row) {
        if (m_pages->item(row)->data(pathRole) == m_page->path()) {
            m_pages->setCurrentRow(row);
        }
    }
}

} // namespace slimewright
