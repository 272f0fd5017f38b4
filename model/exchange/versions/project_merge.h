#pragma once

#include "model/project/project.h"

namespace slimewright {

struct ProjectMerge {
    Project project;
    std::vector<std::string> conflicts; ///< Each names a file, and what both sides did there.
};

/// Joins the work of two sides as the merge driver does, and follows their renames. Ours stands in
/// every conflict, except that a file which one side changed is kept though the other removed it.
Result<ProjectMerge> mergeProjects(const Project& base, const Project& ours, const Project& theirs);

} // namespace slimewright
