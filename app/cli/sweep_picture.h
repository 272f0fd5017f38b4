#pragma once

#include "physics/lab/sweep/margin.h"
#include "physics/lab/sweep/sweep.h"

namespace slimewright::cli {

enum class PictureFormat { Png, Pdf };

/// The file of a map, or of a curve for a sweep with one axis, as the editor would draw it. It
/// needs no display. With no metric, a map shows the verdict and a curve the squash.
std::string pictureOf(Sweep sweep, const std::optional<Margin>& margin, std::string_view metric,
                      PictureFormat format);

} // namespace slimewright::cli
