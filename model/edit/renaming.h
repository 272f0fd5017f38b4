#pragma once

#include "model/edit/references.h"

namespace slimewright {

/// Renames for each sort of thing, by its noun, such as "level" or "item".
using RenamesByNoun = std::map<std::string, Renames>;

/// Calls `visit(noun, key, record)` for each asset and each row that can be renamed. The project
/// may be const or not.
template <class AnyProject, class Visit>
void forEachNamed(AnyProject& project, const Visit& visit)
{
    forEachCollection(project, [&](AssetKind kind, auto& assets) {
        if (kind != AssetKind::Table) {
            const std::string noun = nounOf(kind);
            for (auto& [key, asset] : assets) {
                visit(noun, key, asset);
            }
        }
    });
    for (auto& [key, table] : project.tables) {
        const std::string noun = rowNounOf(table.kind());
        for (auto& row : table.rows) {
            visit(noun, row.key, row);
        }
    }
}

/// Null for a picture, whose file has no room for them.
template <class Record>
auto* formerNamesIn(Record& record)
{
    if constexpr (requires { record.formerNames; }) {
        return &record.formerNames;
    } else {
        return static_cast<FormerNames*>(nullptr);
    }
}

/// Gives things their new keys all at once, so two may swap, and makes every reference follow. Each
/// adds its old key to its former names.
Project withRenames(Project project, const RenamesByNoun& renames);

/// The key that the thing has now. It is the same key if something has it, or if nothing ever did.
std::string presentKeyOf(const Project& project, const std::string& noun, const std::string& key);

} // namespace slimewright
