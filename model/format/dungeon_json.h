#pragma once

#include "model/format/json_node.h"
#include "model/project/dungeon.h"
#include "model/project/puzzle.h"

namespace slimewright {

Result<Dungeon> readDungeon(const JsonNode& root);
nlohmann::ordered_json writeDungeon(const Dungeon& dungeon);

Result<Puzzle> readPuzzle(const JsonNode& root);
nlohmann::ordered_json writePuzzle(const Puzzle& puzzle);

} // namespace slimewright
