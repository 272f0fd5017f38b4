#include "model/edit/record_edits.h"
#include "model/edit/renaming.h"
#include "model/edit/table_cells.h"
#include "model/exchange/shipped_projects.h"
#include "model/exchange/versions/project_merge.h"
#include "model/geometry/random.h"
#include "model/project/own_columns.h"
#include "tests/support/assertions.h"
#include "tests/support/quests.h"
#include "tests/support/temporary_folder.h"

#include <fmt/format.h>

namespace slimewright::merge_renames_test {
namespace {

void rename(Project& project, const Address& address, const std::string& name)
{
    applyChanges(project, renameRecord(project, address, name).value().changes).value();
}

void setKey(Project& project, TableKind table, std::size_t row, const std::string& key)
{
    applyChanges(project, editCells(project, table, std::array{CellEdit{row, {}, key}}).value())
        .value();
}

Project showcaseWithEveryKind()
{
    Project project = showcaseProject().value();
    project.meshes.try_emplace("mesh");
    project.goals.try_emplace("goal");
    project.scenarios.try_emplace("stretch");
    return project;
}

/// Makes random edits, each of which leaves a mark of its own, and random renames among few names.
class Teammate {
public:
    Teammate(Project base, std::uint64_t seed)
        : project(std::move(base))
        , m_random(seed)
        , m_name("mark" + std::to_string(seed) + "-")
    {
        for (int step = 0; step < 8; ++step) {
            const std::array actions = {&Teammate::renameLevel, &Teammate::renameLevel,
                                        &Teammate::addBox,      &Teammate::addBox,
                                        &Teammate::addNewLevel, &Teammate::removeLevel,
                                        &Teammate::renameItem,  &Teammate::editItem};
            (this->*actions.at(m_random.below(actions.size())))();
        }
    }

    /// For each mark that is still there, the id of the first object of its level, or its item's
    /// name.
    [[nodiscard]] static std::map<std::string, std::string> marksIn(const Project& project)
    {
        std::map<std::string, std::string> marks;
        for (const auto& [key, level] : project.levels) {
            for (const LevelObject& object : level.objects) {
                marks[object.id] = level.objects.front().id;
            }
        }
        for (const Row& row : project.table(TableKind::Items).rows) {
            for (const UnknownKey& cell : row.unknownKeys) {
                marks[cell.path.front()] = row.item().name;
            }
        }
        return marks;
    }

    Project project;

private:
    std::string mark() { return m_name + std::to_string(++m_marks); }
    std::string anyName() { return {static_cast<char>('a' + m_random.below(5))}; }
    Address anyLevel()
    {
        const std::vector<std::string> keys = assetKeys(project, AssetKind::Level);
        return {AssetKind::Level, keys[m_random.below(keys.size())]};
    }
    template <class Made, class ChangesOf>
    void tryTo(const Result<Made>& made, const ChangesOf& changesOf)
    {
        if (made) {
            applyChanges(project, std::invoke(changesOf, *made)).value();
        }
    }

    void renameLevel()
    {
        const Address level = anyLevel();
        tryTo(renameRecord(project, level, anyName()), &Edit::changes);
    }
    void removeLevel() { tryTo(removeAsset(project, anyLevel()), &Edit::changes); }
    void addBox()
    {
        project.levels.at(anyLevel().asset).objects.push_back({.id = mark(), .shape = Box{}});
    }
    void addNewLevel()
    {
        project.levels.try_emplace(m_name + anyName(),
                                   Level{.objects = {{.id = mark(), .shape = Box{}}}});
    }
    void renameItem()
    {
        tryTo(editCells(project, TableKind::Items,
                        std::array{CellEdit{m_random.below(std::size_t{3}), {}, anyName()}}),
              std::identity());
    }
    void editItem()
    {
        setOwnCell(project.tables.at("items").rows[m_random.below(std::size_t{3})], mark(), "1");
    }

