#include "model/exchange/versions/project_merge.h"

#include "model/exchange/versions/file_merge.h"
#include "model/exchange/versions/name_alignment.h"
#include "model/format/project_files.h"

#include <set>

namespace slimewright {
namespace {

using Text = std::optional<std::string>;

Text textAt(const Files& files, const std::string& path)
{
    const auto found = files.find(path);
    return found != files.end() ? Text(found->second) : std::nullopt;
}

/// It is nothing if ours has removed the value.
std::optional<MergeJson> asOurs(const MergeJson& json, std::span<const MergeConflict> conflicts)
{
    if (!json.is_structured()) {
        return std::optional<MergeJson>(std::in_place, json);
    }
    if (json.contains(JsonMerge::conflictKey)) {
        return conflicts[json[JsonMerge::conflictKey].get<std::size_t>()].ours;
    }
    std::optional<MergeJson> settled(std::in_place, json.type());
    for (const auto& [key, member] : json.items()) {
        const std::optional<MergeJson> value = asOurs(member, conflicts);
        if (value && json.is_array()) {
            settled->push_back(*value);
        } else if (value) {
            (*settled)[key] = *value;
        }
    }
    return settled;
}

Text mergedText(const std::string& path, const Text& base, const Text& ours, const Text& theirs,
                std::vector<std::string>& conflicts)
{
    if (ours == base || ours == theirs) {
        return theirs;
    }
    if (theirs == base) {
        return ours;
    }
    if (!ours || !theirs || path.starts_with(folderOf(AssetKind::Picture) + "/")) {
        conflicts.push_back(path + ": ours " + (ours ? "changed" : "removed") + " it, and theirs " +
                            (theirs ? "changed" : "removed") + " it" +
                            (ours && theirs ? "" : ", so it is kept"));
        return ours ? ours : theirs;
    }
    const MergeJson earlier = base ? MergeJson::parse(*base) : MergeJson();
    const JsonMerge merge =
        mergeJson(base ? &earlier : nullptr, MergeJson::parse(*ours), MergeJson::parse(*theirs));
    for (const MergeConflict& conflict : merge.conflicts) {
        conflicts.push_back(path + ": " + wordingOf(conflict));
    }
    const std::optional<MergeJson> settled = asOurs(merge.json, merge.conflicts);
    return settled ? Text(settled->dump()) : ours;
}

} // namespace

Result<ProjectMerge> mergeProjects(const Project& base, const Project& ours, const Project& theirs)
{
    MergeSides projects = {base, ours, theirs};
    std::vector<std::string> conflicts = alignNames(projects);
    const std::array sides = {filesOf(projects[0]), filesOf(projects[1]), filesOf(projects[2])};
    std::set<std::string> paths;
    for (const Files& files : sides) {
        for (const auto& [path, text] : files) {
            paths.insert(path);
        }
    }
    Files files;
    for (const std::string& path : paths) {
        if (Text text = mergedText(path, textAt(sides[0], path), textAt(sides[1], path),
                                   textAt(sides[2], path), conflicts)) {
            files[path] = std::move(*text);
        }
    }
    Result<Project> project = parseProject(files);
    if (!project) {
        return project.error();
    }
    return ProjectMerge{std::move(*project), std::move(conflicts)};
}

} // namespace slimewright
