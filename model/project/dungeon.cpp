#include "model/project/dungeon.h"

#include "model/project/puzzle.h"

namespace slimewright {
namespace {

BoundFields<DungeonRecipe> layoutFields()
{
    return {
        field("rooms", &DungeonRecipe::rooms)
            .label("Rooms")
            .range(2, DungeonLayout::mostRooms)
            .usually(4, 36)
            .help("How many there are, with the start and the boss's."),
        field("puzzleRooms", &DungeonRecipe::puzzleRooms)
            .label("Puzzle rooms")
            .range(0, DungeonLayout::mostRooms)
            .usually(0, 8)
            .help("How many of them hold a puzzle, and a shop once it is solved."),
        field("branching", &DungeonRecipe::branching)
            .label("Branching")
            .range(0, 1)
            .help("The chance of going back to an earlier room, and not on from the last. Higher "
                  "gives more dead ends."),
        field("loops", &DungeonRecipe::loops)
            .label("Loops")
            .range(0, 1)
            .help("The chance of one more door between two rooms that lie side by side."),
        field("grid.width", &DungeonRecipe::width)
            .label("Grid width")
            .range(1, 31)
            .usually(1, 15)
            .help("The most rooms across. The start is at the centre."),
        field("grid.height", &DungeonRecipe::height)
            .label("Grid height")
            .range(1, 31)
            .usually(1, 15)
            .help("The most rooms from top to bottom."),
    };
}

BoundFields<SlimeSizes> sizeFields()
{
    return {
        field("size.start", &SlimeSizes::start)
            .label("Size at first")
            .range(1, largestSize)
            .help("The slime's size as it enters the dungeon."),
        field("size.max", &SlimeSizes::largest)
            .label("Largest size")
            .range(1, largestSize)
            .help("A mob that is eaten at this size is wasted."),
    };
}

BoundFields<DungeonRecipe> doorRecipeFields()
{
    return {
        field("doors.narrow", &DungeonRecipe::narrowDoors)
            .label("Narrow doors")
            .range(0, 1)
            .help("The chance that a door stops a large slime, where the way through allows it."),
        field("doors.heavy", &DungeonRecipe::heavyDoors)
            .label("Heavy doors")
            .range(0, 1)
            .help("The chance that a door stops a small slime, where the way through allows it."),
    };
}

BoundFields<DungeonRecipe> enemyFields()
{
    return {
        field("mobs.rooms", &DungeonRecipe::mobRooms)
            .label("With mobs")
            .range(0, 1)
            .help("The chance that a room has mobs. Eating one adds 1 to the slime's size."),
        field("mobs.most", &DungeonRecipe::mostMobs)
            .label("Most mobs")
            .range(1, DungeonRoom::mostOfAnEnemy)
            .help("Such a room has from one to this many."),
        field("goons.rooms", &DungeonRecipe::goonRooms)
            .label("With goons")
            .range(0, 1)
            .help("The chance that a room has goons. Touching one takes 1 off the slime's size."),
        field("goons.most", &DungeonRecipe::mostGoons)
            .label("Most goons")
            .range(1, DungeonRoom::mostOfAnEnemy)
            .help("Such a room has from one to this many."),
    };
}

BoundFields<DungeonPlay> puzzleFields()
{
    return {
        field("puzzles.difficulty", &DungeonPlay::difficulty)
            .label("Difficulty")
            .range(1, Puzzle::hardest)
            .help("That of the puzzles that are generated for puzzle rooms."),
        field("boss.difficulty", &DungeonPlay::bossDifficulty)
            .label("Boss difficulty")
            .range(1, Puzzle::hardest)
            .help("That of the boss's puzzle, if it is generated."),
        field("boss.puzzle", &DungeonPlay::bossPuzzle)
            .label("Boss puzzle")
            .refersTo("puzzle")
            .optional()
            .help("What must be solved while the chasers hunt. With none, one is generated."),
        field("boss.chasers", &DungeonPlay::chasers)
            .label("Chasers")
            .range(0, 50)
            .usually(0, 8)
            .help("The pack is this many rows, from the top of the chasers table."),
        field("next", &DungeonPlay::next)
            .label("Next dungeon")
            .refersTo("dungeon")
            .optional()
            .help("Where the run goes after the boss. With none, it is this one again: its next "
                  "seed, unless it is pinned."),
    };
}

BoundFields<DungeonPlay> playFields()
{
    return {
        field("slime.shape", &DungeonPlay::shape)
            .label("Slime's shape")
            .refersTo("shape")
            .optional()
            .help("The designed shape that the player wears."),
        field("slime.speed", &DungeonPlay::speed)
            .label("Slime's speed")
            .unit("tiles/s")
            .range(1, 20)
            .usually(2, 10)
            .help("How fast it goes with no power-up."),
        field("mobs.speed", &DungeonPlay::mobSpeed)
            .label("Mobs' speed")
            .unit("tiles/s")
            .range(0, 10)
            .usually(0, 4)
            .help("How fast they wander."),
        field("goons.speed", &DungeonPlay::goonSpeed)
            .label("Goons' speed")
            .unit("tiles/s")
            .range(0, 10)
            .usually(0, 4)
            .help("How fast they chase. A proof takes it that they can be avoided."),
        field("stone", &DungeonPlay::stone)
            .label("Stone")
            .help("The colour that its walls and floors are shades of."),
    };
}

} // namespace

bool Dungeon::usesPuzzle(const std::string& puzzle) const
{
    const auto hasIt = [&](const DungeonRoom& room) {
        const bool inherits = room.type == RoomType::Boss && room.puzzle.empty();
        return room.hasPuzzle() && (inherits ? play.bossPuzzle : room.puzzle) == puzzle;
    };
    return isPinned() ? std::ranges::any_of(pinned.rooms, hasIt) : play.bossPuzzle == puzzle;
}

const Description<Dungeon>& describe(const Dungeon& /*dungeon*/)
{
    static const Description<Dungeon> description =
        Description<Dungeon>()
            .addPart("Layout", "", &Dungeon::recipe, layoutFields())
            .addPart("Sizes and doors", "", &Dungeon::sizes, sizeFields())
            .addPart("Sizes and doors", "", &Dungeon::recipe, doorRecipeFields())
            .addPart("Enemies", "", &Dungeon::recipe, enemyFields())
            .addPart("Puzzles and boss", "", &Dungeon::play, puzzleFields())
            .addPart("Play", "", &Dungeon::play, playFields());
    return description;
}

} // namespace slimewright
