#pragma once

#include "model/format/project_files.h"

#include <filesystem>

namespace slimewright {

/// Where a project, or an export, keeps its schemas.
inline constexpr auto schemaFolder = "schemas/";

/// A JSON Schema (draft 7) for each sort of file, by its path within a project.
const Files& schemaFiles();

/// What a file of that sort holds under "$schema". Only a table's depends on its key.
std::string schemaReferenceOf(AssetKind kind, const std::string& key = {});

/// Whether there is a file there that a team has made its own, by removing our mark.
bool isTeamsOwnSchema(const std::filesystem::path& file);

/// Those that the folder lacks.
Files missingSchemas(const std::filesystem::path& folder);

/// Those, and any that another release wrote there. One that a team has made its own is left out.
Files outdatedSchemas(const std::filesystem::path& folder);

} // namespace slimewright
