#include "model/exchange/table/delimited_text.h"
#include "model/exchange/table/table_export.h"
#include "model/exchange/table/table_import.h"
#include "model/project/own_columns.h"
#include "tests/support/assertions.h"
#include "tests/support/property.h"
#include "tests/support/temporary_folder.h"
#include "tests/support/workbook.h"

#include <QStringEncoder>
#include <numeric>

namespace slimewright::table_import_test {
namespace {

using enum TableKind;

Result<TableImport> importFile(const std::filesystem::path& file, const Table& table,
                               const std::vector<std::string>& choices = {},
                               ImportMode mode = ImportMode::Replace)
{
    const Result<std::vector<Sheet>> sheets = readSheets(file);
    if (!sheets) {
        return sheets.error();
    }
    const Sheet& sheet = sheets->at(likeliestSheets(*sheets, table.kind()).front());
    const Result<ColumnPlan> plan = matchColumns(sheet, table.kind(), choices);
    return plan ? importSheet(table, sheet, *plan, mode) : plan.error();
}

Result<TableImport> importText(const std::string& bytes, const Table& table,
                               const std::vector<std::string>& choices = {},
                               ImportMode mode = ImportMode::Replace)
{
    const TemporaryFolder folder;
    folder.write("table.csv", bytes);
    return importFile(folder / "table.csv", table, choices, mode);
}

/// The rows as they are exported, without the header, or else the error.
std::string rowsFrom(const std::string& bytes, TableKind kind = Items,
                     const std::vector<std::string>& choices = {})
{
    const Result<TableImport> imported = importText(bytes, Table::of(kind), choices);
    if (!imported) {
        return imported.error().message();
    }
    return QString::fromStdString(csvOf(imported->table))
        .section('\n', 1)
        .replace("\r\n", "|")
        .toStdString();
}

/// Backticks stand for quotation marks, of which moc cannot read many in a raw string.
std::string withQuotes(std::string text)
{
    std::ranges::replace(text, '`', '"');
    return text;
}

std::string encoded(const QString& text, const char* encoding, bool hasMark)
{
    return QByteArray(QStringEncoder(encoding, hasMark ? QStringConverter::Flag::WriteBom
                                                       : QStringConverter::Flag::Default)(text))
        .toStdString();
}

std::string workbookWith(const std::string& rows)
{
    const Files parts = {
        {"xl/workbook.xml",
         R"(<workbook xmlns:r="r"><sheets><sheet name="Notes" r:id="a"/><sheet name="Fruit" r:id="b"/></sheets></workbook>)"},
        {"xl/_rels/workbook.xml.rels",
         R"(<Relationships><Relationship Id="a" Target="worksheets/a.xml"/><Relationship Id="b" Target="/xl/worksheets/b.xml"/>)"
         R"(<Relationship Id="c" Type="x/sharedStrings" Target="sharedStrings.xml"/></Relationships>)"},
        {"xl/sharedStrings.xml", "<sst><si><t>key</t></si><si><r><t>si</t></r><r><t>ze</t></r></"
                                 "si><si><t>林檎</t><rPh><t>リンゴ</t></rPh></si></sst>"},
        {"xl/worksheets/a.xml",
         R"(<worksheet><row><c t="inlineStr"><is><t>Read me</t></is></c></row></worksheet>)"},
        {"xl/worksheets/b.xml",
         R"(<worksheet><row r="2"><c r="B2" t="s"><v>0</v></c><c r="C2" t="s"><v>1</v></c><c r="D2" t="str"><v>unique</v></c></row>)" +
             rows + "</worksheet>"},
    };
    return zipOf(parts);
}

std::filesystem::path realFile(const std::string& name)
{
    return std::filesystem::path(qEnvironmentVariable("SLIMEWRIGHT_REAL_FILES").toStdString()) /
           "tables" / name;
}

bool survivesARoundTrip(const Table& table)
{
    const Result<TableImport> again = importText(csvOf(table), Table::of(table.kind()));
    return again && again->table == table;
}

class TableImportTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstColumnGivesTheSameKeysWhateverItsHeader()
    {
        for (const std::string header : {"---", "Name", "RowName", "key", "", "Item ID"}) {
            QCOMPARE(rowsFrom(header + ",Display Name,SIZE (m)\napple,Apple,0.3\n"),
                     "apple,Apple,,#f2a33c,0.3,false|");
        }
        QCOMPARE(rowsFrom("Name,Id\nRed Apple,apple\n"), "apple,Red Apple,,#f2a33c,0.2,false|");
        QCOMPARE(rowsFrom("Name\nRed Apple\n"), "Red-Apple,Red Apple,,#f2a33c,0.2,false|");
        QCOMPARE(rowsFrom("Threshold,Slots gained\n2,+1\n3,1\n", Capacity),
                 "step-1,2,1|step-2,3,1|");
    }

