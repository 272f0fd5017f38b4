#include "tests/support/assertions.h"
#include "tests/support/program_run.h"
#include "tests/support/temporary_folder.h"

#include <QJsonArray>

namespace slimewright::table_commands_test {
namespace {

class TableCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_folder = std::make_unique<TemporaryFolder>();
        QCOMPARE(cli("new game").status, 0);
    }

    void theStarterHasNoItemsAndItsCapacityGivesTheWorkedExample()
    {
        QVERIFY(cli("table game items --json").json("rows").toArray().isEmpty());
        QCOMPARE(cli("table game capacity --json").json("rows")[2]["threshold"].toInt(), 5);
        QString steps;
        for (const QJsonValue step :
             cli("progression game --awards 1,2,1,4,12 --json").json("steps").toArray()) {
            steps += QString("(%1,%2)").arg(step["capacity"].toInt()).arg(step["points"].toInt());
        }
        QCOMPARE(steps, "(3,1)(4,1)(4,2)(5,3)(11,0)");
        QCOMPARE(cli("progression game --awards 1,x").status, 2);
        QCOMPARE(cli("table game itmes").status, 2);
    }

    void anImportIsSavedAndAFailedOneChangesNothing()
    {
        m_folder->write("a.csv", "Id,Girth,Price\napple,0.3,5\nkey,0.1,6\n");
        QCOMPARE(cli("import table game a.csv --into items --map Girth=size --json")
                     .json("rows")
                     .toInt(),
                 2);
        QCOMPARE(cli("table game items --json").json("rows")[0]["size"].toDouble(), 0.3);
        QCOMPARE(cli("table game items --out b.csv").status, 0);
        VERIFY_CONTAINS(cli("import table game b.csv --into items --merge").output,
                        "0 added, 0 changed");

        const Files before = contentsOf(*m_folder / "game");
        m_folder->write("c.csv", "key,size\npear,0.2\nplum,wide\n");
        const ProgramRun failed = cli("import table game c.csv --into items");
        QCOMPARE(failed.status, 2);
        VERIFY_CONTAINS(failed.messages, "c.csv, row 3, column \"size\"");
        QVERIFY(contentsOf(*m_folder / "game") == before);

        QCOMPARE(cli("export game --target runtime --out shipped").status, 0);
        VERIFY_CONTAINS(contentsOf(*m_folder / "shipped").at("tables/items.json"),
                        "\"x-Price\": \"5\"");
    }

private:
    [[nodiscard]] ProgramRun cli(const QString& arguments) const
    {
        return runCliIn(m_folder->path(), arguments);
    }

    std::unique_ptr<TemporaryFolder> m_folder;
};

const Suite<TableCommandsTest> suite;

} // namespace

} // namespace slimewright::table_commands_test

#include "table_commands_test.moc"
