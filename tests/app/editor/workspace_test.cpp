#include "tests/support/assertions.h"
#include "tests/support/editor.h"
#include "widgets/controls/basic/messages.h"
#include "widgets/workspaces/lab/lab_workspace.h"
#include "widgets/workspaces/shapes/shapes_workspace.h"

#include <QMenuBar>

namespace slimewright::workspace_test {
namespace {

QAction& commandNamed(const Editor& editor, const QString& menu, const QString& name)
{
    const auto named = [](const QList<QAction*>& actions, const QString& text) {
        return *std::ranges::find(actions, text,
                                  [](const QAction* one) { return one->text().remove('&'); });
    };
    return *named(named(editor.window.menuBar()->actions(), menu)->menu()->actions(), name);
}

/// Which of the game, the lab and the shapes the play controls drive.
QString whatIsPlayed(Editor& editor)
{
    const Workspaces& workspaces = editor.window.workspaces();
    const QList<std::pair<QString, Transport*>> transports = {
        {"game", &editor.play},
        {"lab", &workspaces.get<LabWorkspace>().transport()},
        {"shapes", &workspaces.get<ShapesWorkspace>().transport()}};
    for (const auto& [name, transport] : transports) {
        transport->stop();
    }
    commandNamed(editor, "Play", "Play").trigger();

    QStringList playing;
    for (const auto& [name, transport] : transports) {
        if (transport->isPlaying()) {
            playing.append(name == "game" ? toQt(PlayController::nounOf(editor.play.mode()))
                                          : name);
            transport->stop();
        }
    }
    return playing.join(" and ");
}

/// The step that the command adds to the history, which is then undone.
QString effectOf(Editor& editor, const QString& command)
{
    const Address selection = editor.document.selection();
    QUndoStack& history = editor.document.history();
    commandNamed(editor, "Edit", command).trigger();
    const QString step = history.canUndo() ? history.undoText() : "nothing";
    history.undo();
    editor.document.select(selection);
    return step;
}

/// What the commands do just now, in words.
QString meaningsIn(Editor& editor)
{
    QCoreApplication::processEvents();
    const bool canPaste = commandNamed(editor, "Edit", "Paste").isEnabled();
    const QString deleted = effectOf(editor, "Delete");
    const QString duplicated = effectOf(editor, "Duplicate");
    return QStringList{"plays " + whatIsPlayed(editor), deleted, duplicated,
                       canPaste ? "pastes" : "does not paste"}
        .join("; ");
}

class WorkspaceTest : public QObject {
    Q_OBJECT

private slots:
    void closingOrFloatingADockChangesNoCommandsMeaning_data()
    {
        QTest::addColumn<QString>("workspace");
        QTest::addColumn<Address>("selection");
        QTest::addColumn<QString>("meanings");
        const auto row = [](const char* name, const char* workspace, const Address& selection,
                            const char* meanings) {
            QTest::newRow(name) << workspace << selection << meanings;
        };
        const Project project = showcaseProject().value();
        const Address replay{AssetKind::Replay, "tour"};

        row("a slime in Tuning", "Tuning", {AssetKind::Slime, "swarm"},
            "plays level; nothing; nothing; pastes");
        row("an object in Level", "Level",
            {AssetKind::Level, "market", project.levels.at("market").objects.back().id},
            "plays level; Delete; Duplicate; pastes");
        row("a slime in Level", "Level", {AssetKind::Slime, "swarm"},
            "plays level; nothing; nothing; pastes");
        row("an asset in Replay", "Replay", replay,
            "plays level; Delete tour; Duplicate tour; pastes");
        row("a slime in Lab", "Lab", {AssetKind::Slime, "ring"},
            "plays lab; nothing; nothing; does not paste");
        row("a table in Tables", "Tables", addressOf(TableKind::Items),
            "plays level; nothing; nothing; pastes");
        row("a shape in Shapes", "Shapes", {AssetKind::Shape, "toadstool"},
            "plays shapes; Delete toadstool; Duplicate toadstool; does not paste");
        row("an object in Stage", "Stage",
            {AssetKind::Level, "hills", project.levels.at("hills").objects.back().id},
            "plays stage; Delete; Duplicate; pastes");
        row("a puzzle in Dungeon", "Dungeon", {AssetKind::Puzzle, "spare"},
            "plays dungeon; Delete spare; Duplicate spare; does not paste");
    }

    void closingOrFloatingADockChangesNoCommandsMeaning()
    {
        QFETCH(const QString, workspace);
        QFETCH(const Address, selection);
        QFETCH(const QString, meanings);
        Project project = showcaseProject().value();
        project.puzzles["spare"] = project.puzzles.at("elbow");
        Editor editor(project);
        editor.choose({"View", workspace});
        QCoreApplication::processEvents();
        QList<Dock*> docks = editor.window.workspaces().docks();
        docks.removeIf([](const Dock* dock) { return dock->isHidden(); });

        // Play brings a dungeon's map to the front, which selects the dungeon.
        const auto check = [&](const QString& after) {
            // A table that inherits the keyboard selects its own row.
            const Address& now = editor.document.selection();
            QVERIFY2(now == selection ||
                         (now.kind == AssetKind::Table && selection.kind == now.kind),
                     qPrintable(after));
            QCOMPARE(after + ": " + meaningsIn(editor), after + ": " + meanings);
            QCoreApplication::processEvents();
            editor.document.select(selection);
        };
        editor.document.select(selection);
        check("as laid out");
        for (Dock* dock : docks) {
            dock->close();
            QCoreApplication::processEvents();
            check("closing " + dock->windowTitle());
        }

        editor.window.workspaces().resetCurrent();
        QCoreApplication::processEvents();
        editor.document.select(selection);
        for (Dock* dock : docks) {
            dock->setFloating(true);
            QCoreApplication::processEvents();
            check("floating " + dock->windowTitle());
        }
    }

    void slowMotionInALevelLeavesAStageAtFullSpeed()
    {
        Editor editor(showcaseProject().value());
        const auto speedIn = [&](const char* workspace) {
            editor.choose({"View", workspace});
            return editor.window.workspaces().current().transport().speed();
        };
        editor.window.workspaces().current().transport().setSpeed(0.25);
        QCOMPARE(speedIn("Stage"), 1.0);
        QCOMPARE(speedIn("Level"), 0.25);
    }

    void openingAnotherWorkspacesDockChangesNoCommandsMeaning()
    {
        Editor editor;
        const QString meanings = meaningsIn(editor);
        editor.find<QDockWidget>("Viewport").close();
        for (const char* dock : {"Side view", "Designer", "Map", "Palette"}) {
            editor.choose({"View", "Docks", dock});
            QCOMPARE(meaningsIn(editor), meanings);
        }
    }
};

const Suite<WorkspaceTest> suite;

} // namespace
} // namespace slimewright::workspace_test

#include "workspace_test.moc"
