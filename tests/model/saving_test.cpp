#include "model/exchange/shipped_projects.h"
#include "model/format/project_folder.h"
#include "model/project/slimes/swarm_slime.h"
#include "tests/support/assertions.h"
#include "tests/support/program_run.h"
#include "tests/support/temporary_folder.h"

#include <sys/resource.h>

#include <QScopeGuard>
#include <csignal>
#include <future>
#include <locale>

namespace slimewright::saving_test {
namespace {

namespace fs = std::filesystem;

/// Differs from the showcase in four files: two altered, one added and one removed.
Project editedShowcase()
{
    Project project = showcaseProject().value();
    project.manifest.name = "Edited";
    project.slimes.at("swarm").swarm().forces.frequency = 2.0;
    project.levels["copy"] = project.levels.at("market");
    project.replays.clear();
    return project;
}

/// While this lasts, a write fails as on a full disk once its file has that many bytes.
class FullDisk {
public:
    explicit FullDisk(rlim_t bytes)
        : m_handler(std::signal(SIGXFSZ, SIG_IGN))
    {
        getrlimit(RLIMIT_FSIZE, &m_limit);
        const rlimit lowered{bytes, m_limit.rlim_max};
        setrlimit(RLIMIT_FSIZE, &lowered);
    }

    ~FullDisk()
    {
        setrlimit(RLIMIT_FSIZE, &m_limit);
        std::signal(SIGXFSZ, m_handler);
    }

private:
    void (*m_handler)(int);
    rlimit m_limit{};
};

struct GermanNumbers : std::numpunct<char> {
protected:
    [[nodiscard]] char do_decimal_point() const override { return ','; }
    [[nodiscard]] char do_thousands_sep() const override { return '.'; }
    [[nodiscard]] std::string do_grouping() const override { return "\3"; }
};

class SavingTest : public QObject {
    Q_OBJECT

private slots:
    void aSaveLeavesTheNewFilesAndNothingElse()
    {
        const TemporaryFolder folder;
        StoredProject stored = createProject(folder.path(), showcaseProject().value()).value();
        VERIFY_OK(saveProject(stored, editedShowcase()));
        QVERIFY(contentsOf(folder.path()) == folderContentsFor(editedShowcase()));
    }

    void aSaveThatFailsOrIsKilledAtAnyStepLeavesTheWholeOldProjectOrTheWholeNewOne_data()
    {
        QTest::addColumn<int>("fault");
        QTest::addColumn<QString>("cure");
        QTest::newRow("killed") << 0 << "";
        QTest::newRow("full disk") << ENOSPC << "Free some space";
        QTest::newRow("read-only") << EROFS << "Check its permissions";
    }

    void aSaveThatFailsOrIsKilledAtAnyStepLeavesTheWholeOldProjectOrTheWholeNewOne()
    {
        const QFETCH(int, fault);
        const QFETCH(QString, cure);
        const Project before = starterProject().value();
        Project after = before;
        after.manifest.name = "Edited";
        after.slimes.erase("ring");
        after.levels["copy"] = after.levels.at("flat");
        after.goals["new"] = {.slime = "swarm"};
        const TemporaryFolder folder;
        VERIFY_OK(createProject(folder / "old", before));
        VERIFY_OK(createProject(folder / "new", after));

        std::map<bool, int> timesNew;
        ProgramRun run;
        for (int step = 1; run.status != 0; ++step) {
            const fs::path path = folder / std::to_string(step);
            fs::copy(folder / "old", path, fs::copy_options::recursive);
            run = runProgram("faulty-save",
                             {path, folder / "new", std::to_string(step), std::to_string(fault)});
            QCOMPARE_LT(run.status, 3);
            Result<StoredProject> found = openProject(path);
            VERIFY_OK(found);
            const bool isNew = found->project == after;
            ++timesNew[isNew];
            QVERIFY(isNew || (found->project == before && run.status == (fault == 0 ? -1 : 1)));
            if (run.status == 1) {
                VERIFY_CONTAINS(run.messages, isNew ? "save again" : cure.toStdString());
            }

            // The next save clears up after it.
            VERIFY_OK(saveProject(*found, after));
            QVERIFY2(contentsOf(path) == folderContentsFor(after),
                     qPrintable(QString::number(step)));
        }
        QCOMPARE_GT(timesNew[false], 15);
        QCOMPARE_GT(timesNew[true], 10);
    }

    void anEditMadeAfterAKilledSaveIsNotOverwrittenByIt()
    {
        const TemporaryFolder folder;
        StoredProject stored = createProject(folder.path(), showcaseProject().value()).value();
        const auto stopOnceCommitted = [&] {
            if (fs::exists(folder / ".slimewright-save/journal")) {
                throw std::runtime_error("killed");
            }
        };
        QVERIFY_THROWS_EXCEPTION(
            std::runtime_error,
            std::ignore = saveProject(stored, editedShowcase(), {.afterStep = stopOnceCommitted}));
        folder.replace("slimes/swarm.json", "\"count\": 64", "\"count\": 200");
        VERIFY_CONTAINS(messageOf(openProject(folder.path())), "changed after a save");

        fs::remove(folder / ".slimewright-save/files/slimes/swarm.json");
        QCOMPARE(openProject(folder.path())->project.slimes.at("swarm").swarm().spheres.count, 200);
    }

