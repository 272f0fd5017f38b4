#include "app/editor/window/file_menu.h"

#include "app/editor/window/folder_dialog.h"
#include "app/editor/window/project_opening.h"
#include "app/editor/window/recent_projects.h"
#include "model/text/digest.h"
#include "widgets/controls/actions.h"
#include "widgets/controls/messages.h"
#include "widgets/exports/export_dialog.h"
#include "widgets/theme/icons.h"

#include <QApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>

namespace slimewright {
namespace {

/// What is typed in a box takes effect as the box is left.
void finishTyping()
{
    // A table or a list keeps the keys.
    QWidget* taker = QApplication::focusWidget();
    while (taker != nullptr && !taker->isWindow() && !taker->inherits("QAbstractItemView")) {
        taker = taker->parentWidget();
    }
    if (taker != nullptr) {
        taker->setFocus();
    }
}

/// Yes is to overwrite, and Save to save somewhere else.
QMessageBox::StandardButton askAboutConflicts(QWidget* parent,
                                              const std::vector<std::string>& files)
{
    QStringList names;
    std::ranges::transform(files, std::back_inserter(names), toQt);
    QMessageBox box(QMessageBox::NoIcon, "Slimewright",
                    "<b>Something else has changed what you are about to save.</b>",
                    QMessageBox::Yes | QMessageBox::Save | QMessageBox::Cancel, parent);
    box.setInformativeText(names.join('\n') +
                           "\n\nOverwriting loses those changes. Save As keeps both.");
    box.setIconPixmap(themedIcon("warning", &ThemeColours::warning).pixmap(40));
    box.button(QMessageBox::Yes)->setText("&Overwrite");
    box.button(QMessageBox::Save)->setText("Save &As…");
    box.setDefaultButton(QMessageBox::Cancel);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

} // namespace

FileMenu::FileMenu(Document& document, const GoalWatcher& goals, QWidget* window)
    : QMenu("&File", window)
    , m_document(document)
    , m_exporter(document, goals)
{
    addCommand(*this, "new", "&New", QKeySequence::New,
               [this] { replaceProject(openStarterInto); });
    addCommand(*this, "open", "&Open…", QKeySequence::Open, [this] { browseAndOpen(); });
    QMenu* recent = addMenu("Open &Recent");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(*recent); });
    QAction* reload =
        addCommand(*this, "restart", "Re&load", {}, [this] { open(projectFolder()); });
    connect(this, &QMenu::aboutToShow, reload,
            [this, reload] { reload->setEnabled(m_document.folder().has_value()); });
    addCommand(*this, "slime", "Open the S&howcase", {},
               [this] { replaceProject(openShowcaseInto); });
    addSeparator();
    m_save = addCommand(*this, "save", "&Save", QKeySequence::Save, [this] { save(); });
    addCommand(*this, {}, "Save &As…", QKeySequence("Ctrl+Shift+S"), [this] { saveAs(); });
    addSeparator();
    m_export =
        addCommand(*this, "export", "&Export…", QKeySequence("Ctrl+E"), [this] { askToExport(); });
    addSeparator();
    addCommand(*this, {}, "&Quit", QKeySequence("Ctrl+Q"), [window] { window->close(); });

    connect(&m_exporter, &Exporter::finished, this, [this](const ExportOutcome& outcome) {
        if (outcome.files) {
            emit done(outcome.summary());
        } else {
            emit failed(outcome.summary());
        }
    });
    connect(qApp, &QGuiApplication::applicationStateChanged, this, [this](auto state) {
        if (state == Qt::ApplicationActive && QApplication::activeModalWidget() == nullptr) {
            followDisk();
        }
    });
}

void FileMenu::followDisk()
{
    if (m_document.reloadIfChanged()) {
        emit done("Reloaded, since the files had changed");
        m_exporter.noteSaved();
        return;
    }
    const Result<Files> files = readProjectFiles(toPath(projectFolder()));
    if (!files) {
        return;
    }
    // To parse a large project each time the window is entered would be felt.
    std::uint64_t digest = 0;
    for (const auto& [path, text] : *files) {
        digest += digestOf(text);
    }
    if (digest == m_readableDigest) {
        return;
    }
    if (const std::vector<Error> errors = findUnreadableFiles(*files); errors.empty()) {
        m_readableDigest = digest;
    } else {
        emit failed("The files have changed, and cannot be read. " +
                    toQt(errors.front().message()));
    }
}

