#include "model/exchange/runtime_export.h"
#include "model/exchange/shipped_projects.h"
#include "model/format/project_folder.h"
#include "tests/support/assertions.h"
#include "tests/support/temporary_folder.h"

namespace slimewright {
namespace {

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    void anExportOpensAsTheSameProject()
    {
        const TemporaryFolder folder;
        VERIFY_OK(exportForRuntime(showcaseProject().value(), folder.path()));
        QVERIFY(openProject(folder.path())->project == showcaseProject().value());
    }

    void exportingAgainRemovesWhatIsGoneAndKeepsOtherFiles()
    {
        const TemporaryFolder folder;
        VERIFY_OK(exportForRuntime(showcaseProject().value(), folder.path()));
        folder.write("levels/notes.txt", "mine");
        VERIFY_OK(exportForRuntime(starterProject().value(), folder.path()));

        QVERIFY(openProject(folder.path())->project == starterProject().value());
        QCOMPARE(contentsOf(folder.path()).at("levels/notes.txt"), "mine");
    }

    void aProjectsOwnFolderIsNotExportedOver()
    {
        const TemporaryFolder folder;
        VERIFY_OK(createProject(folder.path(), showcaseProject().value()));
        const Files before = contentsOf(folder.path());

        QVERIFY(!exportForRuntime(starterProject().value(), folder.path()));
        QVERIFY(contentsOf(folder.path()) == before);
    }

    void anErrorBlocksAnExportAndAWarningDoesNot()
    {
        const TemporaryFolder folder;
        Project project = starterProject().value();
        project.slimes.at("swarm").swarm().spheres.count = 2;
        VERIFY_CONTAINS(messageOf(exportForRuntime(project, folder.path())), "swarm.count");
        QVERIFY(contentsOf(folder.path()).empty());

        project.slimes.at("swarm").swarm() = {.jump = {.minHeight = 5.0}};
        VERIFY_OK(exportForRuntime(project, folder.path()));
    }
};

const Suite<ExportTest> suite;

} // namespace
} // namespace slimewright

#include "export_test.moc"
