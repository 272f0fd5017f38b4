#pragma once

#include "model/shape/genes.h"

#include <slimewright/result.h>

namespace slimewright {

/// One word that holds the genes exactly, and is safe in a web address. It is shorter for a slime
/// that is symmetrical.
std::string codeOf(const Genes& genes);

/// Whether it is meant as one, sound or not.
bool looksLikeGeneCode(std::string_view text);

/// Reads a code. Spaces and line breaks are ignored, and a slip in copying is caught.
Result<Genes> parseGeneCode(std::string_view text);

} // namespace slimewright
