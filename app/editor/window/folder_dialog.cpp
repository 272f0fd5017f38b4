#include "app/editor/window/folder_dialog.h"

#include "widgets/controls/messages.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace slimewright {
namespace {

class FolderDialog final : public QDialog {
public:
    FolderDialog(QWidget* parent, const FolderQuestion& question)
        : QDialog(parent)
        , m_question(question)
        , m_path(new QLineEdit(textOfPath(question.suggestion)))
        , m_fault(makeLabel({}, "error"))
    {
        setWindowTitle(question.title);
        QLabel* explanation = makeLabel(question.explanation);
        explanation->setWordWrap(true);
        m_path->setAccessibleName("Folder");
        m_path->setMinimumWidth(420);
        m_path->selectAll();
        m_fault->setWordWrap(true);
        m_fault->setTextInteractionFlags(Qt::TextSelectableByMouse);
        m_fault->hide();

        auto* browsing = new QPushButton("Browse…");
        browsing->setAutoDefault(false);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        buttons->button(QDialogButtonBox::Ok)->setText(question.verb);
        connect(browsing, &QPushButton::clicked, this, &FolderDialog::browse);
        connect(buttons, &QDialogButtonBox::accepted, this, &FolderDialog::attempt);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

        auto* line = new QHBoxLayout;
        line->addWidget(makeLabel("Folder"));
        line->addWidget(m_path, 1);
        line->addWidget(browsing);

        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(16, 16, 16, 14);
        column->setSpacing(12);
        column->addWidget(explanation);
        column->addLayout(line);
        column->addWidget(m_fault);
        column->addWidget(buttons);
    }

private:
    [[nodiscard]] QString typedFolder() const
    {
        QString text = m_path->text().trimmed();
        if (text == "~" || text.startsWith("~/")) {
            text.replace(0, 1, QDir::homePath());
        }
        // A bare name goes beside the suggestion, and not wherever the editor was started from.
        const QDir beside(textOfPath(m_question.suggestion.parent_path()));
        return QDir::cleanPath(beside.absoluteFilePath(text));
    }

    void browse()
    {
        const QFileInfo typed(typedFolder());
        const QString picked =
            QFileDialog::getExistingDirectory(this, windowTitle(), typed.absolutePath());
        if (!picked.isEmpty()) {
            // A folder with things in it is meant as the place for the new one.
            const QDir folder(picked);
            const bool isItself = folder.isEmpty() || folder.dirName() == typed.fileName();
            m_path->setText(isItself ? picked : folder.filePath(typed.fileName()));
        }
    }

    void attempt()
    {
        const Result<> done = m_path->text().trimmed().isEmpty()
                                  ? Result<>(Error{.cause = "Type a folder, or browse for one."})
                                  : m_question.attempt(toPath(typedFolder()));
        if (done) {
            accept();
            return;
        }
        m_fault->setText(toQt(done.error().message()));
        m_fault->show();
        resize(width(), layout()->totalHeightForWidth(width()));
    }

    const FolderQuestion& m_question;
    QLineEdit* m_path;
    QLabel* m_fault;
};

} // namespace

bool askForFolder(QWidget* parent, const FolderQuestion& question)
{
    return FolderDialog(parent, question).exec() == QDialog::Accepted;
}

} // namespace slimewright
