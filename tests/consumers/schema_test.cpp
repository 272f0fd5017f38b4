#include "model/exchange/shipped_projects.h"
#include "model/format/project_folder.h"
#include "model/format/schemas.h"
#include "tests/support/engine_json.h"
#include "tests/support/lopsided.h"
#include "tests/support/program_run.h"
#include "tests/support/temporary_folder.h"

namespace slimewright::schema_test {
namespace {

/// What a validator says of the project's files, each against the schema that it names.
std::string faultsIn(const TemporaryFolder& folder)
{
    std::map<std::string, std::vector<std::string>> bySchema;
    for (const Files files = readProjectFiles(folder.path()).value();
         const auto& [path, text] : files) {
        if (!path.starts_with("pictures/")) {
            const std::string named = parsedJson(text)["$schema"].toString("none").toStdString();
            std::vector<std::string>& words = bySchema[(folder / path).parent_path() / named];
            words.insert(words.end(), {"--instance", path});
        }
    }
    std::string faults;
    for (auto& [schema, words] : bySchema) {
        words.insert(words.begin(),
                     {"/usr/bin/python3", "-W", "ignore", "-m", "jsonschema", schema});
        const ProgramRun run = runTool(folder.path(), words);
        faults += run.status == 0 ? "" : schema + ": " + run.messages;
    }
    return faults;
}

class SchemaTest : public QObject {
    Q_OBJECT

private slots:
    void everyFileOfAnExportPassesTheSchemaThatItNames()
    {
        Project withEverything = lopsidedProject();
        withEverything.shapes = showcaseProject()->shapes;
        for (const Project& project : {withEverything, showcaseProject().value()}) {
            const TemporaryFolder folder;
            VERIFY_OK(exportAs("runtime", project, folder.path()));
            QCOMPARE(faultsIn(folder), "");
        }
    }

    void soDoesEveryStoredFormatOnceItIsSaved()
    {
        const TemporaryFolder folder;
        VERIFY_OK(createProject(folder.path(),
                                openProject(sourcePath("tests/fixtures/format-1"))->project));
        QCOMPARE(faultsIn(folder), "");
    }

    void whatTheEditorWouldRefuseOrListFailsToo()
    {
        const TemporaryFolder folder;
        VERIFY_OK(createProject(folder.path(), lopsidedProject()));
        folder.replace("slimes/swarm.json", "\"count\": 64", "\"count\": 2");
        folder.replace("levels/yard.json", "[4, 1, 2]", "[4, 1]");
        folder.replace("levels/post.json", "attachPoint", "hook");
        folder.replace("tables/items.json", "#102030", "navy");
        const std::string faults = faultsIn(folder);
        for (const char* part : {"less than the minimum of 8", "[4, 1] is too short",
                                 "'hook' is not one of", "'navy' does not match"}) {
            VERIFY_CONTAINS(faults, part);
        }
    }

    void aTeamsOwnSchemaAndItsOwnReferenceAreKept()
    {
        const TemporaryFolder folder;
        VERIFY_OK(createProject(folder.path(), starterProject().value()));
        folder.write("schemas/level.schema.json", "{}");
        folder.replace("schemas/slime.schema.json", "swarm", "herd");
        folder.replace("levels/flat.json", "../schemas/level.schema.json", "../ours.json");
        std::filesystem::remove(folder / "schemas/goal.schema.json");

        StoredProject stored = openProject(folder.path()).value();
        QVERIFY(
            formatProject(stored).value() ==
            std::vector<std::string>({"schemas/goal.schema.json", "schemas/slime.schema.json"}));
        QCOMPARE(contentsOf(folder.path()).at("schemas/level.schema.json"), "{}");
        VERIFY_CONTAINS(filesOf(stored.project).at("levels/flat.json"), "../ours.json");
    }

    void aProjectWithNoSchemasGetsThemAtItsNextSave()
    {
        const TemporaryFolder folder;
        std::filesystem::copy(sourcePath("tests/fixtures/format-1"), folder.path(),
                              std::filesystem::copy_options::recursive);
        StoredProject stored = openProject(folder.path()).value();
        Project renamed = stored.project;
        renamed.manifest.name = "Other";
        VERIFY_OK(saveProject(stored, renamed));
        QCOMPARE(contentsOf(folder / "schemas").size(), schemaFiles().size());
        QVERIFY(stored.files == readProjectFiles(folder.path()).value());
    }

    void theCommandWritesTheSameSchemas()
    {
        const TemporaryFolder folder;
        QCOMPARE(runCliIn(folder.path(), "schema --out schemas").status, 0);
        QVERIFY(contentsOf(folder.path()) == schemaFiles());
        folder.write("schemas/level.schema.json", "{}");
        VERIFY_CONTAINS(runCliIn(folder.path(), "schema --out schemas").messages,
                        "level.schema.json was left alone");
        QCOMPARE(contentsOf(folder.path()).at("schemas/level.schema.json"), "{}");
    }
};

const Suite<SchemaTest> suite;

} // namespace
} // namespace slimewright::schema_test

#include "schema_test.moc"