    Random m_random;
    std::string m_name;
    int m_marks = 0;
};

class MergeRenamesTest : public QObject {
    Q_OBJECT

private slots:
    void theirEditsGoIntoAnAssetOfAnyKindThatWeRenamed()
    {
        const Project base = showcaseWithEveryKind();
        for (const AssetKind kind : collectionKinds) {
            for (const std::string& key : kind == AssetKind::Table
                                              ? std::vector<std::string>()
                                              : std::vector{assetKeys(base, kind).at(0)}) {
                Project ours = base;
                rename(ours, {kind, key}, "renamed");
                Files files = filesOf(base);
                std::string& text = files.at(fileOf(base, kind, key));
                text.insert(text.find(kind == AssetKind::Picture ? '>' : '{') + 1,
                            kind == AssetKind::Picture ? "<!--x-pulled-->" : R"("x-pulled": 1,)");

                const ProjectMerge merge =
                    mergeProjects(base, ours, parseProject(files).value()).value();
                QCOMPARE(merge.conflicts.size(), 0U);
                QVERIFY(assetKeys(merge.project, kind) == assetKeys(ours, kind));
                const std::string name = kind == AssetKind::Picture ? "renamed.svg" : "renamed";
                VERIFY_CONTAINS(filesOf(merge.project).at(fileOf(ours, kind, name)), "x-pulled");
            }
        }
    }

    void whatTheyAddFollowsOurRenamesAndOursFollowsAFileThatTheyMoved()
    {
        Market base;
        base.type("apple").requester("Baker", {});
        Market ours = base;
        Market theirs = base;
        setKey(ours.project, TableKind::Items, 0, "pippin");
        ours.add({.name = "Ours", .shape = Box{}}).level().objects.back().id = "ours";
        theirs.place("apple", {}).request("pie", "Baker", "apple");
        theirs.project.levels["court"] = theirs.level();
        theirs.project.levels.erase("yard");
        theirs.project.manifest.startLevel = "court";

        const ProjectMerge merge =
            mergeProjects(base.project, ours.project, theirs.project).value();
        QCOMPARE(merge.conflicts.size(), 0U);
        QVERIFY(assetKeys(merge.project, AssetKind::Level) == std::vector<std::string>{"court"});
        QVERIFY(merge.project.levels.at("court").indexOf("ours"));
        QCOMPARE(referencesTo(merge.project, "item", {"pippin"}).size(), 2U);
    }

    void afterAnyMixOfRenamesAndEditsEveryEditIsStillInWhatItWasMadeIn()
    {
        Market market;
        for (const char* name : {"a", "b", "c"}) {
            market.type(name).rowsOf(TableKind::Items).back().contents = ItemType{.name = name};
            market.project.levels[name] = {.objects = {{.id = name, .shape = Box{}}}};
        }
        int renamesFollowed = 0;
        for (std::uint64_t seed = 0; seed < 600; seed += 2) {
            const Teammate ours(market.project, seed);
            const Teammate theirs(market.project, seed + 1);
            const ProjectMerge merge =
                mergeProjects(market.project, ours.project, theirs.project).value();
            const std::map<std::string, std::string> merged = Teammate::marksIn(merge.project);
            for (const Teammate* side : {&ours, &theirs}) {
                for (const auto& [mark, home] : Teammate::marksIn(side->project)) {
                    if (mark.find("mark") != std::string::npos) {
                        QCOMPARE(mark + " in " +
                                     (merged.contains(mark) ? merged.at(mark) : "nothing"),
                                 fmt::format("{} in {}", mark, home));
                    }
                }
            }
            renamesFollowed += std::ranges::any_of(merge.project.levels,
                                                   [](const auto& level) {
                                                       return !level.second.formerNames.empty();
                                                   })
                                   ? 1
                                   : 0;
        }
        QCOMPARE_GT(renamesFollowed, 200);
    }

    void aRemovalThatWouldLoseTheOtherSidesWorkIsNamedAndTheWorkKept()
    {
        const Project base = showcaseProject().value();
        Project ours = base;
        Project theirs = base;
        ours.replays.erase("tour");
        theirs.replays.at("tour").seed = 9;
        const ProjectMerge merge = mergeProjects(base, ours, theirs).value();
        QCOMPARE(merge.conflicts.at(0),
                 "replays/tour.json: ours removed it, and theirs changed it, so it is kept");
        QCOMPARE(merge.project.replays.at("tour").seed, 9);
    }
};

const Suite<MergeRenamesTest> suite;

} // namespace
} // namespace slimewright::merge_renames_test

#include "merge_renames_test.moc"
