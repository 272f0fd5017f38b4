#include "model/exchange/shipped_projects.h"
#include "model/exchange/table/table_import.h"
#include "model/geometry/spline_path.h"
#include "tests/support/engine_json.h"
#include "tests/support/lopsided.h"
#include "tests/support/program_run.h"
#include "tests/support/temporary_folder.h"

#include <fmt/format.h>

#include <QRegularExpression>

namespace slimewright::unreal_test {
namespace {

glm::dvec3 swapped(const glm::dvec3& vector)
{
    return {vector.x, vector.z, vector.y};
}

Result<TableImport> imported(const std::filesystem::path& file, TableKind kind)
{
    const Sheet sheet = readSheets(file).value().front();
    return importSheet(Table::of(kind), sheet, matchColumns(sheet, kind).value(),
                       ImportMode::Replace);
}

class UnrealTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { VERIFY_OK(exportAs("unreal", lopsidedProject(), m_folder.path())); }

    void ourImporterGetsTheShowcasesTablesBackFromBothFormats()
    {
        const Project project = showcaseProject().value();
        const TemporaryFolder folder;
        VERIFY_OK(exportAs("unreal", project, folder.path()));
        for (const auto& [kind, name] : {std::pair(TableKind::Items, "DT_Items"),
                                         {TableKind::Requests, "DT_Requests"},
                                         {TableKind::Capacity, "DT_Capacity"}}) {
            for (const char* ending : {".csv", ".json"}) {
                const Result<TableImport> back =
                    imported(folder / (std::string(name) + ending), kind);
                VERIFY_OK(back);
                QVERIFY2(std::ranges::equal(back->table.rows, project.table(kind).rows,
                                            [](const Row& one, const Row& other) {
                                                return one.key == other.key &&
                                                       one.contents == other.contents;
                                            }),
                         ending);
            }
        }
    }

    void anAwkwardNameComesBackAsTextAndItsNeedStillFindsItsRow()
    {
        for (const std::string ending : {".csv", ".json"}) {
            const Result<TableImport> items =
                imported(m_folder / ("DT_Items" + ending), TableKind::Items);
            const Result<TableImport> requests =
                imported(m_folder / ("DT_Requests" + ending), TableKind::Requests);
            VERIFY_OK(items);
            VERIFY_OK(requests);
            const Request& request = requests->table.rows.at(0).request();
            QCOMPARE(items->table.rows.at(0).item().name, awkwardName);
            QCOMPARE(request.text, awkwardName);
            QCOMPARE(request.requester, awkwardName);
            QCOMPARE(request.needs.at(0).item, items->table.rows.at(0).key);
            QCOMPARE(request.needs.at(1).item, items->table.rows.at(1).key);
        }
    }

    void everyTableKeepsTheDocumentedRulesAndMatchesItsStruct()
    {
        std::string source = "#include \"SlimewrightRows.h\"\n";
        for (const std::string noun :
             {"Item", "Request", "Capacity", "Rules", "Slime", "Ring", "Shape", "Level"}) {
            const std::string name =
                "DT_" + noun + (noun == "Capacity" || noun == "Rules" ? "" : "s");
            const Sheet sheet = readSheets(m_folder / (name + ".csv")).value().front();
            const std::vector<std::string>& headers = sheet.lines.front().cells;
            const QJsonArray rows =
                parsedJson(contentsOf(m_folder.path()).at(name + ".json")).toArray();
            QCOMPARE(headers.front(), "---");
            QCOMPARE(rows.size() + 1, std::ssize(sheet.lines));
            QCOMPARE(rows.first().toObject().size(), std::ssize(headers));
            for (const QJsonValue row : rows) {
                QVERIFY(QRegularExpression("^(?!none$)[^\\s,\"']+$",
                                           QRegularExpression::CaseInsensitiveOption)
                            .match(row["Name"].toString())
                            .hasMatch());
            }
            for (const std::string& header : std::span(headers).subspan(1)) {
                QVERIFY(header != "Name" && rows.first().toObject().contains(header.c_str()));
                source += fmt::format("static_assert(sizeof(FSlimewright{}Row::{}) > 0);\n", noun,
                                      header);
            }
        }

        const TemporaryFolder folder;
        folder.write("rows.cpp", source);
        folder.write("Engine/DataTable.h", "");
        folder.write("SlimewrightRows.generated.h", "");
        std::filesystem::copy(sourcePath("tests/consumers/unreal/CoreMinimal.h.in"),
                              folder / "CoreMinimal.h");
        const ProgramRun compiled = runTool(
            folder.path(), {"g++", "-fsyntax-only", "-I.", "-I", m_folder.path(), "rows.cpp"});
        QCOMPARE(compiled.messages, "");
        QCOMPARE(compiled.status, 0);
    }

