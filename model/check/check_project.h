#pragma once

#include "model/check/problem.h"
#include "model/format/project_folder.h"

namespace slimewright {

/// Every problem of the project, errors first.
std::vector<Problem> checkProject(const Project& project);

/// The same, with the line and column of each.
std::vector<Problem> checkProject(const StoredProject& stored);

} // namespace slimewright
