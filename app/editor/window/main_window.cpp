#include "app/editor/window/main_window.h"

#include "app/editor/window/file_menu.h"
#include "app/editor/window/status_bar.h"
#include "widgets/controls/basic/messages.h"
#include "widgets/workspaces/lab/lab_workspace.h"
#include "widgets/workspaces/shapes/shapes_workspace.h"

#include <QCloseEvent>
#include <QKeyEvent>
#include <QScreen>
#include <QSettings>

namespace slimewright {
namespace {

constexpr auto geometrySetting = "windowGeometry";

} // namespace

MainWindow::MainWindow(Document& document, PlayController& play)
    : m_document(document)
    , m_bench(*this, document, play)
    , m_fileMenu(new FileMenu(document, m_bench.goals, this))
{
    setWindowIcon(QIcon(":/icons/slimewright.svg"));
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    setContextMenuPolicy(Qt::NoContextMenu);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::South);

    makeMenus();
    makeStatusBar();
    connectShapes();

    connect(&document, &Document::saveStateChanged, this, &MainWindow::showTitle);
    connect(&document, &Document::changed, this, &MainWindow::showTitle);
    connect(&document, &Document::replaced, this, &MainWindow::showProblemsIfAny,
            Qt::QueuedConnection);
    connect(&m_workspaces, &Workspaces::switched, this, [this] { m_isProblemDockLent = false; });
    showTitle();
}

MainWindow::~MainWindow()
{
    // The docks use the workspaces and the tools, which would otherwise go first.
    const QList<Dock*> docks = m_workspaces.docks();
    for (const Dock* dock : docks) {
        disconnect(dock, &QDockWidget::visibilityChanged, nullptr, nullptr);
    }
    qDeleteAll(docks);
}

void MainWindow::present(const QString& workspace)
{
    if (!restoreGeometry(QSettings().value(geometrySetting).toByteArray())) {
        constexpr QSize usualSize(1500, 920);
        constexpr QSize windowFrame(4, 30);
        resize(usualSize.boundedTo(screen()->availableSize() - windowFrame));
    }
    show();
    m_workspaces.show(workspace.isEmpty() ? Workspaces::lastUsed() : workspace);
    showProblemsIfAny();
    setFocus();
}

/// Esc leaves a prefab, whichever dock has the keys.
void MainWindow::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && m_workspaces.current().editsLevel()) {
        m_bench.play.leavePrefab();
    }
    QMainWindow::keyPressEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_fileMenu->mayLeaveProject());
    if (event->isAccepted()) {
        m_fileMenu->finish();
        QSettings().setValue(geometrySetting, saveGeometry());
        m_workspaces.saveToSettings();
    }
}

void MainWindow::makeStatusBar()
{
    auto* bar = new StatusBar(m_document);
    setStatusBar(bar);
    const auto showForAWhile = [bar](const QString& message) {
        constexpr int milliseconds = 8000;
        bar->showMessage(message, milliseconds);
    };

    connect(m_bench.views, &Views::pictureShown, bar, &StatusBar::countPicture);
    connect(bar, &StatusBar::problemsWanted, m_bench.docks.problems, &Dock::bringToFront);
    connect(&m_document, &Document::replaced, bar, &QStatusBar::clearMessage);
    connect(m_fileMenu, &FileMenu::failed, bar,
            [bar](const QString& message) { bar->showMessage(message); });
    connect(m_fileMenu, &FileMenu::done, bar, showForAWhile);
    for (const std::unique_ptr<Workspace>& workspace : m_workspaces.all()) {
        connect(workspace.get(), &Workspace::done, bar, showForAWhile);
    }
}

void MainWindow::connectShapes()
{
    const auto& shapes = m_workspaces.get<ShapesWorkspace>();
    connect(&shapes, &ShapesWorkspace::labWanted, this, [this](const std::string& ring) {
        showSlime(ring);
        m_workspaces.get<LabWorkspace>().studio().setScenario("drop");
    });
    connect(&shapes, &ShapesWorkspace::webExportWanted, this,
            [this] { m_fileMenu->askToExport("svg"); });
}

/// One that the viewport cannot play is taken to the lab.
void MainWindow::showSlime(const std::string& key)
{
    m_document.select({AssetKind::Slime, key});
    if (key != m_bench.play.slimeKey()) {
        emit m_workspaces.get<LabWorkspace>().wanted();
    }
}

void MainWindow::showTitle()
{
    const std::optional<std::filesystem::path> folder = m_document.folder();
    setWindowTitle(QString("%1[*] (%2) – Slimewright")
                       .arg(toQt(m_document.project().manifest.name),
                            folder ? textOfPath(*folder) : "not saved yet"));
    setWindowFilePath(folder ? textOfPath(*folder) : QString());
    setWindowModified(m_document.isModified());
}

void MainWindow::showProblemsIfAny()
{
    // A dock that was brought out for one project goes again with that project.
    if (std::exchange(m_isProblemDockLent, false)) {
        m_bench.docks.problems->hide();
    }
    if (!m_document.problems().empty()) {
        m_isProblemDockLent = m_bench.docks.problems->isHidden();
        m_bench.docks.problems->bringToFront();
    }
}

} // namespace slimewright
