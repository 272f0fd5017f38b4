#include "tests/support/editor.h"
#include "tests/support/program_run.h"
#include "tests/support/temporary_folder.h"
#include "widgets/controls/theme/theme.h"

#include <QDockWidget>
#include <QLabel>
#include <QMenu>
#include <QMenuBar>
#include <QScrollArea>
#include <QToolButton>
#include <set>

namespace slimewright::window_test {
namespace {

void collectActions(const QWidget& menu, QSet<const QAction*>& actions)
{
    for (const QAction* action : menu.actions()) {
        actions.insert(action);
        if (action->menu() != nullptr) {
            collectActions(*action->menu(), actions);
        }
    }
}

QProcessEnvironment environmentWith(const QString& name, const QString& value)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(name, value);
    return environment;
}

/// The first thing on show that lacks room.
QString findClipped(const QWidget& window)
{
    QCoreApplication::processEvents();
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        const auto* label = qobject_cast<const QLabel*>(widget);
        const auto* area = qobject_cast<const QScrollArea*>(widget);
        if (widget->visibleRegion().isEmpty()) {
            continue;
        }
        if (widget->objectName() == "qt_toolbar_ext_button") {
            return "a toolbar";
        }
        if (label != nullptr && !label->wordWrap() && label->width() < label->sizeHint().width()) {
            return "the label " + label->text();
        }
        if (area != nullptr && area->widget()->width() > area->viewport()->width()) {
            return "a scroll area";
        }
    }
    return {};
}

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void everyWorkspaceFitsASmallLaptopWithNothingClipped()
    {
        Editor editor;
        for (const QString& name : Workspaces::names()) {
            editor.choose({"View", name});
            PlayController& play = editor.play;
            if (name == "Stage" || name == "Dungeon") {
                // These stand still until they are played.
                play.play();
            }
            const int tick = play.shownTick();
            QVERIFY(eventually([&] { return play.shownTick() >= tick + 3; }));
            QCOMPARE(editor.window.size(), QSize(1366, 738));

            // A dock behind a tab is not laid out until it comes to the front.
            for (QDockWidget* dock : editor.window.findChildren<QDockWidget*>()) {
                if (dock->isVisible()) {
                    dock->raise();
                    QVERIFY2(eventually([&] { return findClipped(editor.window).isEmpty(); }),
                             qPrintable(dock->windowTitle() + ": " + findClipped(editor.window)));
                }
            }
        }
    }

    void aWorkspaceRemembersItsDocksUntilItIsReset()
    {
        Editor editor;
        auto& graphs = editor.find<QDockWidget>("Graphs");
        editor.choose({"View", "Docks", "Graphs"});
        editor.press("Ctrl+2");
        editor.press("Ctrl+1");
        QVERIFY(!graphs.isVisible());

        editor.choose({"View", "Reset This Workspace"});
        QVERIFY(graphs.isVisible());
    }

    void aTablesRulesLeaveTheInspectorWithTheTables()
    {
        Editor editor;
        editor.press("Ctrl+5");
        QCOMPARE(editor.document.selection().kind, AssetKind::Table);
        editor.press("Ctrl+2");
        QCOMPARE(editor.document.selection().kind, AssetKind::Level);
    }

    void everyButtonsActionIsInAMenuAndNoTwoShareAShortcut()
    {
        const Editor editor;
        QSet<const QAction*> inMenus;
        collectActions(*editor.window.menuBar(), inMenus);
        for (const QToolButton* button : editor.window.findChildren<QToolButton*>()) {
            const QAction* action = button->defaultAction();
            // A dock is closed from the menu by its own entry under View > Docks.
            if (action != nullptr && !action->text().isEmpty() &&
                !action->text().startsWith("Close")) {
                QVERIFY2(inMenus.contains(action), qPrintable(action->text()));
            }
        }

        std::set<QKeySequence> shortcuts;
        for (const QAction* action : inMenus) {
            for (const QKeySequence& shortcut : action->shortcuts()) {
                QVERIFY2(shortcuts.insert(shortcut).second, qPrintable(shortcut.toString()));
            }
        }
    }

    void theThemeReachesThePanelsAndThePlots()
    {
        Editor editor;
        const auto lightnessOf = [&](const QString& dock) {
            const QImage picture = editor.find<QDockWidget>(dock).grab().toImage();
            return picture.scaled(1, 1, {}, Qt::SmoothTransformation).pixelColor(0, 0).lightness();
        };
        for (const bool isLight : {true, false}) {
            editor.choose({"View", "Theme", isLight ? "Light" : "Dark"});
            for (const char* dock : {"Inspector", "Graphs", "Force curve"}) {
                QVERIFY(eventually([&] { return (lightnessOf(dock) > 128) == isLight; }));
            }
        }
    }

    void theProgramSavesAScreenshotOfTheSlimeAndQuits()
    {
        const TemporaryFolder folder;
        const ProgramRun run = runProgram("slimewright", {"--screenshot", folder / "shot.png"});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.messages, "");

        const QImage picture((folder / "shot.png").c_str());
        // This is below its mouth.
        const QColor colour =
            picture.pixelColor(picture.width() * 3 / 8, picture.height() * 49 / 100);
        QCOMPARE_GT(colour.green(), colour.red() + 30);
    }

    void withoutOpenGlTheProgramSaysWhyAndStillRuns()
    {
        const TemporaryFolder folder;
        const ProgramRun run =
            runProgram("slimewright", {"--workspace", "level", "--screenshot", folder / "shot.png"},
                       environmentWith("QT_XCB_GL_INTEGRATION", "none"));
        QCOMPARE(run.status, 0);
        VERIFY_CONTAINS(run.messages, "OpenGL 3.3");
        QVERIFY(!QImage((folder / "shot.png").c_str()).isNull());
    }

    void aScreenshotOfAProjectThatCannotBeOpenedFails()
    {
        const TemporaryFolder folder;
        folder.write("project.slimewright", "{");
        const ProgramRun run =
            runProgram("slimewright", {folder.path(), "--screenshot", folder / "shot.png"});
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.messages, "line 1");
        QCOMPARE(contentsOf(folder.path()).size(), 1U);
    }
};

const Suite<WindowTest> suite;

} // namespace
} // namespace slimewright::window_test

#include "window_test.moc"