    void aLevelIsInCentimetresWithZUp()
    {
        const QJsonValue level = levelRow();
        VERIFY_AT(vectorIn(level["Starts"][0]["Position"]), glm::dvec3(100.0, 200.0, 0.0), 1e-3);
        VERIFY_AT(vectorIn(level["Starts"][0]["Forward"]), glm::dvec3(-1.0, 0.0, 0.0), 1e-5);
        VERIFY_AT(vectorIn(entryWithId(level["Solids"], "slab")["Size"]),
                  glm::dvec3(400.0, 200.0, 100.0), 1e-3);
        VERIFY_AT(cornerOf(entryWithId(level["Solids"], "slab"), glm::dvec3(0.5)),
                  glm::dvec3(523.205, -513.397, 100.0), 1e-2);
        VERIFY_AT(cornerOf(entryWithId(level["Solids"], "ramp"), {0.0, -0.5, 0.5}),
                  glm::dvec3(-800.0, -300.0, 150.0), 1e-2);
        VERIFY_AT(vectorIn(level["Meshes"][0]["Scale"]), glm::dvec3(1.0, 3.0, 2.0), 1e-6);
        VERIFY_AT(vectorIn(level["Handles"][0]["WallNormal"]), glm::dvec3(0.0, 1.0, 0.0), 1e-6);
        for (const glm::dvec3& corner :
             {glm::dvec3(0.5), glm::dvec3(0.5, -0.5, 0.5), glm::dvec3(0.5, 0.5, -0.5)}) {
            VERIFY_AT(cornerOf(entryWithId(level["Volumes"], "crate"), swapped(corner)),
                      100.0 * swapped(cornerOf(lopsided("crate"), corner)), 1e-2);
        }
        VERIFY_CONTAINS(contentsOf(m_folder.path()).at("DT_Levels.csv"),
                        "Position=(X=100,Y=200,Z=0),Forward=(X=-1,Y=0,Z=0)");
    }

    void unrealsHermiteCurveThroughTheTangentsIsTheEditorsCurve()
    {
        const QJsonArray points = levelRow()["Splines"][0]["Points"].toArray();
        VERIFY_AT(vectorIn(points.first()["LeaveTangent"]), glm::dvec3(0.0, -300.0, 150.0), 1e-3);
        const SplinePath path(lopsided("rail"));
        for (qsizetype index = 0; index < points.size(); ++index) {
            const QJsonValue from = points[index];
            const QJsonValue to = points[(index + 1) % points.size()];
            for (const double t : {0.2, 0.5, 0.9}) {
                const glm::dvec3 hermite =
                    (2.0 * t * t * t - 3.0 * t * t + 1.0) * vectorIn(from["Position"]) +
                    (t * t * t - 2.0 * t * t + t) * vectorIn(from["LeaveTangent"]) +
                    (t * t * t - t * t) * vectorIn(to["ArriveTangent"]) +
                    (3.0 * t * t - 2.0 * t * t * t) * vectorIn(to["Position"]);
                VERIFY_AT(hermite,
                          100.0 * swapped(path.segments()[static_cast<std::size_t>(index)].at(t)),
                          1e-2);
            }
        }
    }

    void keysThatDifferOnlyInCaseAreRefused()
    {
        Project project = lopsidedProject();
        project.tables.at("items").rows.push_back({"NONE", ItemType{}});
        const TemporaryFolder folder;
        VERIFY_CONTAINS(messageOf(exportAs("unreal", project, folder.path())), "for one row");
        QVERIFY(contentsOf(folder.path()).empty());
    }

private:
    [[nodiscard]] QJsonValue levelRow() const
    {
        return parsedJson(contentsOf(m_folder.path()).at("DT_Levels.json"))[0];
    }

    TemporaryFolder m_folder;
};

const Suite<UnrealTest> suite;

} // namespace
} // namespace slimewright::unreal_test

#include "unreal_test.moc"
