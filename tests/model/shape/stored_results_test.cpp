#include "model/field/value_text.h"
#include "model/format/disk_file.h"
#include "model/format/project_folder.h"
#include "model/shape/blend.h"
#include "model/shape/gene_code.h"
#include "model/shape/population.h"
#include "tests/support/assertions.h"
#include "tests/support/shapes.h"
#include "tests/support/temporary_folder.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace slimewright::stored_results_test {
namespace {

// The files in tests/fixtures/inheritance are the command line's output for the shapes of format 1.
// Games depend on those results, so never write one again: a new algorithm is a new version.

QJsonObject stored(const std::string& name)
{
    const std::string text =
        readFile(sourcePath("tests/fixtures/inheritance/" + name + ".json")).value();
    return QJsonDocument::fromJson(QByteArray::fromStdString(text)).object();
}

void compare(const ShapeLook& look, const QJsonValue& expected)
{
    QCOMPARE(formatValue(look.colour), expected["colour"].toString().toStdString());
    for (std::size_t ray = 0; ray < rayCount; ++ray) {
        VERIFY_NEAR(look.radii[ray], expected["radii"][static_cast<qsizetype>(ray)].toDouble(),
                    1e-9);
    }
}

class StoredResultsTest : public QObject {
    Q_OBJECT

private slots:
    void eachVersionBreedsAsItAlwaysHas()
    {
        std::vector<ShapeDesign> founders;
        for (const char* key : {"flame", "footed", "left-out", "star", "tuned", "written"}) {
            founders.push_back(m_project.shapes.at(key));
        }
        for (const auto& [name, inheritance] :
             {std::pair("v1", Inheritance::PointBlend), {"v2", Inheritance::IntactGenes}}) {
            const QJsonValue expected = stored(name)["generations"];
            const std::vector<Generation> generations =
                breedPopulation(founders, {8, 6, 11, inheritance});
            for (qsizetype generation = 0; generation <= 6; ++generation) {
                for (qsizetype index = 0; index < 8; ++index) {
                    const BredSlime& slime = generations[static_cast<std::size_t>(generation)]
                                                        [static_cast<std::size_t>(index)];
                    compare(slime.look, expected[generation][index]);
                    if (inheritance == Inheritance::IntactGenes) {
                        QCOMPARE(codeOf(slime.genes),
                                 expected[generation][index]["genes"].toString().toStdString());
                    }
                }
            }
        }
    }

    void theProfileBlendIsAsItAlwaysWas()
    {
        compare(
            lookOf(profileBlend(m_project.shapes.at("tuned"), m_project.shapes.at("footed"), 0.3)),
            stored("profile"));
    }

    void facesAreMixedAndInheritedAsTheyAlwaysWere()
    {
        const ShapeDesign& tuned = m_project.shapes.at("tuned");
        const ShapeDesign& footed = m_project.shapes.at("footed");
        compareFace(profileBlend(tuned, footed, 0.3).face, stored("profile-child")["face"]);
        compareFace(pointBlend(tuned, footed, 0.5).face, stored("v1-child")["face"]);
        compareFace(designOf(childOf(genesOf(tuned), genesOf(footed), 11)).face,
                    stored("v2-child")["face"]);
    }

    void aZeroOfEitherSignGivesTheSameMark()
    {
        QCOMPARE(markOf({.offsets = Numbers(rayCount, -0.0)}),
                 markOf({.offsets = Numbers(rayCount, 0.0)}));
    }

    void aStoredComboStillKnowsItsParentsAreUnchanged()
    {
        QCOMPARE(ComboIndex(m_project).at({"flame", "star"}).state(), PairState::Authored);
    }

private:
    Project m_project = openProject(sourcePath("tests/fixtures/format-1")).value().project;
};

const Suite<StoredResultsTest> suite;

} // namespace

} // namespace slimewright::stored_results_test

#include "stored_results_test.moc"
