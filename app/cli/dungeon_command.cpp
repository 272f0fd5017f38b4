#include "app/cli/command.h"
#include "model/dungeon/blame.h"
#include "model/dungeon/public_map.h"
#include "model/dungeon/seed_survey.h"
#include "model/exchange/dungeon/map_json.h"
#include "model/field/assignment.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <limits>

namespace slimewright::cli {
namespace {

constexpr std::uint64_t lastSeed = std::numeric_limits<int>::max();
constexpr std::uint64_t mostDungeons = 100'000;

std::string textOfRooms(const ProvedDungeon& proved, const DungeonGraph& graph)
{
    std::string text = "\n";
    for (std::size_t index = 0; index < graph.rooms.size(); ++index) {
        const DungeonRoom& room = proved.layout.rooms[index];
        std::vector<std::string> doors;
        for (const DungeonGraph::Exit& exit : graph.rooms[index].exits) {
            doors.push_back(
                fmt::format("{} ({})", nameOf(exit.direction),
                            wordingOfSizes(proved.layout.doors[exit.door], graph.sizes)));
        }
        text += fmt::format("{:<7}{:<8}mobs {}  goons {}  {}\n", room.id(), nameOf(room.type),
                            room.mobs, room.goons, fmt::join(doors, ", "));
    }
    if (proved.route.empty()) {
        return text + "\nThe solver gave up, so it may have no route.\n";
    }
    return text + fmt::format("\nFrom size {}: {}\n", graph.sizes.start,
                              fmt::join(mapOf(proved, graph.sizes).route, " "));
}

class DungeonCommand final : public Command {
public:
    DungeonCommand()
        : Command("dungeon", "Generates dungeons, each with a route that proves it")
    {
    }

    std::vector<Argument> arguments() override
    {
        return {projectArgument(m_project),
                {"NAME", &m_dungeon, "The dungeon whose settings are used", true},
                {"--seed", &m_seed, "The seed of the first dungeon"},
                {"--count", &m_count, "How many seeds, counting up from that one"},
                {"--pinned", &m_wantsPinned, "Give the pinned dungeon, and no seed's"},
                setArgument(m_assignments)};
    }

    Report run() override
    {
        if (const Result<> sound = checkSeeds(); !sound) {
            return failure(sound.error());
        }
        Result<StoredProject> stored = openProject(m_project);
        if (!stored) {
            return failure(stored.error());
        }
        const Result<Dungeon> dungeon = adjust(stored->project);
        if (!dungeon) {
            return failure(dungeon.error());
        }
        if (const auto refusal = refuseErrorsIn(*stored, {fileOf(AssetKind::Dungeon, m_dungeon)})) {
            return *refusal;
        }
        return reportOf(*dungeon);
    }

private:
    [[nodiscard]] Result<> checkSeeds() const
    {
        if (m_count < 1 || m_count > (m_wantsPinned ? 1 : mostDungeons)) {
            return Error{.place = "--count",
                         .cause = fmt::format("{} dungeons cannot be given.", m_count),
                         .cure = m_wantsPinned ? "Leave it out: only one is pinned."
                                               : fmt::format("Ask for 1 to {}.", mostDungeons)};
        }
        if (m_seed > lastSeed - (m_count - 1)) {
            return Error{.place = "--seed",
                         .cause = fmt::format("Seeds end at {}.", lastSeed),
                         .cure = "Use a lower one."};
        }
        return {};
    }

    /// A pinned dungeon that is not asked for is dropped, so that no fault of its stops the run.
    Result<Dungeon> adjust(Project& project) const
    {
        if (const Result<> exists = requireAsset(project, AssetKind::Dungeon, m_dungeon); !exists) {
            return exists.error();
        }
        Dungeon& own = project.dungeons.at(m_dungeon);
        if (m_wantsPinned && !own.isPinned()) {
            return Error{.file = fileOf(AssetKind::Dungeon, m_dungeon),
                         .cause = "It has no pinned dungeon.",
                         .cure = "Pin one in the editor, or leave out --pinned."};
        }
        const Result<Dungeon> adjusted = withAssignments(own, m_assignments);
        if (!adjusted) {
            return adjusted.error();
        }
        own = *adjusted;
        own.pinned = m_wantsPinned ? own.pinned : DungeonLayout{};
        return usableDungeon(project, m_dungeon);
    }

    [[nodiscard]] Report reportOf(const Dungeon& dungeon) const
    {
        Report report{.text = "      seed  rooms  route length  dead ends  size changes\n"};
        for (std::uint64_t seed = m_seed; seed < m_seed + m_count; ++seed) {
            const ProvedDungeon proved = chosenDungeon(dungeon, seed);
            const DungeonGraph graph(proved.layout, dungeon.sizes);
            const DungeonFigures figures = figuresOf(graph, proved.route);
            Json& json = report.json["dungeons"].emplace_back(jsonOf(mapOf(proved, dungeon.sizes)));
            for (const FigureKind& kind : figureKinds) {
                json[std::string(kind.key)] = figures.*kind.figure;
            }
            report.text += fmt::format("{:>10}  {:>5}  {:>12}  {:>9}  {:>12}\n", proved.layout.seed,
                                       graph.rooms.size(), figures.routeLength, figures.deadEnds,
                                       figures.sizeChanges);
            report.text += m_count == 1 ? textOfRooms(proved, graph) : "";
        }
        return report;
    }

    std::string m_project;
    std::string m_dungeon;
    std::uint64_t m_seed = 1;
    std::uint64_t m_count = 1;
    bool m_wantsPinned = false;
    std::vector<std::string> m_assignments;
};

} // namespace

std::unique_ptr<Command> makeDungeonCommand()
{
    return std::make_unique<DungeonCommand>();
}

} // namespace slimewright::cli
