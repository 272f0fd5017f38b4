#pragma once

#include "model/project/project.h"

namespace slimewright {

/// What still refers to the rows that the project's table has and this one lacks, in words. It
/// names no more than so many rows.
std::vector<std::string> usesLostBy(const Project& project, const Table& after,
                                    std::size_t mostNamed = 50);

} // namespace slimewright
