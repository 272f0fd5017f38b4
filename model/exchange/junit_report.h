#pragma once

#include "model/check/problem.h"

namespace slimewright {

/// JUnit XML with a test case for each of the files, and for any other that has a problem. A file
/// fails if it has an error, and its warnings are its output.
std::string junitOf(const std::vector<std::string>& files, std::span<const Problem> problems);

} // namespace slimewright
