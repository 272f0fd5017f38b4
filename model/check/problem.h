#pragma once

#include "model/format/project_files.h"
#include "model/project/address.h"

namespace slimewright {

/// Only errors block an export.
enum class Severity { Error, Warning };

/// Something wrong with a project.
struct Problem {
    Severity severity = Severity::Error;
    std::string code; ///< Stable, for scripts, such as "out-of-range".
    Address address;  ///< The culprit.
    std::string key;  ///< The field at fault, if one is.
    Error details;
    std::optional<glm::dvec2> spot; ///< In a stage, where the fault is, if not at the culprit.

    bool operator==(const Problem&) const = default;
};

std::string_view nameOf(Severity severity);

/// Adds the line and column to each problem whose file is among `files`, which must be the text
/// that `project` was read from.
void locateProblems(std::vector<Problem>& problems, const Project& project, const Files& files);

/// Succeeds if none is an error, and otherwise lists those that are.
Result<> requireNoErrors(std::span<const Problem> problems);

} // namespace slimewright
