#include "model/exchange/runtime_export.h"

#include "model/check/check_project.h"
#include "model/exchange/export_folder.h"

namespace slimewright {

Result<std::vector<std::string>> exportForRuntime(const Project& project,
                                                  const std::filesystem::path& folder)
{
    if (const Result<> sound = requireNoErrors(checkProject(project)); !sound) {
        return sound.error();
    }
    Project forGames = project;
    forGames.goals.clear();
    std::erase_if(forGames.shapes, [](const auto& shape) { return shape.second.isDraft(); });
    return writeExport(folder, filesOf(forGames));
}

} // namespace slimewright
