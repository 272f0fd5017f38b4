#include "model/project/replay.h"

#include <limits>

namespace slimewright {

std::vector<Input> Replay::inputForEachTick() const
{
    std::vector<Input> each;
    for (const HeldInput& held : inputs) {
        each.insert(each.end(), static_cast<std::size_t>(held.ticks), held.input);
    }
    return each;
}

const Description<Replay>& describe(const Replay& replay)
{
    static const Description<Replay> ofDungeon =
        Description<Replay>({.isOfDungeon = true})
            .add("Replay", {field("dungeon", &Replay::dungeon)
                                .label("Dungeon")
                                .refersTo("dungeon")
                                .help("The dungeon that its run begins in."),
                            field("seed", &Replay::seed)
                                .label("Seed")
                                .range(0, std::numeric_limits<int>::max())
                                .usually(0, 100)
                                .help("Decides each dungeon of the run that is not pinned.")});
    static const Description<Replay> description = Description<Replay>().add(
        "Replay",
        {
            field("level", &Replay::level)
                .label("Level")
                .refersTo("level")
                .help("The level or stage that it is played in."),
            field("slime", &Replay::slime)
                .label("Slime")
                .refersTo("slime")
                .help("The slime that plays it."),
            field("seed", &Replay::seed)
                .label("Seed")
                .range(0, std::numeric_limits<int>::max())
                .usually(0, 100)
                .help("Decides how the spheres lie at the start."),
            field("tickRate", &Replay::tickRate)
                .label("Tick rate")
                .unit("Hz")
                .range(1, 10000)
                .usually(30, 240)
                .help("The slime's tick rate when it was made. At another, it goes astray."),
        });
    return replay.isOfDungeon ? ofDungeon : description;
}

} // namespace slimewright