    void aFileAsPeopleSaveItGivesWhatACleanOneDoes()
    {
        const std::string clean = rowsFrom(
            "key,name,size,unique,Price\na,Señor báculo,0.5,true,1.5\nb,\"Big, red\",2,false,3\n");
        QCOMPARE(clean, "a,Señor báculo,,#f2a33c,0.5,true,1.5|b,\"Big, red\",,#f2a33c,2,false,3|");
        const QString semicolons =
            "key;name;size;unique;Price\r\na;Señor báculo;0,5;yes;1,5\r\nb;Big, red;2;NO;3\r\n";
        for (const std::string& bytes :
             {encoded(semicolons, "UTF-8", true), encoded(semicolons, "UTF-16LE", true),
              encoded(semicolons, "UTF-16BE", true), "sep=;\r\n" + semicolons.toStdString(),
              "```csv\n" + semicolons.toStdString() + "```\n",
              std::string("Items, as of May\n\n Key \tName\tSize\tUnique\tPrice\t\n\t\t\n a \t "
                          "Señor báculo\t0.5\t1\t1.5\nb\tBig, red\t2\t0\t3"),
              std::string("Items,,,,\r,,,,\rkey,name,size,unique,Price\ra,Señor "
                          "báculo,\"0,5\",TRUE,1.5\rb, \"Big, red\" ,2,,3\r\r")}) {
            QCOMPARE(rowsFrom(bytes), clean);
        }
        VERIFY_CONTAINS(rowsFrom(semicolons.toLatin1().toStdString()), "--encoding");
    }

    void textOfAnyScriptComesThroughAndIsExportedForExcel()
    {
        const QString text = "key,name\na,Señor báculo スライム\n";
        for (const std::string& bytes :
             {encoded(text, "UTF-8", false), encoded(text, "UTF-8", true),
              encoded(text, "UTF-16LE", true)}) {
            QCOMPARE(csvOf(importText(bytes, Table::of(Items))->table),
                     "\xef\xbb\xbfkey,name,icon,colour,size,unique\r\na,Señor báculo "
                     "スライム,,#f2a33c,0.2,false\r\n");
        }
    }

    void unrealsCellsSurviveAmongPlainOnesInCsvAndJson()
    {
        const std::string wanted =
            withQuotes("pie,Apple pie,Baker,`apple x3, key`,`Say ``hi```,`(Tag=``A.B``)`|");
        QCOMPARE(
            rowsFrom(
                withQuotes(
                    "---,Title,Requester,Needs,Text,Tags\npie,`NSLOCTEXT(``ns``, ``k``, ``Apple "
                    "pie``)`,Baker,`((Item=apple,Count=3),(Item=``key``))`,`INVTEXT(``Say "
                    "\\``hi\\````)`,`(Tag=``A.B``)`"),
                Requests),
            wanted);
        QCOMPARE(rowsFrom(withQuotes("[{`Title`: `Apple pie`, `Name`: `pie`, `Requester`: `Baker`, "
                                     "`Needs`: [{`ItemId`: `apple`, `Quantity`: 3}, {`ItemId`: "
                                     "`key`}], `Text`: `Say \\`hi\\``, `Tags`: {`Tag`: `A.B`}}]"),
                          Requests),
                 wanted);
        VERIFY_CONTAINS(
            rowsFrom("key,needs\npie,\"((Item=apple,Count=3,Tag=x))\"", Requests),
            R"(row 2, column "needs": A need is an item and a whole count, so "Tag" would be lost.)");
        VERIFY_CONTAINS(
            rowsFrom("key,color\na,\"(R=1.0,G=0.215861,B=0,A=1)\"\nb,\"(B=3,G=2,R=1,A=255)\""),
            "#ff8000,0.2,false|b,,,#010203");
    }

