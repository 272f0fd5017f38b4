#include "model/exchange/runtime_export.h"

#include "model/edit/references.h"
#include "model/exchange/portable_project.h"
#include "model/format/schemas.h"

namespace slimewright {

Files runtimeFilesOf(const Project& project)
{
    Project forGames = withPortableNames(project, Unportable::All).value_or(project);
    forGames.goals.clear();
    forGames.scenarios.clear();
    // A ring may rest in a draft.
    const auto isUnusedDraft = [&](const auto& shape) {
        return shape.second.isDraft() &&
               referencesTo(forGames, nounOf(AssetKind::Shape), {shape.first}).empty();
    };
    Assets<ShapeDesign> shapes = forGames.shapes;
    std::erase_if(shapes, isUnusedDraft);
    forGames.shapes = std::move(shapes);
    Files files = filesOf(forGames);
    files.insert(schemaFiles().begin(), schemaFiles().end());
    return files;
}

} // namespace slimewright
