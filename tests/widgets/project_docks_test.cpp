#include "tests/support/editor.h"

#include <QLineEdit>
#include <QTreeWidget>

namespace slimewright {
namespace {

QTreeWidget& treeIn(const Editor& editor, const QString& dock)
{
    return editor.find<QTreeWidget>({}, &editor.find<QWidget>(dock));
}

void clickRow(QTreeWidget& tree, const QString& text)
{
    const QTreeWidgetItem* item = tree.findItems(text, Qt::MatchExactly | Qt::MatchRecursive).at(0);
    tree.scrollToItem(item);
    QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, tree.visualItemRect(item).center());
}

class ProjectDocksTest : public QObject {
    Q_OBJECT

private slots:
    void anObjectIsAddedCopiedAndDeletedAndUndoTakesItAllBack()
    {
        Editor editor(starterProject().value());
        const auto solids = [&] { return editor.session.simulation()->world()->solids().size(); };
        editor.press("Ctrl+2");

        editor.choose({"Edit", "Add", "Ramp"});
        editor.press("Ctrl+D");
        QCOMPARE(solids(), 3U);
        clickRow(treeIn(editor, "Project"), "Floor");
        editor.press("Del");
        QCOMPARE(solids(), 2U);

        for (int step = 0; step < 3; ++step) {
            editor.press("Ctrl+Z");
        }
        QVERIFY(editor.document.project() == starterProject().value());
    }

    void f2RenamesAnAssetAndItsReferences()
    {
        Editor editor;
        editor.press("Ctrl+2");
        clickRow(treeIn(editor, "Project"), "swarm");
        editor.press("F2");
        editor.type("goo");
        editor.press("Return");

        QVERIFY(eventually([&] { return editor.document.project().slimes.contains("goo"); }));
        QCOMPARE(editor.document.project().replays.at("fence").slime, "goo");
        QVERIFY(editor.runTicks(2));
    }

    void deletingAnAssetInUseSaysWhatUsesIt()
    {
        Editor editor;
        editor.press("Ctrl+2");
        clickRow(treeIn(editor, "Project"), "market");
        editor.answerDialog("OK");
        editor.press("Del");

        VERIFY_CONTAINS(editor.dialogText, "fence");
        QVERIFY(!editor.document.isModified());
    }

    void aClickOnAProblemLeadsToItsFieldAndPuttingThatRightClearsIt()
    {
        Project project = starterProject().value();
        project.slimes.at("swarm").jump.chargeTime = -1.0;
        Editor editor(project);
        editor.press("Ctrl+2");
        clickRow(treeIn(editor, "Problems"), "error");
        QVERIFY(editor.control<QLineEdit>("jump.chargeTime").hasFocus());

        editor.type("0.5");
        editor.press("Return");
        QCOMPARE(editor.slime().jump.chargeTime, 0.5);
        QVERIFY(eventually([&] { return editor.document.problems().empty(); }));
    }
};

const Suite<ProjectDocksTest> suite;

} // namespace
} // namespace slimewright

#include "project_docks_test.moc"
