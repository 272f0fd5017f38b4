#pragma once

#include "app/cli/command.h"

#include <CLI/CLI.hpp>

namespace slimewright::cli {

/// It describes the parser as that is when it runs. The parser must outlive it.
std::unique_ptr<Command> makeCommandsCommand(const CLI::App& parser);

} // namespace slimewright::cli
