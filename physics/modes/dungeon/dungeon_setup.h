#pragma once

#include "model/project/project.h"
#include "model/shape/shape_look.h"

namespace slimewright {

/// All that a run of dungeons is made from.
struct DungeonSetup {
    std::string first;

    /// The first dungeon is that of this seed, and each later one is of the next.
    std::uint64_t seed = 1;

    /// Those that the run can come to. Every value is in range.
    Assets<Dungeon> dungeons;
    Assets<ShapeLook> looks; ///< The slime's, in each of those.
    Assets<Puzzle> puzzles;
    Table chasers = Table::of(TableKind::Chasers);
    Table powerUps = Table::of(TableKind::PowerUps);

    /// The key of the dungeon at that depth, from 1.
    [[nodiscard]] std::string keyAt(int depth) const;

    bool operator==(const DungeonSetup&) const = default;
};

/// With no use of the pin, the first dungeon is the seed's even if another is pinned.
Result<DungeonSetup> setUpDungeons(const Project& project, const std::string& first,
                                   std::uint64_t seed, bool usesPin = true);

} // namespace slimewright
