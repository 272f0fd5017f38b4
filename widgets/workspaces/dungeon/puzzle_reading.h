#pragma once

#include "model/project/puzzle.h"

#include <QString>
#include <optional>

class QWidget;

namespace slimewright {

/// The puzzles of a Sokoban file, asking for its encoding if need be. Nothing if that was
/// cancelled, or if it has failed and said why.
std::optional<std::vector<Puzzle>> readPuzzlesAsking(QWidget* parent, const QString& file);

} // namespace slimewright
