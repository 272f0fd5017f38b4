#pragma once

#include "model/exchange/export_target.h"

namespace slimewright {

/// A name that would break out of a quotation, a script, a line or a folder, if it could.
inline constexpr auto awkwardName = "../Señor \"báculo\", </script>\n=1+\\ [x] */";

/// A project whose level `yard` is the same in no mirror and from no side, with one of every kind
/// of object. Each object's id is its name in lower case.
Project lopsidedProject();

/// An object of that level.
LevelObject lopsided(const std::string& id);

inline Result<std::vector<std::string>> exportAs(const std::string& target, const Project& project,
                                                 const std::filesystem::path& folder,
                                                 const ExportExtras& extras = {})
{
    return exportProject(project, *exportTargetNamed(target).value(), folder, extras);
}

} // namespace slimewright
