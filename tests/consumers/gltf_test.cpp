#include "model/exchange/shipped_projects.h"
#include "model/format/project_folder.h"
#include "tests/support/engine_json.h"
#include "tests/support/lopsided.h"
#include "tests/support/program_run.h"
#include "tests/support/temporary_folder.h"

#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <QtEndian>

namespace slimewright::gltf_test {
namespace {

double distanceToACorner(const aiScene& scene, const char* name, const glm::dvec3& place)
{
    const aiNode& node = *scene.mRootNode->FindNode(name);
    double least = HUGE_VAL;
    for (const unsigned mesh : std::span(node.mMeshes, node.mNumMeshes)) {
        for (const aiVector3D& own :
             std::span(scene.mMeshes[mesh]->mVertices, scene.mMeshes[mesh]->mNumVertices)) {
            const aiVector3D corner = node.mTransformation * own;
            least = std::min(least, glm::distance(place, {corner.x, corner.y, corner.z}));
        }
    }
    return least;
}

class GltfTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        Project project = lopsidedProject();
        project.levels["empty"] = {};
        project.replays["none"] = {.level = "yard", .slime = "swarm"};
        // So many colours that they are given by the vertex.
        Triangles motley = *project.meshes.at("shard").triangles;
        for (std::uint32_t colour = 0; colour < 40; ++colour) {
            motley.faces.push_back({{1, 2, 3}, {colour}});
        }
        project.meshes["motley"].triangles = std::make_shared<const Triangles>(motley);
        VERIFY_OK(createProject(m_folder / "game", project));
        VERIFY_OK(createProject(m_folder / "showcase", showcaseProject().value()));
        for (const char* line : {"game --target gltf --out out", "game --target unity --out unity",
                                 "showcase --target gltf --out shown"}) {
            QCOMPARE(runCliIn(m_folder.path(), QString("export ") + line).status, 0);
        }
    }

    void khronosValidatorHasNoErrorOrWarningAndAssimpReadsEachFile()
    {
        std::vector<std::string> words = {"node", sourcePath("tests/consumers/gltf/validate.mjs"),
                                          SLIMEWRIGHT_PROGRAMS "/../tools"};
        for (const auto& [path, bytes] : contentsOf(m_folder.path())) {
            if (path.ends_with(".glb")) {
                words.push_back(path);
                Assimp::Importer importer;
                QVERIFY2(importer.ReadFile(m_folder / path, aiProcess_ValidateDataStructure) !=
                                 nullptr ||
                             path.ends_with("empty.glb"),
                         importer.GetErrorString());
            }
        }
        const ProgramRun run = runTool(m_folder.path(), words);
        QCOMPARE(run.messages + run.output, "10 checked\n");
    }

    void assimpFindsTheCornersWhereTheyWereWorkedOutByHand()
    {
        Assimp::Importer importer;
        const aiScene& scene = *importer.ReadFile(m_folder / "out/levels/yard.glb", 0);
        QCOMPARE_LT(distanceToACorner(scene, "Slab", {5.23205, 1.0, -5.13397}), 1e-4);
        QCOMPARE_LT(distanceToACorner(scene, "Ramp", {-8.0, 1.5, -2.0}), 1e-4);
        QCOMPARE_GT(distanceToACorner(scene, "Ramp", {-4.0, 1.5, -2.0}), 1.0);
        QCOMPARE_LT(distanceToACorner(scene, "Rock", {-10.5, 0.0, -12.0}), 1e-4);
        QCOMPARE_LT(distanceToACorner(scene, "Rock", {-12.0, 0.0, -14.0}), 1e-4);
        QCOMPARE(scene.mNumCameras, 1U);
    }

    void theExtrasHoldOurRecordsWithEveryHandle()
    {
        const std::string bytes = contentsOf(m_folder / "out").at("levels/yard.glb");
        const QJsonValue json =
            parsedJson(bytes.substr(20, qFromLittleEndian<quint32>(bytes.data() + 12)));
        QJsonArray records;
        for (const QJsonValue node : json["nodes"].toArray()) {
            records.append(node["extras"]["slimewright"]);
        }
        QCOMPARE(entryWithId(records, "asker")["name"], awkwardName);
        QCOMPARE(entryWithId(records, "crate")["parent"], "handle");
        VERIFY_AT(vectorIn(entryWithId(records, "rail")["points"][1]["in"]),
                  glm::dvec3(-1.0, 0.0, 0.5), 1e-9);
        QCOMPARE_GT(glm::length(vectorIn(entryWithId(records, "rail")["points"][2]["in"])), 1.0);
        QCOMPARE(json["scenes"][0]["extras"]["slimewright"]["tables"]["requests"]["rows"][0]["key"],
                 "fetch");
    }

    void aReplayMovesEverySphereForAsLongAsItLasts()
    {
        Assimp::Importer importer;
        const aiAnimation& stroll =
            *importer.ReadFile(m_folder / "out/replays/stroll.glb", 0)->mAnimations[0];
        QCOMPARE(stroll.mNumChannels, 64U);
        VERIFY_NEAR(stroll.mDuration / stroll.mTicksPerSecond, 1.0, 1e-4);
        double travel = 0.0;
        for (const aiNodeAnim* sphere : std::span(stroll.mChannels, stroll.mNumChannels)) {
            QCOMPARE(sphere->mNumPositionKeys, 31U);
            travel +=
                (sphere->mPositionKeys[30].mValue.x - sphere->mPositionKeys[0].mValue.x) / 64.0;
        }
        // It walks toward -X for a second, at up to 2.8 m/s.
        VERIFY_NEAR(travel, -2.3, 0.5);
    }

private:
    TemporaryFolder m_folder;
};

const Suite<GltfTest> suite;

} // namespace
} // namespace slimewright::gltf_test

#include "gltf_test.moc"
