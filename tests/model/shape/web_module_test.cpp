#include "model/field/value_text.h"
#include "model/shape/blend.h"
#include "model/shape/gene_code.h"
#include "model/shape/inheritance.h"
#include "model/shape/shape_drawing.h"
#include "tests/support/assertions.h"
#include "tests/support/lopsided.h"
#include "tests/support/shapes.h"
#include "tests/support/temporary_folder.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace slimewright::web_module_test {
namespace {

struct Birth {
    Genes first;
    Genes second;
    std::uint64_t seed = 0;

    [[nodiscard]] Genes child() const { return childOf(first, second, seed); }
};

/// Each child joins those that may be parents, so that most are many generations on.
std::vector<Birth> thousandBirths()
{
    std::vector<Genes> pool;
    for (const ShapeDesign& design : baseShapes(showcase())) {
        pool.insert(pool.end(), {genesOf(design), genesOf(wildDesign(pool.size() / 2))});
    }
    Random random(1);
    std::vector<Birth> births;
    while (births.size() < 1000) {
        births.push_back(
            {pool[random.next() % pool.size()], pool[random.next() % pool.size()], random.next()});
        pool.push_back(births.back().child());
    }
    return births;
}

void compare(const QJsonValue& theirs, const ShapeLook& look)
{
    QCOMPARE(theirs["colour"].toString().toStdString(), formatValue(look.colour));
    compareFace(look.face, theirs["face"]);
    for (std::size_t ray = 0; ray < rayCount; ++ray) {
        VERIFY_NEAR(theirs["radii"][static_cast<qsizetype>(ray)].toDouble(), look.radii[ray], 1e-9);
    }
}

/// Runs the module, as it is exported, under Node.
class WebModuleTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        const TemporaryFolder folder;
        VERIFY_OK(exportAs("svg", showcase(), folder.path()));
        QJsonArray jobs;
        for (const Birth& birth : m_births) {
            jobs.append(QJsonArray{codeOf(birth.first).c_str(), codeOf(birth.second).c_str(),
                                   QString::number(birth.seed)});
        }
        QProcess node;
        node.start("node", {sourcePath("tests/app/web/breed.mjs").c_str(), folder.path().c_str()});
        node.write(QJsonDocument(jobs).toJson());
        node.closeWriteChannel();
        QVERIFY(node.waitForFinished(120'000));
        QVERIFY2(node.exitCode() == 0, node.readAllStandardError());
        m_answer = QJsonDocument::fromJson(node.readAllStandardOutput()).object();
    }

    void aThousandChildrenAgreeInBothVersions()
    {
        const QJsonArray children = m_answer["children"].toArray();
        QCOMPARE(children.size(), 1000);
        for (qsizetype index = 0; index < children.size() && !QTest::currentTestFailed(); ++index) {
            const Birth& birth = m_births[static_cast<std::size_t>(index)];
            QCOMPARE(children[index]["genes"].toString().toStdString(), codeOf(birth.child()));
            compare(children[index], lookOf(birth.child()));
            compare(children[index]["blend"],
                    pointBlend(lookOf(birth.first), lookOf(birth.second), 0.5));
        }
    }

    void everyPairMakesWhatItDoesInTheEditor()
    {
        const QJsonArray pairs = m_answer["pairs"].toArray();
        QCOMPARE(pairs.size(), 144);
        for (const QJsonValue pair : pairs) {
            const ShapePair keys{pair[0].toString().toStdString(),
                                 pair[1].toString().toStdString()};
            QCOMPARE(pair[2].toString().toStdString(),
                     codeOf(genesOf(comboOf(showcase(), keys, 7))));
        }
    }

    void itDrawsTheSameCurves()
    {
        const QJsonArray ends = m_answer["ends"].toArray();
        double theirs = 0.0;
        for (const QJsonValue number : ends) {
            theirs += std::abs(number.toDouble());
        }
        double ours = 0.0;
        for (const Birth& birth : std::span(m_births).first(50)) {
            for (const Coat& coat : drawingOf(lookOf(birth.child()), {0.3, 1.0})) {
                for (const Cubic& cubic : coat.path.cubics) {
                    ours += std::abs(cubic.end.x) + std::abs(cubic.end.y);
                }
            }
        }
        VERIFY_NEAR(theirs, ours, 1e-6);
    }

    void itOffersFiveFunctions()
    {
        QCOMPARE(m_answer["offered"].toArray(),
                 QJsonArray({"blend", "breed", "combine", "draw", "lookOf"}));
    }

    void aNameCannotEndTheScriptOfThePage()
    {
        Project project = showcase();
        project.shapes.at("cat").unknownKeys = {{{"x-note"}, "\"</script><b>\""}};
        const TemporaryFolder folder;
        VERIFY_OK(exportAs("svg", project, folder.path()));
        const Files files = contentsOf(folder.path());
        VERIFY_CONTAINS(files.at("shapes.json"), "</script><b>");
        QVERIFY(files.at("index.html").find("<b>") == std::string::npos);
    }

private:
    std::vector<Birth> m_births = thousandBirths();
    QJsonValue m_answer;
};

const Suite<WebModuleTest> suite;

} // namespace

} // namespace slimewright::web_module_test

#include "web_module_test.moc"
