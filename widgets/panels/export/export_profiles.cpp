#include "widgets/panels/export/export_profiles.h"

#include "widgets/controls/basic/messages.h"

#include <QSettings>

namespace slimewright {
namespace {

constexpr auto setting = "exportProfiles";

/// It has only the folder of each project's runtime export.
constexpr auto olderSetting = "exportFolders";

} // namespace

ExportProfiles exportProfilesOf(const QString& projectFolder)
{
    const QVariantMap stored = QSettings().value(setting).toMap().value(projectFolder).toMap();
    ExportProfiles profiles;
    for (const ExportTarget& target : exportTargets()) {
        for (const QVariant& entry : stored["list"].toList()) {
            if (const QVariantMap profile = entry.toMap(); profile["target"] == toQt(target.key)) {
                profiles.list.push_back(
                    {&target, toPath(profile["folder"].toString()), profile["onSave"].toBool()});
            }
        }
        if (profiles.list.empty() || profiles.list.back().target != &target) {
            profiles.list.push_back({&target});
        }
    }
    if (stored.isEmpty() && !projectFolder.isEmpty()) {
        profiles.list.front().folder =
            toPath(QSettings().value(olderSetting).toMap().value(projectFolder).toString());
    }
    profiles.current = std::min<std::size_t>(stored["current"].toUInt(), profiles.list.size() - 1);
    return profiles;
}

void storeExportProfiles(const QString& projectFolder, const ExportProfiles& profiles)
{
    QVariantList list;
    for (const ExportProfile& profile : profiles.list) {
        list.append(QVariantMap{{"target", toQt(profile.target->key)},
                                {"folder", textOfPath(profile.folder)},
                                {"onSave", profile.isOnSave}});
    }
    QVariantMap all = QSettings().value(setting).toMap();
    all[projectFolder] =
        QVariantMap{{"list", list}, {"current", static_cast<int>(profiles.current)}};
    QSettings().setValue(setting, all);
}

} // namespace slimewright
