#include "model/check/check_project.h"
#include "model/edit/mesh_edits.h"
#include "model/exchange/mesh/mesh_import.h"
#include "model/exchange/shipped_projects.h"
#include "model/format/disk_file.h"
#include "model/geometry/figure.h"
#include "physics/bodies/swarm/swarm_measures.h"
#include "physics/session/session_setup.h"
#include "tests/support/assertions.h"
#include "tests/support/scenes.h"
#include "tests/support/temporary_folder.h"

#include <assimp/Exporter.hpp>
#include <assimp/Importer.hpp>

#include <QByteArray>

namespace slimewright::mesh_test {
namespace {

Result<MeshAsset> importMesh(const std::filesystem::path& path, const MeshSource& source)
{
    const Result<MeshFile> file = readMeshFile(path);
    return file ? meshOf(*file, source) : file.error();
}

/// Two triangles, 2 m by 3 m, that stand upright at z = -1.
constexpr auto wallObj = "v 0 0 -1\nv 2 0 -1\nv 2 3 -1\nv 0 3 -1\nf 1 2 3 4\n";

LevelSetup setUpWith(const MeshAsset& mesh, const LevelObject& placed,
                     Level level = flatLevelWith())
{
    level.objects.push_back(placed);
    return {.level = level, .slime = {.forces = {.leash = 0.0}}, .meshes = {{"mesh", mesh}}};
}

std::filesystem::path realFile(const std::string& name)
{
    return std::filesystem::path(qEnvironmentVariable("SLIMEWRIGHT_REAL_FILES").toStdString()) /
           "mesh" / name;
}

/// Has another library write the wall in that format.
bool writeWallAs(const TemporaryFolder& folder, const std::string& format, const std::string& name)
{
    folder.write("wall.obj", wallObj);
    Assimp::Importer importer;
    return Assimp::Exporter().Export(importer.ReadFile(folder / "wall.obj", 0), format,
                                     folder / name) == AI_SUCCESS;
}

class MeshTest : public QObject {
    Q_OBJECT

private slots:
    void eachFormatGivesTheSameTrianglesAndIsRefusedIfCutShort()
    {
        const TemporaryFolder folder;
        for (const auto& [format, name] : {std::pair("gltf2", "a.gltf"), std::pair("glb2", "a.GLB"),
                                           std::pair("fbxa", "b.fbx")}) {
            QVERIFY(writeWallAs(folder, format, name));
            const Result<MeshAsset> mesh = importMesh(folder / name, {});
            VERIFY_OK(mesh);
            QCOMPARE(mesh->triangles->faces.size(), 2U);
            QVERIFY(mesh->triangles->bounds().high == glm::dvec3(2.0, 3.0, -1.0));

            const std::string whole = readFile(folder / name).value();
            folder.write(name, whole.substr(0, whole.size() * 2 / 3));
            VERIFY_CONTAINS(messageOf(importMesh(folder / name, {})), "cut short");
        }
    }

    void scaleAndUpAxisAreApplied()
    {
        const TemporaryFolder folder;
        folder.write("wall.obj", wallObj);
        const Bounds bounds =
            importMesh(folder / "wall.obj", {.scale = 0.5, .isZUp = true})->triangles->bounds();
        QVERIFY(bounds.low == glm::dvec3(0.0, -0.5, -1.5));
        QVERIFY(bounds.high == glm::dvec3(1.0, -0.5, 0.0));
    }

