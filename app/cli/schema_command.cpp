#include "app/cli/command.h"
#include "model/format/folder_lock.h"
#include "model/format/schemas.h"

#include <fmt/format.h>

namespace slimewright::cli {
namespace {

class SchemaCommand final : public Command {
public:
    SchemaCommand()
        : Command("schema", "Writes the JSON Schemas of a project's files")
    {
    }

    std::vector<Argument> arguments() override
    {
        return {{"--out", &m_folder, "The folder to write them in", true}};
    }

    Report run() override
    {
        FolderChanges changes;
        Report report{.json = {{"files", Json::array()}}};
        for (const auto& [path, text] : schemaFiles()) {
            const std::string name = std::filesystem::path(path).filename().string();
            if (isTeamsOwnSchema(std::filesystem::path(m_folder) / name)) {
                report.message += fmt::format("{} was left alone, since it is your own. ", name);
                continue;
            }
            changes.writes[name] = text;
            report.json["files"].push_back(name);
        }
        const FolderLock lock(m_folder, FolderLock::For::Writing);
        if (const Result<> written = commitChanges(m_folder, changes); !written) {
            return failure(written.error());
        }
        report.text = fmt::format("Wrote {} schemas to {}\n", changes.writes.size(), m_folder);
        return report;
    }

private:
    std::string m_folder;
};

} // namespace

std::unique_ptr<Command> makeSchemaCommand()
{
    return std::make_unique<SchemaCommand>();
}

} // namespace slimewright::cli
