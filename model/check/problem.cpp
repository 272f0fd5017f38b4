#include "model/check/problem.h"

#include "model/format/json_outline.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace slimewright {
namespace {

JsonPath pathInFile(const Project& project, const Problem& problem)
{
    JsonPath path = pathOfKey(problem.key);
    if (const LevelObject* object = findObject(project, problem.address)) {
        const auto index = object - project.levels.at(problem.address.asset).objects.data();
        path.insert(path.begin(), {"objects", std::to_string(index)});
    } else if (const Row* row = findRow(project, problem.address)) {
        const auto index = row - project.tables.at(problem.address.asset).rows.data();
        path.insert(path.begin(), {"rows", std::to_string(index)});
    } else if (const DungeonRoom* room = findRoom(project, problem.address)) {
        const auto index = room - project.dungeons.at(problem.address.asset).pinned.rooms.data();
        path.insert(path.begin(), {"pinned", "rooms", std::to_string(index)});
    } else if (const DungeonDoor* door = findDoor(project, problem.address)) {
        const auto index = door - project.dungeons.at(problem.address.asset).pinned.doors.data();
        path.insert(path.begin(), {"pinned", "doors", std::to_string(index)});
    }
    return path;
}

} // namespace

std::string_view nameOf(Severity severity)
{
    return severity == Severity::Error ? "error" : "warning";
}

void locateProblems(std::vector<Problem>& problems, const Project& project, const Files& files)
{
    std::map<std::string, JsonOutline> outlines;
    for (Problem& problem : problems) {
        const auto file = files.find(problem.details.file);
        if (file == files.end()) {
            continue;
        }
        const JsonOutline& outline = outlines.try_emplace(file->first, file->second).first->second;
        const std::string position = outline.positionOf(pathInFile(project, problem));
        std::string& place = problem.details.place;
        place = place.empty() ? position : fmt::format("{} ({})", position, place);
    }
}

Result<> requireNoErrors(std::span<const Problem> problems)
{
    std::vector<std::string> messages;
    for (const Problem& problem : problems) {
        if (problem.severity == Severity::Error) {
            messages.push_back(problem.details.message());
        }
    }
    if (messages.empty()) {
        return {};
    }
    return Error{.cause =
                     fmt::format("The project has errors:\n  {}", fmt::join(messages, "\n  "))};
}

} // namespace slimewright
