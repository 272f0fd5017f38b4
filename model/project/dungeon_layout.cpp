#include "model/project/dungeon_layout.h"

#include <fmt/format.h>

#include <limits>

namespace slimewright {
namespace {

constexpr std::array<std::string_view, 4> roomTypeNames = {"start", "normal", "puzzle", "boss"};

template <class Record, class Test>
std::optional<std::size_t> indexWhere(const std::vector<Record>& records, const Test& test)
{
    const auto found = std::ranges::find_if(records, test);
    return found == records.end() ? std::nullopt
                                  : std::optional<std::size_t>(found - records.begin());
}

} // namespace

std::string_view nameOf(Direction direction)
{
    constexpr std::array names = {"up", "down", "left", "right"};
    return names.at(static_cast<std::size_t>(direction));
}

std::string_view nameOf(RoomType type)
{
    return roomTypeNames.at(static_cast<std::size_t>(type));
}

std::string DungeonRoom::id() const
{
    return fmt::format("{},{}", place.x, place.y);
}

DungeonDoor DungeonDoor::at(const GridPoint& room, Direction side)
{
    const bool isOwn = side == Direction::Right || side == Direction::Down;
    return isOwn ? DungeonDoor{room, side} : DungeonDoor{room.toward(side), oppositeOf(side)};
}

std::string DungeonDoor::id() const
{
    return fmt::format("{},{} {}", place.x, place.y, nameOf(direction));
}

std::optional<std::size_t> DungeonLayout::roomAt(const GridPoint& place) const
{
    return indexWhere(rooms, [&](const DungeonRoom& room) { return room.place == place; });
}

std::optional<std::size_t> DungeonLayout::doorAt(const GridPoint& room, Direction side) const
{
    const DungeonDoor wanted = DungeonDoor::at(room, side);
    return indexWhere(doors, [&](const DungeonDoor& door) {
        return door.place == wanted.place && door.direction == wanted.direction;
    });
}

std::optional<std::size_t> DungeonLayout::roomOf(RoomType type) const
{
    return indexWhere(rooms, [&](const DungeonRoom& room) { return room.type == type; });
}

std::string titleOf(const DungeonDoor& door)
{
    return fmt::format("Door between {},{} and {},{}", door.place.x, door.place.y, door.beyond().x,
                       door.beyond().y);
}

std::string titleOf(const DungeonRoom& room)
{
    return "Room " + room.id();
}

const Description<DungeonRoom>& describe(const DungeonRoom& /*room*/)
{
    static const Description<DungeonRoom> description = Description<DungeonRoom>().add(
        "Room", {
                    choiceField("type", &DungeonRoom::type, roomTypeNames)
                        .label("Type")
                        .help("A dungeon has one start and one boss."),
                    field("mobs", &DungeonRoom::mobs)
                        .label("Mobs")
                        .range(0, DungeonRoom::mostOfAnEnemy)
                        .help("Each can be eaten once, and adds 1 to the slime's size."),
                    field("goons", &DungeonRoom::goons)
                        .label("Goons")
                        .range(0, DungeonRoom::mostOfAnEnemy)
                        .help("Each touch takes 1 off the slime's size, and they never run out."),
                    field("puzzle", &DungeonRoom::puzzle)
                        .label("Own puzzle")
                        .refersTo("puzzle")
                        .optional()
                        .help("That of a puzzle room or the boss's. With none, one is generated."),
                });
    return description;
}

const Description<DungeonDoor>& describe(const DungeonDoor& /*door*/)
{
    static const Description<DungeonDoor> description = Description<DungeonDoor>().add(
        "Door", {
                    field("minSize", &DungeonDoor::minSize)
                        .label("Smallest size")
                        .range(1, largestSize)
                        .help("Above 1 it is a heavy door, which needs this much weight."),
                    field("maxSize", &DungeonDoor::maxSize)
                        .label("Largest size")
                        .range(1, largestSize)
                        .help("Below the slime's largest it is a narrow door."),
                });
    return description;
}

const Description<DungeonLayout>& describe(const DungeonLayout& /*layout*/)
{
    static const Description<DungeonLayout> description = Description<DungeonLayout>().add(
        "Pinned", {field("seed", &DungeonLayout::seed)
                       .label("Seed")
                       .range(0, std::numeric_limits<int>::max())
                       .help("It was generated from this, as its puzzles and shops are.")});
    return description;
}

} // namespace slimewright
