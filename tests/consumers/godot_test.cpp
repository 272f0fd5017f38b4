#include "model/exchange/shipped_projects.h"
#include "model/geometry/figure.h"
#include "model/geometry/ground.h"
#include "model/geometry/prefabs.h"
#include "model/geometry/random.h"
#include "model/geometry/spline_path.h"
#include "model/geometry/stage_shapes.h"
#include "tests/support/engine_json.h"
#include "tests/support/lopsided.h"
#include "tests/support/program_run.h"
#include "tests/support/temporary_folder.h"

namespace slimewright::godot_test {
namespace {

constexpr double millimetre = 1e-3;

QJsonArray listOf(const glm::dvec3& vector)
{
    return {vector.x, vector.y, vector.z};
}

/// What the real engine makes of a level's scene, or a stage's.
QJsonValue probe(const Project& project, const QString& level, const QJsonArray& rays = {},
                 const QString& engine = "Bullet")
{
    const TemporaryFolder folder;
    exportAs("godot", project, folder.path()).value();
    std::filesystem::copy(sourcePath("tests/consumers/godot"), folder.path());
    const bool isStage = hasStage(project, level.toStdString());
    const QJsonObject job = {{"scene", (isStage ? "stages/" : "levels/") + level + ".tscn"},
                             {"rays", rays}};
    folder.write("override.cfg", "[physics]\n3d/physics_engine=\"" + engine.toStdString() + "\"\n");
    folder.write("job.json", QJsonDocument(job).toJson().toStdString());

    // It exits with 0 even after a fault in loading.
    const ProgramRun run =
        runTool(folder.path(), {"LANG=en_US", "timeout", "60", "godot3-server", "--script",
                                isStage ? "probe_stage.gd" : "probe.gd"});
    if (run.status != 0 || (run.output + run.messages).find("ERROR") != std::string::npos) {
        QTest::qFail((run.output + run.messages).c_str(), __FILE__, __LINE__);
        return {};
    }
    return parsedJson(contentsOf(folder.path()).at("answer.json"));
}

/// To the surface that the slime meets.
double gapInEditor(const LevelObject& object, const Meshes& meshes, const glm::dvec3& point)
{
    if (const auto* sphere = std::get_if<VolumeSphere>(&object.shape)) {
        return glm::distance(point, object.position) - sphere->radius;
    }
    return nearestSurface(
               isVolume(object) ? std::vector{outlineOf(object)} : solidsOf(object, meshes), point)
        .distance;
}

glm::dvec3 hitInEditor(const LevelObject& object, const Meshes& meshes, const Ray& ray)
{
    double along = 0.0;
    for (int step = 0; step < 5000 && gapInEditor(object, meshes, ray.at(along)) > 1e-8; ++step) {
        along += gapInEditor(object, meshes, ray.at(along));
    }
    return ray.at(along);
}

class GodotTest : public QObject {
    Q_OBJECT

private slots:
    void raysAtVolumesAndSolidsHitWhereTheyDoInTheEditor_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("engine");
        for (const char* engine : {"GodotPhysics", "Bullet"}) {
            for (const char* id : {"crate", "ball", "slab", "ramp", "rock"}) {
                QTest::addRow("%s on %s", id, engine) << id << engine;
            }
        }
        QTest::newRow("log on Bullet") << "log" << "Bullet";
    }

    void raysAtVolumesAndSolidsHitWhereTheyDoInTheEditor()
    {
        QFETCH(const QString, id);
        QFETCH(const QString, engine);
        Project project = lopsidedProject();
        // Godot's own physics has no cylinders before 3.3.
        std::erase_if(project.levels.at("yard").objects, [&](const LevelObject& other) {
            return engine != "Bullet" && (is<Cylinder>(other) || is<Fence>(other));
        });
        const LevelObject object = lopsided(id.toStdString());
        const Solid outline = outlineOf(object, project.meshes);
        const bool isRound = is<VolumeSphere>(object) || is<Cylinder>(object);
        const glm::dvec3 inside =
            outline.centre + (isRound ? worldUp * 0.2 : outline.axes * (-0.6 * outline.halfSize));
        Random random(1);
        QJsonArray rays;
        std::vector<glm::dvec3> expected;
        for (int count = 0; count < 100; ++count) {
            const double yaw = random.between(0.0, 6.28);
            const glm::dvec3 direction = directionOf(yaw, random.between(-1.5, 1.5));
            const Ray ray{inside - direction * 8.0, direction};
            rays.append(QJsonObject{
                {"id", id}, {"from", listOf(ray.origin)}, {"to", listOf(ray.at(16.0))}});
            expected.push_back(hitInEditor(object, project.meshes, ray));
        }

        const QJsonValue hits = probe(project, "yard", rays, engine)["hits"];
        double worst = 0.0;
        double widestGap = 0.0;
        for (std::size_t index = 0; index < expected.size(); ++index) {
            const glm::dvec3 hit = vectorIn(hits[static_cast<qsizetype>(index)]);
            worst = std::max(worst, glm::distance(hit, expected[index]));
            widestGap = std::max(widestGap, std::abs(gapInEditor(object, project.meshes, hit)));
        }
        qInfo("The worst is %.3f mm off, and the farthest is %.3f mm from the surface.",
              1e3 * worst, 1e3 * widestGap);
        if (engine == "GodotPhysics") {
            QCOMPARE_LT(worst, millimetre);
        } else {
            // Bullet's rays close in on a convex shape, and stop once they are within a centimetre.
            QVERIFY(std::isfinite(worst));
            QCOMPARE_LT(widestGap, 10.5 * millimetre);
        }
    }

