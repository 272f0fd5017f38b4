#include "model/exchange/export_target.h"
#include "model/format/project_folder.h"
#include "tests/support/assertions.h"
#include "tests/support/program_run.h"
#include "tests/support/temporary_folder.h"

#include <QRegularExpression>
#include <QScopeGuard>
#include <locale>

namespace slimewright::hand_edited_test {
namespace {

using Rewrite = QString (*)(QString text);

QString withMark(QString text)
{
    return text.prepend(QChar::ByteOrderMark);
}

QString withWindowsLineEnds(QString text)
{
    return text.replace("\n", "\r\n");
}

/// Qt sorts the keys, and leaves out every space.
QString withKeysInOtherOrder(QString text)
{
    text = QJsonDocument::fromJson(text.toUtf8()).toJson(QJsonDocument::Compact);
    return text;
}

/// The pattern skips over whatever is in quotes. Those are written as \x22, since moc cannot read
/// an odd number of them.
QString withPointZero(QString text)
{
    return text.replace(
        QRegularExpression(
            R"(\x22(?:\\.|[^\x22\\])*\x22(*SKIP)(*FAIL)|(?<=[ \[])(-?\d+)(?=[,\]\n]))"),
        "\\1.0");
}

QString withTabs(QString text)
{
    return text.replace(QRegularExpression("^ +", QRegularExpression::MultilineOption), "\t");
}

/// It has every kind of record, and every key.
StoredProject everything()
{
    return openProject(sourcePath("tests/fixtures/format-1")).value();
}

/// Builds the German locale in that folder, since a machine seldom has it.
void makeGermanLocale(const TemporaryFolder& folder)
{
    const ProgramRun run =
        runTool(folder.path(), {"localedef", "-i", "de_DE", "-f", "UTF-8", "./de_DE.UTF-8"});
    QCOMPARE(run.messages, "");
    QCOMPARE(run.status, 0);
}

class HandEditedTest : public QObject {
    Q_OBJECT

private slots:
    void filesAsATextEditorLeavesThemLoadTheSame()
    {
        const StoredProject original = everything();
        const Files canonical = filesOf(original.project);
        for (const Rewrite rewrite :
             {withMark, withWindowsLineEnds, withKeysInOtherOrder, withPointZero, withTabs}) {
            const TemporaryFolder folder;
            for (const auto& [path, text] : original.files) {
                const bool isPicture = path.starts_with("pictures/");
                folder.write(path, isPicture ? text
                                             : rewrite(QString::fromStdString(text)).toStdString());
            }
            const Result<StoredProject> edited = openProject(folder.path());
            VERIFY_OK(edited);
            QVERIFY(edited->files != original.files);
            QCOMPARE(filesOf(edited->project).size(), canonical.size());
            // A game's own keys are kept as they are spelt, so the two are compared as values.
            for (const auto& [path, text] : filesOf(edited->project)) {
                QCOMPARE(withKeysInOtherOrder(QString::fromStdString(text)),
                         withKeysInOtherOrder(QString::fromStdString(canonical.at(path))));
            }
        }
    }

    void aProjectWorksInAFolderOfAnyNameWithOrWithoutALocale()
    {
        const TemporaryFolder folder;
        const std::string game = "Spiele für Señor/スライム";
        QCOMPARE(runProgram("slimewright-cli", {"new", game}, {}, folder.path()).status, 0);
        for (const char* locale : {"LC_ALL=C", "LC_ALL=C.UTF-8"}) {
            for (std::vector<std::string> words : std::initializer_list<std::vector<std::string>>{
                     {"set", game, "--slime", "swarm", "swarm.frequency=2"},
                     {"check", game},
                     {"table", game, "capacity", "--out", game + "/größe.csv"},
                     {"import", "table", game, game + "/größe.csv", "--into", "capacity"},
                     {"export", game, "--target", "runtime", "--out", "Ausfuhr ü"}}) {
                words.insert(words.begin(), {locale, "slimewright-cli"});
                const ProgramRun run = runTool(folder.path(), words);
                QVERIFY2(run.status == 0, run.messages.c_str());
            }
        }
        const Result<StoredProject> exported = openProject(folder / "Ausfuhr ü");
        VERIFY_OK(exported);
        QCOMPARE(exported->project.manifest.name, "スライム");
    }

    void aGermanLocaleChangesNothingThatIsReadSavedOrExported()
    {
        const auto allThatIsWritten = [] {
            const Project project = everything().project;
            std::vector<Files> written = {filesOf(project)};
            for (const ExportTarget& target : exportTargets()) {
                written.push_back(target.makeFiles(project, {}).value());
            }
            return written;
        };
        const std::vector<Files> usual = allThatIsWritten();

        const TemporaryFolder folder;
        makeGermanLocale(folder);
        qputenv("LOCPATH", folder.path().c_str());
        const std::locale german("de_DE.UTF-8");
        QCOMPARE(std::use_facet<std::numpunct<char>>(german).decimal_point(), ',');

        // This sets the C library's locale too.
        const std::locale before = std::locale::global(german);
        QLocale::setDefault(QLocale::German);
        const auto restore = qScopeGuard([&] {
            std::locale::global(before);
            QLocale::setDefault(QLocale::system());
            qunsetenv("LOCPATH");
        });
        QVERIFY(allThatIsWritten() == usual);
    }
};

const Suite<HandEditedTest> suite;

} // namespace
} // namespace slimewright::hand_edited_test

#include "hand_edited_test.moc"