    void needsMayBeOneToARowOrInNumberedColumns()
    {
        QCOMPARE(
            rowsFrom("Id,Title,ItemId,Quantity\npie,Pie,apple,3\npie,,key,\n,,Red Pear,2\nb,B,,\n",
                     Requests),
            "pie,Pie,,\"apple x3, key, Red-Pear x2\",|b,B,,,|");
        QCOMPARE(rowsFrom("key,Item 1,Count 1,Item 2,Count 2\npie,apple,3,None,0\n", Requests),
                 "pie,,,apple x3,|");
    }

    void aCountGoesWithItsOwnItemAndANeedIsSpeltAsAKeyIs()
    {
        QCOMPARE(rowsFrom("Id,Item 1,Item 2,Count 2\nq,key,apple,5\n", Requests),
                 "q,,,\"key, apple x5\",|");
        QCOMPARE(rowsFrom("Id\tNeeds\nq\t((Item=Potion 2,Count=1))\nr\tChef's hat\n", Requests),
                 "q,,,Potion-2,|r,,,Chef-s-hat,|");
        VERIFY_CONTAINS(rowsFrom("Id,Title,Item\nq,,apple\n,Second,pear\n", Requests), "no key");
        VERIFY_CONTAINS(rowsFrom("Id,Item\nq 2,apple\nq.2,pear\n", Requests), "has the key");
    }

    void aUnitInAHeaderIsConvertedOrRefused()
    {
        VERIFY_CONTAINS(rowsFrom("key,Size (cm)\na,4\n"), ",0.04,");
        VERIFY_CONTAINS(rowsFrom("key,Size [in]\na,4\n"), "unit is not known");
    }

    void whatIsWrongOrAmbiguousNamesItsRowAndColumn()
    {
        VERIFY_CONTAINS(rowsFrom("key,size\n\na,big\n"),
                        R"(table.csv, row 3, column "size": "big" is not a number.)");
        VERIFY_CONTAINS(rowsFrom("key,size\na,1\nA,2\n"),
                        R"(row 3, column "key": Row 2 has the key)");
        VERIFY_CONTAINS(rowsFrom("key,size\n,1\n"), "no key");
        VERIFY_CONTAINS(rowsFrom("key,size\na,1\nTotal,1\n"), "a sum of the others");
        VERIFY_CONTAINS(rowsFrom("key,size\na,0,5\n"), "row 2, column 3");
        VERIFY_CONTAINS(rowsFrom("key,name\na,\"open\nb,B\n"),
                        "row 2, column 2: A quotation mark opens");
        VERIFY_CONTAINS(rowsFrom("key,name\na,12\" ruler\nb,B\n"), "\"12\"\" ruler\"");
        VERIFY_CONTAINS(rowsFrom("key,Label,DisplayName\na,A,B\n"), "could both be \"name\"");
        VERIFY_CONTAINS(rowsFrom("threshold;slots\n1.000;1\n", Capacity),
                        "may or may not be in thousands");
        VERIFY_CONTAINS(rowsFrom("threshold,slots\n0,1\n", Capacity), "0 is out of range");
        VERIFY_CONTAINS(rowsFrom("2,1\n3,1\n", Capacity), "may not be the header");
        VERIFY_CONTAINS(rowsFrom("key,Weight\na,1\n", Items, {"Wieght=size"}),
                        "Did you mean \"Weight\"?");
        VERIFY_CONTAINS(rowsFrom(std::string("\x89PNG\0\0\0", 7)), "not UTF-8 text");
        VERIFY_CONTAINS(rowsFrom(" \n"), "empty");
    }

    void aMergeUpdatesOnlyTheGivenColumnsAndAMapOverridesAMatch()
    {
        const Table before =
            importText("key,name,size,Price\na,A,1,5\nb,B,2,6\n", Table::of(Items))->table;
        const TableImport merged = importText("key,Girth,size\nB,3,x\nc,4,y\n", before,
                                              {"Girth=size", "size=skip"}, ImportMode::Merge)
                                       .value();
        QCOMPARE(merged.summary(), "2 rows: 1 added, 1 changed, 0 removed");
        VERIFY_CONTAINS(
            csvOf(merged.table),
            "a,A,,#f2a33c,1,false,5\r\nb,B,,#f2a33c,3,false,6\r\nc,,,#f2a33c,4,false,\r\n");
        VERIFY_CONTAINS(messageOf(importText("size\n1\n", before, {}, ImportMode::Merge)),
                        "no column of keys");
        QCOMPARE(importText("key\nb\n", before)->summary(), "1 row: 0 added, 0 changed, 1 removed");
    }

