#include "widgets/controls/basic/folder_box.h"

#include "widgets/controls/basic/messages.h"
#include "widgets/controls/theme/theme.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace slimewright {

FolderBox::FolderBox()
    : m_path(new QLineEdit)
{
    m_path->setAccessibleName("Folder");
    m_path->setMinimumWidth(380);
    auto* browsing = new QPushButton("Browse…");
    browsing->setAutoDefault(false);
    connect(browsing, &QPushButton::clicked, this, &FolderBox::browse);
    connect(m_path, &QLineEdit::textChanged, this, &FolderBox::changed);
    setFocusProxy(m_path);

    auto* line = new QHBoxLayout(this);
    line->setContentsMargins(0, 0, 0, 0);
    line->addWidget(makeLabel("Folder"));
    line->addWidget(m_path, 1);
    line->addWidget(browsing);
}

void FolderBox::suggest(const std::filesystem::path& folder)
{
    const QSignalBlocker blocker(this);
    m_beside = folder.parent_path();
    m_path->setText(textOfPath(folder));
    m_path->selectAll();
}

std::filesystem::path FolderBox::folder() const
{
    QString text = m_path->text().trimmed();
    if (text == "~" || text.startsWith("~/")) {
        text.replace(0, 1, QDir::homePath());
    }
    return toPath(
        text.isEmpty() ? text : QDir::cleanPath(QDir(textOfPath(m_beside)).absoluteFilePath(text)));
}

void FolderBox::browse()
{
    const QFileInfo typed(textOfPath(folder()));
    const QString picked =
        QFileDialog::getExistingDirectory(this, window()->windowTitle(), typed.absolutePath());
    if (!picked.isEmpty()) {
        // A folder with things in it is meant as the place for the new one.
        const QDir chosen(picked);
        const bool isItself = chosen.isEmpty() || chosen.dirName() == typed.fileName();
        m_path->setText(isItself ? picked : chosen.filePath(typed.fileName()));
    }
}

} // namespace slimewright
