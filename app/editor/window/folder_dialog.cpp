#include "app/editor/window/folder_dialog.h"

#include "widgets/controls/basic/folder_box.h"
#include "widgets/controls/basic/messages.h"
#include "widgets/controls/theme/theme.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>

namespace slimewright {
namespace {

class FolderDialog final : public QDialog {
public:
    FolderDialog(QWidget* parent, const FolderQuestion& question)
        : QDialog(parent)
        , m_question(question)
        , m_path(new FolderBox)
        , m_fault(makeLabel({}, "error"))
    {
        setWindowTitle(question.title);
        QLabel* explanation = makeLabel(question.explanation);
        explanation->setWordWrap(true);
        m_path->suggest(question.suggestion);
        m_fault->setWordWrap(true);
        m_fault->setTextInteractionFlags(Qt::TextSelectableByMouse);
        m_fault->hide();

        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        buttons->button(QDialogButtonBox::Ok)->setText(question.verb);

        connect(buttons, &QDialogButtonBox::accepted, this, &FolderDialog::attempt);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(16, 16, 16, 14);
        column->setSpacing(12);
        column->addWidget(explanation);
        column->addWidget(m_path);
        column->addWidget(m_fault);
        column->addWidget(buttons);
        m_path->setFocus();
    }

private:
    void attempt()
    {
        const Result<> done = m_path->folder().empty()
                                  ? Result<>(Error{.cause = "Type a folder, or browse for one."})
                                  : m_question.attempt(m_path->folder());
        if (done) {
            accept();
            return;
        }
        m_fault->setText(toQt(done.error().message()));
        m_fault->show();
        resize(width(), layout()->totalHeightForWidth(width()));
    }

    const FolderQuestion& m_question;
    FolderBox* m_path;
    QLabel* m_fault;
};

} // namespace

bool askForFolder(QWidget* parent, const FolderQuestion& question)
{
    return FolderDialog(parent, question).exec() == QDialog::Accepted;
}

} // namespace slimewright
