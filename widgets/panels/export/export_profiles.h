#pragma once

#include "model/exchange/export_target.h"

#include <QString>

namespace slimewright {

/// A target with the folder that it goes to. Folders differ from one machine to the next, so
/// profiles are the user's settings and stay out of the project.
struct ExportProfile {
    const ExportTarget* target = nullptr; ///< Never null.
    std::filesystem::path folder;         ///< Empty until one is chosen.
    bool isOnSave = false;

    bool operator==(const ExportProfile&) const = default;
};

struct ExportProfiles {
    std::vector<ExportProfile> list; ///< It has at least one for each target.
    std::size_t current = 0;
};

/// Those that were stored for the project in that folder.
ExportProfiles exportProfilesOf(const QString& projectFolder);
void storeExportProfiles(const QString& projectFolder, const ExportProfiles& profiles);

} // namespace slimewright