bool FileMenu::mayLeaveProject()
{
    finishTyping();
    emit m_document.finishing();
    if (!m_document.isModified()) {
        return true;
    }
    const QString name = toQt(m_document.project().manifest.name).toHtmlEscaped();
    QMessageBox box(QMessageBox::NoIcon, "Slimewright",
                    QString("<b>Save the changes to \"%1\"?</b>").arg(name),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, parentWidget());
    box.setInformativeText("They are lost if you do not.");
    box.setIconPixmap(themedIcon("warning", &ThemeColours::warning).pixmap(40));
    box.button(QMessageBox::Discard)->setText("&Discard");
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void FileMenu::fillRecentMenu(QMenu& menu)
{
    menu.clear();
    for (const QString& folder : recentProjects()) {
        const QString text = QString("&%1  %2")
                                 .arg(menu.actions().size() + 1)
                                 .arg(QString(folder).replace("&", "&&"));
        menu.addAction(text, this, [this, folder] { open(folder); });
    }
    if (menu.isEmpty()) {
        menu.addAction("Projects that you open or save are listed here")->setEnabled(false);
    } else {
        menu.addSeparator();
        menu.addAction("Clear the List", this, clearRecentProjects);
    }
}

void FileMenu::replaceProject(const std::function<Result<>(Document&)>& opening)
{
    if (!mayLeaveProject()) {
        return;
    }
    if (const Result<> opened = opening(m_document); !opened) {
        showError(parentWidget(), "The project cannot be opened.", opened.error());
    } else if (m_document.folder()) {
        noteRecentProject(projectFolder());
    }
}

void FileMenu::open(const QString& path)
{
    replaceProject([&](Document& document) { return openInto(document, toPath(path)); });
}

void FileMenu::browseAndOpen()
{
    const QString path = QFileDialog::getOpenFileName(parentWidget(), "Open a Project",
                                                      textOfPath(suggestFolder({}).parent_path()),
                                                      "Slimewright projects (*.slimewright)");
    if (!path.isEmpty()) {
        open(path);
    }
}

bool FileMenu::save()
{
    finishTyping();
    emit m_document.finishing();
    if (!m_document.folder()) {
        return saveAs();
    }
    const std::vector<std::string> conflicts = m_document.saveConflicts();
    if (!conflicts.empty()) {
        const QMessageBox::StandardButton answer = askAboutConflicts(parentWidget(), conflicts);
        if (answer != QMessageBox::Yes) {
            return answer == QMessageBox::Save && saveAs();
        }
    }
    if (const Result<> saved = m_document.save(!conflicts.empty()); !saved) {
        showError(parentWidget(),
                  "The project was not saved. Your work is still open, and Save As can put it "
                  "somewhere else.",
                  saved.error());
        return false;
    }
    noteSaved();
    return true;
}

bool FileMenu::saveAs()
{
    finishTyping();
    const bool isSaved = askForFolder(
        parentWidget(),
        {.title = "Save the Project",
         .explanation = "A project is a folder of small text files, which suit version control. "
                        "Choose a new or empty folder.",
         .verb = "Save",
         .suggestion = suggestFolder(m_document.folder() ? "-copy" : ""),
         .attempt = [this](const auto& folder) { return m_document.saveAs(folder); }});
    if (!isSaved) {
        return false;
    }
    if (m_document.project().manifest.name == untitledName) {
        const std::string name = folderNameOf(toPath(projectFolder()));
        m_document.editUnrecorded({SetField{{}, "name", name}});
    }
    return save();
}

void FileMenu::askToExport(const std::string& target)
{
    finishTyping();
    m_document.reloadIfChanged();
    ExportDialog dialog(m_exporter, suggestFolder({}), parentWidget());
    dialog.showTarget(target);
    dialog.exec();
}

void FileMenu::noteSaved()
{
    noteRecentProject(projectFolder());
    emit done("Saved to " + projectFolder());
    m_exporter.noteSaved();
}

/// Empty if it has none.
QString FileMenu::projectFolder() const
{
    return QDir::cleanPath(textOfPath(m_document.folder().value_or("")));
}

/// Beside this project, or else the last one, or else at home.
std::filesystem::path FileMenu::suggestFolder(const QString& ending) const
{
    if (m_document.folder()) {
        return toPath(projectFolder() + ending);
    }
    const QStringList recent = recentProjects();
    const QDir beside = recent.isEmpty() ? QDir::home() : QFileInfo(recent.front()).dir();
    const QString name = toQt(m_document.project().manifest.name).toLower();
    return toPath(beside.filePath(name.split(QRegularExpression("[ /\\\\]+")).join('-') + ending));
}

} // namespace slimewright
