#pragma once

#include "model/dungeon/proof.h"

namespace slimewright {

/// One of a dungeon's figures.
struct FigureKind {
    std::string_view key;
    std::string_view label;
    std::string_view unit;
    int DungeonFigures::* figure = nullptr;
};

inline constexpr std::array figureKinds = {
    FigureKind{"routeLength", "Route length", "doors", &DungeonFigures::routeLength},
    FigureKind{"deadEnds", "Dead ends", "rooms", &DungeonFigures::deadEnds},
    FigureKind{"sizeChanges", "Size changes needed", "changes", &DungeonFigures::sizeChanges}};

/// The figures of so many seeds, counting up from the first.
std::vector<DungeonFigures> surveySeeds(const Dungeon& dungeon, int firstSeed, int count);

} // namespace slimewright
