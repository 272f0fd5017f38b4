#include "model/exchange/shipped_projects.h"
#include "model/format/asset_text.h"
#include "model/format/migration.h"
#include "model/format/project_folder.h"
#include "tests/support/assertions.h"
#include "tests/support/temporary_folder.h"

namespace slimewright::migration_test {
namespace {

/// Two made-up formats: the second moves the ring's file, and the third needs it moved.
const std::vector<Migration>& twoSteps()
{
    static const std::vector<Migration> steps = {
        [](Files& files) -> Result<> {
            files["rings/ring.json"] = files.extract("slimes/ring.json").mapped();
            return {};
        },
        [](Files& files) -> Result<> {
            if (!files.contains("rings/ring.json")) {
                return Error{.file = "rings/ring.json", .cause = "It is missing."};
            }
            files["rings/ring.json"] += "third";
            return {};
        }};
    return steps;
}

Files starterIn(int format)
{
    Files files = filesOf(starterProject().value());
    const std::string key = "\"formatVersion\": ";
    std::string& manifest = files.at("project.slimewright");
    manifest.replace(manifest.find(key) + key.size(), 1, std::to_string(format));
    return files;
}

class MigrationTest : public QObject {
    Q_OBJECT

private slots:
    void everyEarlierFormatHasAMigrationAndEveryFormatAFrozenProject()
    {
        QCOMPARE(std::ssize(releasedMigrations()) + 1, currentFormatVersion);
        for (int format = 1; format <= currentFormatVersion; ++format) {
            const auto stored =
                openProject(sourcePath("tests/fixtures/format-" + std::to_string(format)));
            VERIFY_OK(stored);
            QCOMPARE(formatVersionOf(stored->files), format);
        }
    }

    void theStepsRunInOrderFromTheProjectsOwnFormat()
    {
        const Files first = starterIn(1);
        const Files third = migrated(first, twoSteps()).value();
        QCOMPARE(formatVersionOf(third), 3);
        QCOMPARE(third.at("rings/ring.json"), first.at("slimes/ring.json") + "third");
        QCOMPARE(third.at("levels/flat.json"), first.at("levels/flat.json"));
        QVERIFY(migrated(third, twoSteps()).value() == third);
        QVERIFY(migrated(starterIn(4), twoSteps()).value() == starterIn(4));
        QCOMPARE(messageOf(migrated(starterIn(2), twoSteps())),
                 "rings/ring.json: It is missing. So it cannot be brought from format 2 to 3.");
    }

    void theFirstEditOfAnOlderProjectSavesAllOfItInTheCurrentFormat()
    {
        const TemporaryFolder folder;
        StoredProject stored{folder.path(), starterIn(currentFormatVersion - 1),
                             starterProject().value()};
        stored.files["slimes/swarm.json"] = "{\"as an older release wrote it\": 1}";
        stored.files["slimes/since-moved.json"] = "{}";
        for (const auto& [path, text] : stored.files) {
            folder.write(path, text);
        }
        VERIFY_OK(saveProject(stored, starterProject().value()));
        QVERIFY(contentsOf(folder.path()) == stored.files);
        QCOMPARE(formatVersionOf(stored.files), currentFormatVersion - 1);

        Project edited = stored.project;
        edited.slimes.erase("contour");
        VERIFY_OK(saveProject(stored, edited));
        QVERIFY(contentsOf(folder.path()) == folderContentsFor(edited));
    }
};

const Suite<MigrationTest> suite;

} // namespace
} // namespace slimewright::migration_test

#include "migration_test.moc"
