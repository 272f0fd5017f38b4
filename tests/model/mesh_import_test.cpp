#include "model/exchange/mesh/face_triangulation.h"
#include "model/exchange/mesh/mesh_import.h"
#include "model/field/value_text.h"
#include "model/format/disk_file.h"
#include "model/geometry/polygon.h"
#include "model/geometry/random.h"
#include "tests/support/assertions.h"
#include "tests/support/temporary_folder.h"

namespace slimewright::mesh_import_test {
namespace {

std::filesystem::path faulty(const std::string& name)
{
    return sourcePath("tests/fixtures/faults/mesh/" + name);
}

Triangles trianglesIn(const std::filesystem::path& path)
{
    const MeshFile file = readMeshFile(path).value();
    return *meshOf(file, file.own)->triangles;
}

std::string summaryOf(const Triangles& triangles)
{
    return std::to_string(triangles.faces.size()) + ": " + formatValue(triangles.bounds().low) +
           " to " + formatValue(triangles.bounds().high);
}

/// Turns round each stretch between two edges that meet, and says whether there was none.
bool uncross(Polygon& corners)
{
    const auto at = [&](std::size_t index) { return corners[index % corners.size()]; };
    const auto straddles = [&](std::size_t line, std::size_t other) {
        return cross(at(line + 1) - at(line), at(other) - at(line)) *
                   cross(at(line + 1) - at(line), at(other + 1) - at(line)) <=
               0.0;
    };
    bool isSimple = true;
    for (std::size_t first = 0; first < corners.size(); ++first) {
        for (std::size_t second = first + 2; second < corners.size() - (first == 0 ? 1 : 0);
             ++second) {
            if (straddles(first, second) && straddles(second, first)) {
                std::ranges::reverse(std::span(corners).subspan(first + 1, second - first));
                isSimple = false;
            }
        }
    }
    return isSimple;
}

/// On a grid, many of its corners are in line.
Polygon simplePolygonOf(Random& random, bool isOnGrid)
{
    for (;;) {
        Polygon corners(4 + random.below(std::size_t{20}));
        for (glm::dvec2& corner : corners) {
            corner = {random.between(-9.0, 9.0), random.between(-9.0, 9.0)};
            corner = isOnGrid ? glm::round(corner) : corner;
        }
        for (int pass = 0; pass < 50; ++pass) {
            if (uncross(corners)) {
                return corners;
            }
        }
    }
}

class MeshImportTest : public QObject {
    Q_OBJECT

private slots:
    void aConcaveFaceKeepsItsAreaFromWhicheverVertexItStarts()
    {
        const TemporaryFolder folder;
        const std::string text = readFile(faulty("concave.obj")).value();
        for (const char* face : {"1 2 3 4 5 6", "2 3 4 5 6 1", "3 4 5 6 1 2", "4 5 6 1 2 3",
                                 "5 6 1 2 3 4", "6 1 2 3 4 5"}) {
            folder.write("a.obj", text.substr(0, text.find("f ") + 2) + face + "\n");
            const Triangles triangles = trianglesIn(folder / "a.obj");
            double area = 0.0;
            for (const Triangles::Face& one : triangles.faces) {
                const auto at = [&](std::size_t corner) {
                    return triangles.vertices[one.corners.at(corner)];
                };
                area += 0.5 * glm::length(glm::cross(at(1) - at(0), at(2) - at(0)));
            }
            QCOMPARE(area, 48.0);
        }
    }

    void randomSimplePolygonsKeepTheirAreaAndTheirWinding()
    {
        Random random(18);
        for (int round = 0; round < 1000; ++round) {
            const Polygon flat = simplePolygonOf(random, round % 2 == 0);
            const glm::dvec3 right =
                directionOf(random.between(0.0, 7.0), random.between(-1.5, 1.5));
            const glm::dvec3 up =
                glm::normalize(glm::cross(right, directionOf(random.between(0.0, 7.0))));
            std::vector<glm::dvec3> corners;
            for (const glm::dvec2& corner : flat) {
                corners.push_back(corner.x * right + corner.y * up);
            }
            double area = 0.0;
            for (const auto& [a, b, c] : trianglesOfFace(corners)) {
                const double own =
                    std::copysign(0.5, areaOf(flat)) * cross(flat[b] - flat[a], flat[c] - flat[a]);
                QVERIFY2(own > -1e-9, qPrintable(QString::number(round)));
                area += own;
            }
            VERIFY_NEAR(area, std::abs(areaOf(flat)), 1e-6);
        }
    }

