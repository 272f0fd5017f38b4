#include "model/exchange/runtime_export.h"

#include "model/edit/references.h"
#include "model/format/schemas.h"

namespace slimewright {

Files runtimeFilesOf(const Project& project)
{
    Project forGames = project;
    forGames.goals.clear();
    // A ring may rest in a draft.
    std::erase_if(forGames.shapes, [&](const auto& shape) {
        return shape.second.isDraft() &&
               referencesTo(project, nounOf(AssetKind::Shape), {shape.first}).empty();
    });
    Files files = filesOf(forGames);
    files.insert(schemaFiles().begin(), schemaFiles().end());
    return files;
}

} // namespace slimewright
