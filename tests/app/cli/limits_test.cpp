#include "model/exchange/shipped_projects.h"
#include "model/format/project_folder.h"
#include "tests/support/assertions.h"
#include "tests/support/program_run.h"
#include "tests/support/temporary_folder.h"
#include "tests/support/workbook.h"

namespace slimewright::limits_test {
namespace {

namespace fs = std::filesystem;

std::string repeated(const std::string& text, std::size_t times)
{
    std::string all;
    all.reserve(text.size() * times);
    for (std::size_t count = 0; count < times; ++count) {
        all += text;
    }
    return all;
}

std::string objectWithKeys(int count)
{
    std::string text = "{";
    for (int key = 0; key < count; ++key) {
        text += "\"" + std::to_string(key) + "\":0,";
    }
    return text + "\"last\":0}";
}

class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_folder = std::make_unique<TemporaryFolder>();
        VERIFY_OK(createProject(*m_folder / "game", starterProject().value()));
    }

    void aProjectFilePastALimitIsRefusedByName()
    {
        for (const auto& [text, cause] : std::initializer_list<std::pair<std::string, std::string>>{
                 {repeated("[", 1'000'000), "nested more than 64 deep"},
                 {"[" + repeated("0,", 9'000'000), "more than 8000000 values"},
                 {objectWithKeys(100'000), "more than 100000 keys"},
                 {repeated("\n", 100'000'000) + "x", "over 8 MB of one value, or of blanks"},
                 {"{}" + repeated(" ", 9'000'000) + "x", "over 8 MB"},
                 {"[\"" + repeated("0123456789", 20'000'000), "over 8 MB"},
                 {"[" + repeated(repeated("\n", 7'000'000) + "0,", 20) + "x",
                  "line 140000001, column 3"}}) {
            m_folder->write("game/levels/big.json", text);
            const ProgramRun run = cli({"format", "game"});
            QCOMPARE(run.status, 2);
            VERIFY_CONTAINS(run.messages, "levels/big.json");
            VERIFY_CONTAINS(run.messages, cause);
        }
    }

    void aFileOrAProjectThatIsTooLargeIsNotRead()
    {
        const auto addFile = [&](const std::string& name, std::uintmax_t megabytes) {
            m_folder->write("game/pictures/" + name + ".png", "");
            fs::resize_file(*m_folder / ("game/pictures/" + name + ".png"), megabytes << 20U);
        };
        addFile("a", 257);
        VERIFY_CONTAINS(cli({"format", "game"}).messages, "a.png: The file is larger than 256 MB");
        for (const char name : std::string("abcdefghi")) {
            addFile({name}, 250);
        }
        VERIFY_CONTAINS(cli({"format", "game"}).messages, "the project is larger than 2 GB");
    }

    void aTablePastALimitIsRefusedAndChangesNothing()
    {
        const auto sheetOf = [](const std::string& row, std::size_t rows) {
            return "<sheet>" + repeated("<row>" + row + "</row>", rows) + "</sheet>";
        };
        const std::string longText = "<sst><si><t>" + repeated("a", 1'000'000) + "</t></si></sst>";
        const Files before = contentsOf(*m_folder / "game");
        for (const auto& [bytes, cause] :
             std::initializer_list<std::pair<std::string, std::string>>{
                 {"key,size\n" + repeated(",", 40'000'000), "more than 4000000 cells"},
                 {"[" + objectWithKeys(3000) + "]", "more than 2000 different keys"},
                 {"[" + objectWithKeys(1900) + repeated(R"(,{"last":1})", 50'000) + "]", "cells"},
                 {workbookOf(repeated(" ", 140'000'000)), "more than 128 MB"},
                 {workbookOf(sheetOf(R"(<c r="BXA1"><v>1</v></c>)", 50'000)), "cells"},
                 {workbookOf(sheetOf(R"(<c t="s"><v>0</v></c>)", 5000), longText), "128 MB"},
                 {workbookOf("<!DOCTYPE a [<!ENTITY b 'c'>]><sheet/>"), "malformed"},
                 {workbookOf("<sheet/>", "<sst><si>" + repeated("<r>", 500'000)), "malformed"}}) {
            m_folder->write("table", bytes);
            const ProgramRun run = cli({"import", "table", "game", "table", "--into", "items"});
            VERIFY_CONTAINS(run.messages, cause);
            QCOMPARE(run.status, 2);
        }
        QVERIFY(contentsOf(*m_folder / "game") == before);
    }

    void noNameInAProjectReachesOutsideItOrItsExport()
    {
        m_folder->write("secret.svg", "<svg>secret</svg>");
        m_folder->write("game/tables/items.json",
                        R"({"rows": [{"key": "../../../escaped", "icon": "../../secret.svg"}]})");
        VERIFY_CONTAINS(cli({"check", "game", "--json"}).output, "missing-picture");
        for (const char* target : {"runtime", "godot", "unity", "unreal", "gltf"}) {
            cli({"export", "game", "--target", target, "--out", std::string("out/deep/") + target});
        }
        for (const auto& [path, text] : contentsOf(m_folder->path())) {
            QVERIFY2(path.starts_with("game/") || path.starts_with("out/deep/") ||
                         path == "secret.svg",
                     path.c_str());
            QVERIFY(path == "secret.svg" || text.find(">secret<") == std::string::npos);
        }
    }

private:
    /// A program that asked for more than a gigabyte would fail in another way.
    ProgramRun cli(const std::vector<std::string>& arguments)
    {
#ifdef __SANITIZE_ADDRESS__
        // ASan reserves terabytes for its bookkeeping before the program begins.
        const std::string limit = "--data=unlimited";
#else
        const std::string limit = "--data=1000000000";
#endif
        std::vector<std::string> words = {limit, SLIMEWRIGHT_PROGRAMS "/slimewright-cli"};
        words.insert(words.end(), arguments.begin(), arguments.end());
        return runProgram("/usr/bin/prlimit", words, {}, m_folder->path());
    }

    std::unique_ptr<TemporaryFolder> m_folder;
};

const Suite<LimitsTest> suite;

} // namespace
} // namespace slimewright::limits_test

#include "limits_test.moc"