    void aSaveThatIsKilledInOneLocaleIsReadInAnother()
    {
        const TemporaryFolder folder;
        StoredProject stored = createProject(folder.path(), showcaseProject().value()).value();
        const Project edited = editedShowcase();
        const std::locale usual =
            std::locale::global(std::locale(std::locale::classic(), new GermanNumbers));
        const auto restore = qScopeGuard([&] { std::locale::global(usual); });
        const auto stopOnceCommitted = [&] {
            if (fs::exists(folder / ".slimewright-save/journal")) {
                throw std::runtime_error("killed");
            }
        };
        QVERIFY_THROWS_EXCEPTION(std::runtime_error,
                                 std::ignore =
                                     saveProject(stored, edited, {.afterStep = stopOnceCommitted}));

        std::locale::global(usual);
        const Result<StoredProject> found = openProject(folder.path());
        VERIFY_OK(found);
        QVERIFY(found->project == edited);
    }

    void whatSomethingElseHasChangedIsKeptUnlessOverwritingIsAskedFor()
    {
        const TemporaryFolder folder;
        StoredProject stored = createProject(folder.path(), showcaseProject().value()).value();
        folder.replace("slimes/swarm.json", "\"count\": 64", "\"count\": 200");
        fs::remove(folder / "replays/fence.json");

        Project project = stored.project;
        project.manifest.name = "Renamed";
        VERIFY_OK(saveProject(stored, project));
        QVERIFY(!fs::exists(folder / "replays/fence.json"));

        project.slimes.at("swarm").swarm().spheres.count = 10;
        VERIFY_CONTAINS(messageOf(saveProject(stored, project)), "Something else has changed");
        QCOMPARE(openProject(folder.path())->project.slimes.at("swarm").swarm().spheres.count, 200);
        VERIFY_OK(saveProject(stored, project, {.mayOverwrite = true}));
        QCOMPARE(openProject(folder.path())->project.slimes.at("swarm").swarm().spheres.count, 10);
    }

    void twoWritersTakeTurns()
    {
        const TemporaryFolder folder;
        VERIFY_OK(createProject(folder.path(), starterProject().value()));
        const auto addSlimes = [&](const std::string& prefix) {
            for (int count = 0; count < 20; ++count) {
                StoredProject stored = openProject(folder.path()).value();
                Project project = stored.project;
                project.slimes[prefix + std::to_string(count)] = {};
                std::ignore = saveProject(stored, project);
            }
        };
        std::future<void> other = std::async(std::launch::async, addSlimes, "a");
        addSlimes("b");
        other.get();
        QCOMPARE(openProject(folder.path())->project.slimes.size(), 43U);
    }

    void aReadOnlyFileOrALinkIsNotReplaced()
    {
        const TemporaryFolder folder;
        StoredProject stored = createProject(folder.path(), showcaseProject().value()).value();
        fs::permissions(folder / "slimes/swarm.json", fs::perms::owner_read);
        VERIFY_CONTAINS(messageOf(saveProject(stored, editedShowcase())), "read-only");

        fs::rename(folder / "slimes/swarm.json", folder / "shared.json");
        fs::create_symlink("../shared.json", folder / "slimes/swarm.json");
        VERIFY_CONTAINS(messageOf(saveProject(stored, editedShowcase())), "link");
        QVERIFY(openProject(folder.path())->project == showcaseProject().value());
    }

    void aFullDiskFailsTheSaveAndLeavesTheOldProject()
    {
        const TemporaryFolder folder;
        StoredProject stored = createProject(folder.path(), showcaseProject().value()).value();
        const Files before = contentsOf(folder.path());

        const Result<> saved = [&] {
            const FullDisk full(1000);
            return saveProject(stored, editedShowcase());
        }();

        VERIFY_CONTAINS(messageOf(saved), "Cannot write it");
        QVERIFY(contentsOf(folder.path()) == before);
        VERIFY_OK(saveProject(stored, editedShowcase()));
        QVERIFY(openProject(folder.path())->project == editedShowcase());
    }

    void anUntouchedFileKeepsItsBytesEvenIfTheyAreNotCanonical()
    {
        const TemporaryFolder folder;
        VERIFY_OK(createProject(folder.path(), starterProject().value()));
        const std::string terse = R"({"body":"swarm"})";
        folder.write("slimes/swarm.json", terse);
        folder.write("notes.txt", "mine");
        StoredProject stored = openProject(folder.path()).value();

        Project renamed = stored.project;
        renamed.manifest.name = "Renamed";
        VERIFY_OK(saveProject(stored, renamed));

        QCOMPARE(contentsOf(folder.path()).at("slimes/swarm.json"), terse);
        QCOMPARE(contentsOf(folder.path()).at("notes.txt"), "mine");
    }

    void aProjectThatANewerReleaseHasSavedMeanwhileIsNotOverwritten()
    {
        const TemporaryFolder folder;
        StoredProject stored = createProject(folder.path(), showcaseProject().value()).value();
        folder.replace("project.slimewright", "\"formatVersion\": 2", "\"formatVersion\": 99");
        const Files newer = contentsOf(folder.path());

        VERIFY_CONTAINS(messageOf(saveProject(stored, editedShowcase())), "format 99");
        QVERIFY(contentsOf(folder.path()) == newer);
    }

    void aSaveRestoresAFolderThatWasDeletedMeanwhile()
    {
        const TemporaryFolder folder;
        StoredProject stored = createProject(folder / "project", starterProject().value()).value();
        fs::remove_all(folder / "project");

        VERIFY_OK(saveProject(stored, starterProject().value()));
        QVERIFY(openProject(folder / "project")->project == starterProject().value());
    }

    void aNewProjectIsNotPutOverAnother()
    {
        const TemporaryFolder folder;
        VERIFY_OK(createProject(folder.path(), showcaseProject().value()));
        VERIFY_CONTAINS(messageOf(createProject(folder.path(), starterProject().value())),
                        "already holds");
        QVERIFY(openProject(folder.path())->project == showcaseProject().value());
    }
};

const Suite<SavingTest> suite;

} // namespace
} // namespace slimewright::saving_test

#include "saving_test.moc"
