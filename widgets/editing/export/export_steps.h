#pragma once

#include "model/check/problem.h"
#include "model/exchange/export_target.h"
#include "widgets/editing/export/export_pictures.h"

#include <stop_token>

namespace slimewright {

struct ExportOptions {
    /// It is called only if the target has pictures and the project has no errors.
    std::function<ExportPictures()> pictures;
    /// The text that the project was read from, so that an error can give its line and column.
    Files sources;
    std::optional<std::vector<Problem>> missedGoals; ///< Nothing if they have yet to be run.
    std::stop_token stop;
    HandEdits edits = HandEdits::Refuse;
};

struct ExportReport {
    Result<std::vector<std::string>> files; ///< The paths written, within the folder.
    bool hasProjectErrors = false;          ///< Whether that is why nothing was written.
    std::vector<std::string> warnings;      ///< What the export leaves out, as sentences.
};

/// Takes every step of an export: it checks the project and its goals, gathers the pictures and
/// films that the target has, and writes the folder. If it is stopped before the last step, it
/// writes nothing.
ExportReport runExport(const Project& project, const ExportTarget& target,
                       const std::filesystem::path& folder, const ExportOptions& options);

} // namespace slimewright