    void everyCurveOfBothLevelsRunsWhereItDoesInTheEditor()
    {
        int curves = 0;
        for (const auto& [project, key] :
             {std::pair(lopsidedProject(), "yard"), {showcaseProject().value(), "market"}}) {
            const QJsonValue objects = probe(project, key)["objects"];
            for (const LevelObject& object :
                 expanded(project.levels.at(key), project.levels).objects) {
                const QJsonValue node = entryWithId(objects, object.id.c_str());
                QVERIFY(node.isObject());
                if (!is<Spline>(object)) {
                    continue;
                }
                ++curves;
                const SplinePath path(object);
                QCOMPARE(node["samples"].toArray().size(), 10 * std::ssize(path.segments()));
                for (qsizetype index = 0; index < node["samples"].toArray().size(); ++index) {
                    const Bezier& segment = path.segments()[static_cast<std::size_t>(index / 10)];
                    VERIFY_AT(vectorIn(node["samples"][index]),
                              segment.at(0.1 * static_cast<double>(index % 10)), millimetre);
                }
            }
        }
        QCOMPARE_GT(curves, 1);
    }

    void aStagesGroundIsWhereItIsInTheEditorAndItsSwitchesNameTheirTargets()
    {
        const Project showcase = showcaseProject().value();
        const auto inPixels = [](const glm::dvec2& point) {
            return glm::dvec3(point.x, -point.y, 0.0) * 100.0;
        };
        for (const std::string& key : stageKeys(showcase)) {
            const Level& stage = showcase.levels.at(key);
            const Ground ground(stage);
            const std::vector<Edge> edges = ground.edgesNear(extentOf(stage));
            QJsonArray rays;
            std::vector<glm::dvec3> expected;
            // Some begin in the cave, which is a hole in its outline.
            for (int step = 0; step < 600; ++step) {
                const glm::dvec2 from(0.271 * step, step % 2 == 0 ? 3.9 : -0.9);
                const glm::dvec2 to = from - glm::dvec2(0.0, 8.0);
                if (const std::optional<EdgeHit> hit = castRay(edges, from, to);
                    hit && !ground.isSolidAt(from)) {
                    rays.append(QJsonArray{inPixels(from).x, inPixels(from).y, inPixels(to).x,
                                           inPixels(to).y});
                    expected.push_back(inPixels(hit->point));
                }
            }
            const QJsonValue answer = probe(showcase, QString::fromStdString(key), rays);
            QCOMPARE_GT(expected.size(), 200U);
            for (std::size_t index = 0; index < expected.size(); ++index) {
                VERIFY_AT(vectorIn(answer["hits"][static_cast<qsizetype>(index)]), expected[index],
                          100.0 * millimetre);
            }
            for (const Connection& wire : connectionsOf(stage)) {
                const QJsonValue source =
                    entryWithId(answer["objects"], stage.objects[wire.from].id.c_str());
                QVERIFY(source["targets"].toArray().contains(stage.objects[wire.to].id.c_str()));
                VERIFY_AT(vectorIn(source["pixels"]), inPixels(placeOf(stage.objects[wire.from])),
                          0.01);
            }
        }
    }

    void thingsStandAndFaceAsWorkedOutByHandAndKeepTheirNames()
    {
        const QJsonValue answer = probe(lopsidedProject(), "yard");
        const auto node = [&](const char* id) { return entryWithId(answer["objects"], id); };
        VERIFY_AT(vectorIn(node("start")["forward"]), glm::dvec3(-1.0, 0.0, 0.0), 1e-5);
        VERIFY_AT(vectorIn(node("post/hook")["position"]), glm::dvec3(-3.0, 2.0, 11.0), 1e-5);
        QCOMPARE(node("post/hook")["path"], "Post/Hook");
        QCOMPARE(node("crate")["type"], "Area");
        QVERIFY(node("rail")["groups"].toArray().contains("slimewright_spline"));
        QCOMPARE(node("asker")["name"], awkwardName);
        QCOMPARE(answer["items"]["rows"][0]["displayName"], awkwardName);

        // The ramp is turned to rise toward -X, and the rock's tip is over its origin.
        for (const auto& [id, topX, height] :
             {std::tuple("ramp", -8.0, 1.5), {"rock", -12.0, 2.0}}) {
            int tops = 0;
            for (const QJsonValue corner : node(id)["corners"].toArray()) {
                if (vectorIn(corner).y > height - millimetre) {
                    VERIFY_NEAR(vectorIn(corner).x, topX, millimetre);
                    ++tops;
                }
            }
            QCOMPARE_GT(tops, 0);
        }
    }
};

const Suite<GodotTest> suite;

} // namespace
} // namespace slimewright::godot_test

#include "godot_test.moc"
