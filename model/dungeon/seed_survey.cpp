#include "model/dungeon/seed_survey.h"

#include "model/dungeon/generator.h"

namespace slimewright {

std::vector<DungeonFigures> surveySeeds(const Dungeon& dungeon, int firstSeed, int count)
{
    std::vector<DungeonFigures> figures;
    for (int seed = firstSeed; seed < firstSeed + count; ++seed) {
        const ProvedDungeon proved = generateDungeon(dungeon, static_cast<std::uint64_t>(seed));
        figures.push_back(figuresOf({proved.layout, dungeon.sizes}, proved.route));
    }
    return figures;
}

} // namespace slimewright
