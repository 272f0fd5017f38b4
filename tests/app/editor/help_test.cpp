#include "tests/support/editor.h"
#include "tests/support/temporary_folder.h"
#include "widgets/panels/help/manual_page.h"

#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTreeWidget>

namespace slimewright::help_test {
namespace {

QString textOfFile(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

bool hasAnchor(const QString& page, const QString& anchor)
{
    return std::ranges::any_of(page.split('\n'), [&](const QString& line) {
        return line.startsWith('#') && anchorOf(line.section(' ', 1)) == anchor;
    });
}

void runFromPalette(Editor& editor, const QString& words, int rowsDown = 0)
{
    editor.onDialog([=](QDialog& dialog) {
        QTest::keyClicks(dialog.focusWidget(), words);
        for (int row = 0; row < rowsDown; ++row) {
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Down);
        }
        QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
        if (dialog.isVisible()) {
            dialog.reject();
        }
    });
    editor.press("Ctrl+Shift+P");
}

class HelpTest : public QObject {
    Q_OBJECT

private slots:
    void thePaletteRunsACommandByItsWordsInAnyOrderButNotADisabledOne()
    {
        Editor editor;
        runFromPalette(editor, "undo");
        QCOMPARE(editor.document.history().count(), 0);
        runFromPalette(editor, "HONEY pres");
        QCOMPARE(editor.document.history().count(), 1);

        const SwarmSlime honey = editor.slime();
        runFromPalette(editor, "preset honey", 1);
        QVERIFY(editor.slime() == honey);
        runFromPalette(editor, "view tab");
        QCOMPARE(editor.window.workspaces().currentName(), "Tables");
    }

    void theSheetFindsTheMenusShortcutsAndTheViewsControls()
    {
        Editor editor;
        QStringList keys;
        editor.onDialog([&](QDialog& dialog) {
            for (const char* query : {"save as", "playing surge"}) {
                editor.find<QLineEdit>({}, &dialog).setText(query);
                keys.append(
                    editor.find<QTreeWidget>({}, &dialog).topLevelItem(0)->child(0)->text(0));
            }
            dialog.reject();
        });
        editor.press("F1");
        QCOMPARE(keys, QStringList({"Ctrl+Shift+S", "Shift"}));
    }

    void theManualOpensAtTheWorkspacesPageAndFollowsALinkToAHeading()
    {
        Editor editor;
        editor.press("Ctrl+2");
        editor.press("Shift+F1");
        auto& page = editor.find<ManualPage>();
        QVERIFY(page.toPlainText().startsWith("Building levels"));

        page.setSource(QUrl("editor.md#workspaces"));
        QCOMPARE(page.cursorForPosition({30, 12}).block().text(), "Workspaces");
    }

    void theManualMarksThePageOnShowAndGoingBackKeepsItsLook()
    {
        Editor editor;
        editor.press("Ctrl+2");
        editor.press("Shift+F1");
        auto& page = editor.find<ManualPage>();
        const auto* pages = page.window()->findChild<QListWidget*>();
        const QString look = page.toHtml();
        QCOMPARE(pages->currentIndex().data().toString(), "Building levels");

        page.setSource(QUrl("lab.md"));
        QCOMPARE(pages->currentIndex().data().toString(), "The lab");
        page.backward();
        QCOMPARE(pages->currentIndex().data().toString(), "Building levels");
        QCOMPARE(page.toHtml(), look);
    }

    void enterInTheManualsSearchGoesOnToAPageThatHasTheWords()
    {
        Editor editor;
        editor.press("Ctrl+2");
        editor.press("Shift+F1");
        auto& page = editor.find<ManualPage>();
        auto* query = page.window()->findChild<QLineEdit*>();
        query->setText("merge driver");
        QTest::keyClick(query, Qt::Key_Return);
        QCOMPARE(page.textCursor().selectedText().toLower(), "merge driver");
    }

    void everyLinkInTheManualLeadsSomewhere()
    {
        const QDir docs(sourcePath("docs").c_str());
        const QRegularExpression link(R"(\]\(([^):#]*)#?([^):]*)\))");
        for (const QString& name : docs.entryList({"*.md"}) + QStringList{"../README.md"}) {
            const QFileInfo page(docs.filePath(name));
            for (const QRegularExpressionMatch& match :
                 link.globalMatch(textOfFile(page.filePath()))) {
                const QString target = match.captured(1).isEmpty()
                                           ? page.filePath()
                                           : page.dir().filePath(match.captured(1));
                QVERIFY2(QFile::exists(target) &&
                             (match.captured(2).isEmpty() ||
                              hasAnchor(textOfFile(target), match.captured(2))),
                         qPrintable(name + ": " + match.captured()));
            }
        }
    }
};

const Suite<HelpTest> suite;

} // namespace
} // namespace slimewright::help_test

#include "help_test.moc"