    void aDamagedOrOversizedMeshIsRefusedWithTheReason()
    {
        const TemporaryFolder folder;
        const auto refusalOf = [&](const std::string& name, const std::string& text) {
            folder.write(name, text);
            return messageOf(importMesh(folder / name, {}));
        };
        VERIFY_CONTAINS(refusalOf("empty.glb", ""), "empty.glb: The file is empty");
        VERIFY_CONTAINS(refusalOf("a.fbx", "Kaydara FBX Binary  ...." + std::string(99, '\x7f')),
                        "cut short");
        VERIFY_CONTAINS(refusalOf("a.stl", wallObj), "glTF, GLB, OBJ or FBX");
        VERIFY_CONTAINS(refusalOf("a.glb", wallObj), "does not begin as a GLB");
        VERIFY_CONTAINS(refusalOf("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 9\n"), "out of range");
        VERIFY_CONTAINS(refusalOf("a.obj", "v 0 0 0\nv 1e30 0 0\nv 0 1 0\nf 1 2 3\n"), "100 km");
        VERIFY_CONTAINS(refusalOf("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nl 1 2\n"), "no triangles");
        VERIFY_CONTAINS(refusalOf("a.gltf", R"({"accessors": [{"count": 2000000000}]})"),
                        "most allowed is 200000");
        // These words are how Assimp knows a file of 3ds Max.
        VERIFY_CONTAINS(refusalOf("a.fbx", "*3dsmax_asciiexport"), "FBX-Parser");
        VERIFY_CONTAINS(
            refusalOf("a.obj", wallObj + QByteArray("f 1 2 3\n").repeated(200'001).toStdString()),
            "most allowed");

        std::filesystem::resize_file(folder / "a.obj", 101U << 20U);
        VERIFY_CONTAINS(messageOf(importMesh(folder / "a.obj", {})), "larger than 100 MB");
    }

    void aMeshOfNoThicknessStopsTheSlimeAtFiftyMetresASecondFromEitherSide()
    {
        const TemporaryFolder folder;
        folder.write("wall.obj", wallObj);
        const MeshAsset wall = importMesh(folder / "wall.obj", {.scale = 20.0}).value();
        for (const double side : {-1.0, 1.0}) {
            LevelSimulation simulation(setUpWith(
                wall, {.position = {-20.0, -1.0, 20.0 + 3.0 * side}, .shape = PlacedMesh{"mesh"}}));
            simulation.launch({0.0, 1.0, 0.0}, {0.0, 0.0, 50.0 * side});
            double farthest = 0.0;
            playFor(simulation, 2.0, {.moveZ = side}, [&] {
                farthest = std::max(farthest, side * simulation.capsule().foot.z);
                for (const Sphere& sphere : simulation.spheres()) {
                    farthest = std::max(farthest, side * sphere.position.z);
                }
            });
            VERIFY_NEAR(farthest, 2.95, 0.045);
        }
    }

    void aMeshMarkedClimbableIsClimbed()
    {
        const TemporaryFolder folder;
        folder.write("wall.obj", wallObj);
        LevelSimulation simulation(
            setUpWith(importMesh(folder / "wall.obj", {}).value(),
                      {.position = {-1.0, 0.0, 0.0},
                       .shape = PlacedMesh{.mesh = "mesh", .isClimbable = true}}));
        QCOMPARE(eventsOver(simulation, 1.5, forward), "attach");
        QCOMPARE_GT(simulation.capsule().foot.y, 1.5);
    }

    void aMeshWhoseFileIsRenamedIsAWarningAndNoPlacementIsLost()
    {
        const TemporaryFolder folder;
        folder.write("wall.obj", wallObj);
        Project project = starterProject().value();
        VERIFY_OK(applyChanges(
            project, addMesh(project, "flat", importMesh(folder / "wall.obj", {"wall.obj"}).value(),
                             {5.0, 0.0, 0.0})
                         .changes));
        VERIFY_OK(createProject(folder / "game", project));
        std::filesystem::rename(folder / "game/meshes/wall.json", folder / "away");

        StoredProject stored = openProject(folder / "game").value();
        const std::vector<Problem> problems = checkProject(stored);
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(problems[0].code, "missing-mesh");
        QCOMPARE(problems[0].severity, Severity::Warning);
        QVERIFY(!figureOf({&stored.project.levels.at("flat").objects.back(), 1}).indices.empty());
        Project edited = stored.project;
        edited.levels.at("flat").fallHeight = project.levels.at("flat").fallHeight = -3.0;
        VERIFY_OK(saveProject(stored, edited));

        std::filesystem::rename(folder / "away", folder / "game/meshes/wall.json");
        QVERIFY(openProject(folder / "game")->project == project);
    }

    void theRealGateHasItsFiguresAndColoursAndCanBeStoodOn()
    {
        if (!exists(realFile("kenney_wall-gate.glb"))) {
            QSKIP("SLIMEWRIGHT_REAL_FILES does not name the folder of real files.");
        }
        const MeshAsset gate = importMesh(realFile("kenney_wall-gate.glb"), {}).value();
        QCOMPARE(gate.triangles->faces.size(), 322U);
        VERIFY_NEAR(glm::distance(gate.triangles->bounds().low, {-0.5, 0.0, -0.3}), 0.0, 1e-3);
        VERIFY_NEAR(glm::distance(gate.triangles->bounds().high, {0.5, 1.0, 0.3}), 0.0, 1e-3);
        QVERIFY(std::ranges::none_of(gate.triangles->faces,
                                     [](const auto& face) { return face.colour.rgb == 0xffffff; }));

        LevelSimulation simulation(setUpWith(gate, {.shape = PlacedMesh{"mesh", glm::dvec3(4.0)}}));
        simulation.startFrom({-1.0, 5.0, 0.0}, {1.0, 0.0, 0.0});
        playFor(simulation, 1.0);
        QCOMPARE(eventsOver(simulation, 0.6, {.moveX = 1.0}), "");
        QCOMPARE_GT(simulation.capsule().foot.x, 0.0);
        VERIFY_NEAR(simulation.capsule().foot.y, 4.0, 0.3);
    }

    void theRealLevelHasItsFiguresAndCanBeWalkedOn()
    {
        if (!exists(realFile("recast_nav_test.obj"))) {
            QSKIP("SLIMEWRIGHT_REAL_FILES does not name the folder of real files.");
        }
        const MeshAsset level = importMesh(realFile("recast_nav_test.obj"), {}).value();
        QCOMPARE(level.triangles->faces.size(), 1612U);
        VERIFY_NEAR(glm::distance(level.triangles->bounds().low, {-28.889, -4.870, -46.300}), 0.0,
                    1e-3);
        VERIFY_NEAR(glm::distance(level.triangles->bounds().high, {62.495, 17.011, 31.053}), 0.0,
                    1e-3);

        LevelSimulation simulation(setUpWith(level, {.shape = PlacedMesh{"mesh"}}, {}));
        simulation.startFrom({40.0, 3.0, 8.0}, {1.0, 0.0, 0.0});
        playFor(simulation, 2.0);
        const glm::dvec3 start = simulation.capsule().foot;
        QCOMPARE(eventsOver(simulation, 2.0, {.moveX = 1.0}), "");
        VERIFY_NEAR(simulation.capsule().foot.x - start.x, 5.4, 0.2);
        playFor(simulation, 1.0);
        VERIFY_NEAR(glm::distance(centreOf(simulation.spheres()), simulation.capsule().foot), 0.3,
                    0.2);
    }
};

const Suite<MeshTest> suite;

} // namespace
} // namespace slimewright::mesh_test

#include "mesh_test.moc"
