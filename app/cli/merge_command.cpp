#include "app/cli/command.h"
#include "model/exchange/versions/file_merge.h"
#include "model/format/disk_file.h"

#include <fmt/format.h>

namespace slimewright::cli {
namespace {

class MergeCommand final : public Command {
public:
    MergeCommand()
        : Command("merge", "Joins two branches' work on one file, as a git merge driver")
    {
    }

    std::vector<Argument> arguments() override
    {
        return {{"BASE", &m_base, "The version that both began from: git's %O", true},
                {"OURS", &m_ours, "Our version, which is replaced by the result: git's %A", true},
                {"THEIRS", &m_theirs, "Their version: git's %B", true},
                {"--name", &m_name, "What to call the file in messages: git's %P"}};
    }

    Report run() override
    {
        const std::string& name = m_name.empty() ? m_ours : m_name;
        Result<FileMerge> merge = mergeFiles(m_base, m_ours, m_theirs);
        if (!merge) {
            merge.error().file.insert(0, m_name.empty() ? "" : m_name + ", as ");
            return failure(merge.error());
        }
        if (const Result<> written = replaceFile(m_ours, merge->text); !written) {
            return failure(written.error());
        }

        Report report{.json = {{"conflicts", Json::array()}}};
        for (const MergeConflict& conflict : merge->conflicts) {
            const std::string message = fmt::format("{}: {}", name, wordingOf(conflict));
            report.status = ExitStatus::ProjectHasErrors;
            report.text += fmt::format("conflict: {}\n", message);
            report.json["conflicts"].push_back({{"id", conflict.id},
                                                {"key", conflict.key},
                                                {"base", conflict.base.value_or(Json())},
                                                {"ours", conflict.ours.value_or(Json())},
                                                {"theirs", conflict.theirs.value_or(Json())},
                                                {"message", message}});
        }
        return report;
    }

private:
    std::string m_base;
    std::string m_ours;
    std::string m_theirs;
    std::string m_name;
};

} // namespace

std::unique_ptr<Command> makeMergeCommand()
{
    return std::make_unique<MergeCommand>();
}

} // namespace slimewright::cli
