#include "physics/modes/dungeon/dungeon_setup.h"

#include "model/dungeon/public_map.h"

namespace slimewright {
namespace {

Table inRange(const Table& stored)
{
    Table table = clampedToRanges(stored);
    for (Row& row : table.rows) {
        row = clampedToRanges(row);
    }
    return table;
}

ShapeLook lookNamed(const std::string& shape, const Project& project)
{
    const auto design = project.shapes.find(shape);
    return lookOf(design != project.shapes.end() ? design->second : ShapeDesign{});
}

} // namespace

std::string DungeonSetup::keyAt(int depth) const
{
    std::string key = first;
    for (int deeper = 1; deeper < depth && !dungeons.at(key).play.next.empty(); ++deeper) {
        key = dungeons.at(key).play.next;
    }
    return key;
}

Result<DungeonSetup> setUpDungeons(const Project& project, const std::string& first,
                                   std::uint64_t seed, bool usesPin)
{
    DungeonSetup setup{.first = first,
                       .seed = seed,
                       .puzzles = project.puzzles,
                       .chasers = inRange(project.table(TableKind::Chasers)),
                       .powerUps = inRange(project.table(TableKind::PowerUps))};
    for (std::string key = first; !setup.dungeons.contains(key);) {
        const Result<Dungeon> dungeon = usableDungeon(project, key, usesPin || key != first);
        if (!dungeon) {
            return dungeon.error();
        }
        setup.dungeons[key] = *dungeon;
        setup.looks[key] = lookNamed(dungeon->play.shape, project);
        key = dungeon->play.next.empty() ? key : dungeon->play.next;
    }
    return setup;
}

} // namespace slimewright
