#include "physics/bodies/swarm/skin.h"
#include "tests/support/assertions.h"
#include "tests/support/property.h"

#include <map>

namespace slimewright::skin_test {
namespace {

/// Whether every edge is walked as often in one direction as in the other.
bool isClosed(const Mesh& mesh)
{
    std::map<std::pair<std::uint32_t, std::uint32_t>, int> balance;
    for (std::size_t corner = 0; corner < mesh.indices.size(); ++corner) {
        const std::uint32_t from = mesh.indices[corner];
        const std::uint32_t to = mesh.indices[corner % 3 == 2 ? corner - 2 : corner + 1];
        balance[std::minmax(from, to)] += from < to ? 1 : -1;
    }
    return std::ranges::all_of(balance, [](const auto& edge) { return edge.second == 0; });
}

/// It is negative if the triangles face inward.
double volumeOf(const Mesh& mesh)
{
    double volume = 0.0;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto corner = [&](std::size_t index) {
            return glm::dvec3(mesh.vertices[mesh.indices[first + index]].position);
        };
        volume += glm::dot(corner(0), glm::cross(corner(1), corner(2))) / 6.0;
    }
    return volume;
}

/// Where (1 - r²)³ falls to 0.4, for a reach of 1.
double loneRadius()
{
    return std::sqrt(1.0 - std::cbrt(0.4));
}

class SkinTest : public QObject {
    Q_OBJECT

private slots:
    void aLoneSphereIsABallWithOutwardNormals()
    {
        SkinBuilder builder;
        const Mesh& mesh = builder.build(std::array{glm::dvec3(0.0)}, 1.0);

        QCOMPARE_GT(mesh.vertices.size(), 50U);
        for (const Vertex& vertex : mesh.vertices) {
            VERIFY_NEAR(glm::length(vertex.position), loneRadius(), 0.025);
            QCOMPARE_GT(glm::dot(vertex.normal, glm::normalize(vertex.position)), 0.98F);
        }
        VERIFY_NEAR(std::cbrt(volumeOf(mesh) * 0.75 / std::numbers::pi), loneRadius(), 0.025);
    }

    void aFarStrayGetsASkinOfItsOwnAsFineAsAnyOther()
    {
        SkinBuilder builder;
        const double one = volumeOf(builder.build(std::array{glm::dvec3(0.0)}, 1.0));
        const Mesh& both = builder.build(std::array{glm::dvec3(0.0), glm::dvec3(500.0)}, 1.0);
        VERIFY_NEAR(volumeOf(both), 2.0 * one, 0.05);
    }

    void theSkinOfAnySpheresIsClosedWhateverWasBuiltBefore()
    {
        SkinBuilder reused;
        VERIFY_PROPERTY([&] {
            const Range room{0.0, anyNumberIn({0.1, 6.0})};
            std::vector<glm::dvec3> centres(*rc::gen::inRange(1U, 40U));
            for (glm::dvec3& centre : centres) {
                centre = {anyNumberIn(room), anyNumberIn(room), anyNumberIn(room)};
            }
            const Mesh& mesh = reused.build(centres, 0.3);
            RC_ASSERT(isClosed(mesh));
            RC_ASSERT(volumeOf(mesh) > 0.0);
            RC_ASSERT(mesh.indices == SkinBuilder().build(centres, 0.3).indices);
        });
    }
};

const Suite<SkinTest> suite;

} // namespace
} // namespace slimewright::skin_test

#include "skin_test.moc"