    void quantizedInstancedAndCompressedGltfHaveTheirTrueSize()
    {
        QCOMPARE(summaryOf(trianglesIn(faulty("quantized.gltf"))), "12: 0,0,0 to 1,1,1");
        QCOMPARE(summaryOf(trianglesIn(faulty("instanced.gltf"))), "36: 2,0,0 to 9,1,1");
        QCOMPARE(summaryOf(trianglesIn(faulty("meshopt.glb"))),
                 summaryOf(trianglesIn(faulty("spaced_name/percent-uri.gltf"))));
    }

    void whatBlenderAndGltfpackWriteOfOneSceneIsThatScene()
    {
        // A red, textured L of one concave face, 8 m on a side; a mirrored cube that is its child;
        // and a cube that a bone holds. Blender 3.4 exported it, and gltfpack -cc and
        // draco_transcoder packed its GLB.
        for (const auto& entry :
             std::filesystem::directory_iterator(sourcePath("tests/fixtures/blender"))) {
            if (entry.path().extension() != ".glb" && entry.path().extension() != ".fbx") {
                continue;
            }
            const Triangles triangles = trianglesIn(entry.path());
            const Bounds bounds = triangles.bounds();
            QVERIFY2(triangles.faces.size() == 28 &&
                         glm::distance(bounds.low, {-4.0, 0.0, -8.0}) < 0.01 &&
                         glm::distance(bounds.high, {8.0, 6.0, 1.0}) < 0.01,
                     (entry.path().filename().string() + " " + summaryOf(triangles)).c_str());
            QCOMPARE(
                std::ranges::count(triangles.faces, Colour{0xff0000}, &Triangles::Face::colour), 4);
        }
    }

    void anFbxsOwnUnitAndUpAxisAreTheDefaults()
    {
        QCOMPARE(summaryOf(trianglesIn(faulty("centimetres.fbx"))), "2: 0,0,0 to 2,0,2");
        const TemporaryFolder folder;
        folder.write("a.fbx", readFile(faulty("centimetres.fbx")).value());
        folder.replace("a.fbx", R"("Integer", "",1)", R"("Integer", "",2)");
        folder.replace("a.fbx", R"("Number", "",1)", R"("Number", "",2.54)");
        QCOMPARE(summaryOf(trianglesIn(folder / "a.fbx")), "2: 0,0,0 to 5.08,5.08,0");
    }

    void trianglesHaveTheColoursThatTheirTexturesShow()
    {
        for (const char* name :
             {"absolute_path/tile.obj", "spaced_name/percent-uri.gltf", "no_kd/textured.obj"}) {
            QCOMPARE(formatValue(trianglesIn(faulty(name)).faces.at(0).colour), "#ff0000");
        }
        QCOMPARE(formatValue(trianglesIn(faulty("texture_transform.gltf")).faces.at(0).colour),
                 "#00ff00");
        for (const Triangles::Face& face : trianglesIn(faulty("thin_lines/tile.obj")).faces) {
            QVERIFY(face.colour.rgb >> 16U == 0xff && (face.colour.rgb & 0xffU) < 40);
        }
    }

    void aMissingTextureIsAWarningAndAnUnknownExtensionARefusal()
    {
        const TemporaryFolder folder;
        std::filesystem::copy(faulty("absolute_path"), folder.path());
        std::filesystem::remove(folder / "red.png");
        VERIFY_CONTAINS(readMeshFile(folder / "tile.obj")->warnings.at(0),
                        "red.png\" was not found");
        folder.write("a.gltf", R"({"extensionsRequired": ["KHR_texture_basisu"]})");
        VERIFY_CONTAINS(messageOf(readMeshFile(folder / "a.gltf")), "extension KHR_texture_basisu");
    }

    void aGlbWithAnyByteChangedIsReadOrRefused()
    {
        const TemporaryFolder folder;
        const std::string whole = readFile(faulty("meshopt.glb")).value();
        int refused = 0;
        for (std::size_t place = 0; place < whole.size(); ++place) {
            std::string bytes = whole;
            bytes[place] = "9-0\xff"[place % 4];
            folder.write("a.glb", bytes);
            refused += readMeshFile(folder / "a.glb") ? 0 : 1;
        }
        QCOMPARE_GT(refused, 500);
    }
};

const Suite<MeshImportTest> suite;

} // namespace
} // namespace slimewright::mesh_import_test

#include "mesh_import_test.moc"