    void aWorkbookGivesItsBestSheetAsItIsShown()
    {
        const std::string row =
            R"(<row r="4"><c r="B4" t="s"><v>2</v></c><c r="C4"><f>0.1*3</f><v>0.30000000000000004</v></c><c r="D4" t="b"><v>1</v></c></row>)";
        const std::string workbook = workbookWith(row);
        QCOMPARE(rowsFrom(workbook), "林檎,,,#f2a33c,0.3,true|");
        VERIFY_CONTAINS(
            rowsFrom(workbookWith(R"(<row r="5"><c r="C5" t="e"><v>#DIV/0!</v></c></row>)")),
            "row 5, column \"size\": Its formula gives #DIV/0!");
        VERIFY_CONTAINS(rowsFrom(workbook.substr(0, workbook.size() / 2)), "damaged");
    }

    void textThatLooksLikeAFormulaStaysText()
    {
        QCOMPARE(writeDelimited({{"=1+1", "+5", "-x", "@a", "-5", "'=b", "it's"}}, ',', ""),
                 "'=1+1,'+5,'-x,'@a,-5,''=b,it's");
        QVERIFY(readClipboardText("'=1\t\"a\nb\"\r\n\r\n\t12\"\"\n").size() == 4);
        QVERIFY(readClipboardText("'=1\t\"a\nb\"\r\n\r\n") == (Cells{{"=1", "a\nb"}, {""}}));
    }

    void anyTextSurvivesARoundTrip()
    {
        VERIFY_PROPERTY([] {
            const auto anyText = [] {
                const auto pieces = *rc::gen::resize(
                    6, rc::gen::container<std::vector<std::string>>(rc::gen::element<std::string>(
                           "=", "+", "-", "@", "'", "\"", ",", ";", "a\nb", "a\tb", "1", ".5", "ス",
                           "|", "None", "INVTEXT(\"x\")")));
                return std::accumulate(pieces.begin(), pieces.end(), std::string());
            };
            Table table = Table::of(Requests);
            table.ownColumns = {"Notes", "title", "Quantity", "x-y"};
            for (const char* key : {"a", "-b", "1"}) {
                Row& row = table.rows.emplace_back(Row{key, Request{.title = "T" + anyText(),
                                                                    .needs = {{"-b", 2}, {"7", 1}},
                                                                    .text = "=" + anyText()}});
                for (const std::string& column : table.ownColumns) {
                    setOwnCell(row, column, anyText());
                }
            }
            RC_ASSERT(survivesARoundTrip(table));
        });
    }

    void theRealTablesHaveTheirRowsAndSurviveARoundTrip()
    {
        if (!exists(realFile("roguey_DT_Items.csv"))) {
            QSKIP("SLIMEWRIGHT_REAL_FILES does not name the folder of real files.");
        }
        const Table items = importFile(realFile("roguey_DT_Items.csv"), Table::of(Items))->table;
        QCOMPARE(items.rows.size(), 84U);
        QCOMPARE(items.rows.front().key + " " + items.rows.back().key, "dev_dagger iron_dagger");
        QCOMPARE(items.ownColumns.size(), 28U - 3U);
        QCOMPARE(ownCell(items.rows.front(), "ExamineText"), "A suspiciously sharp dev tool.");

        const Table classes =
            importFile(realFile("roguey_DT_Classes.csv"), Table::of(Requests))->table;
        QCOMPARE(classes.rows.size(), 3U);
        QCOMPARE(classes.rows.front().request().needs.size(), 8U);
        QVERIFY(classes.rows.front().request().needs.back() == (Need{"coins", 500}));

        const Table weapons =
            importFile(realFile("shun_DT_Weapon_utf16.csv"), Table::of(Items))->table;
        QCOMPARE(weapons.rows.size(), 12U);
        QCOMPARE(weapons.rows.front().title() + " " + weapons.rows.back().key,
                 "ハンドガン ToyGun_Description");
        QVERIFY(std::ranges::all_of(std::array{items, classes, weapons}, survivesARoundTrip));
    }
};

const Suite<TableImportTest> suite;

} // namespace

} // namespace slimewright::table_import_test

#include "table_import_test.moc"
