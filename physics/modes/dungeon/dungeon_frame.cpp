#include "physics/modes/dungeon/dungeon_frame.h"

namespace slimewright {

double TopDownSlime::radius() const
{
    const double free = radiusOfSize(shownSize);
    const double squeezed = std::min(free, 0.34 + 0.018 * shownSize);
    const double hopped = stride.isHop ? stride.fraction() : 1.0;
    return std::lerp(free, squeezed, isInPuzzle ? hopped : 1.0 - hopped);
}

glm::dvec2 DungeonFrame::slideOf(const GridPoint& piece) const
{
    const Stride& stride = slime.stride;
    const glm::dvec2 pushedTo = 2.0 * stride.to - stride.from;
    const bool isSliding = stride.isPush && !stride.isOver() &&
                           glm::distance(room.plan->middleOfPuzzleTile(piece), pushedTo) < 0.5;
    return isSliding ? slime.place - stride.to : glm::dvec2(0.0);
}

std::optional<std::size_t> DungeonFrame::stallInReach() const
{
    std::optional<std::size_t> nearest;
    double least = Stall::reach;
    for (std::size_t index = 0; index < room.stalls.size(); ++index) {
        const double distance = glm::distance(room.stalls[index].place, slime.place);
        if (!room.stalls[index].isSold && distance < least) {
            nearest = index;
            least = distance;
        }
    }
    return nearest;
}

DungeonFrame interpolate(const DungeonFrame& earlier, DungeonFrame later, double fraction)
{
    if (later.ticksInRoom != earlier.ticksInRoom + 1) {
        return later;
    }
    const auto blend = [fraction](const auto& before, auto& after) {
        for (std::size_t index = 0; before.size() == after.size() && index < after.size();
             ++index) {
            after[index].place = glm::mix(before[index].place, after[index].place, fraction);
        }
    };
    blend(earlier.room.mobs, later.room.mobs);
    blend(earlier.room.goons, later.room.goons);
    blend(earlier.pack, later.pack);
    later.slime.place = glm::mix(earlier.slime.place, later.slime.place, fraction);
    return later;
}

} // namespace slimewright
