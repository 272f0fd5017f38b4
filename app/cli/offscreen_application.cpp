#include "app/cli/offscreen_application.h"

#include "model/system/system.h"

#include <QLoggingCategory>

namespace slimewright::cli {

OffscreenApplication::OffscreenApplication(bool wantsOpenGl)
{
    // Qt takes the first of these that works.
    std::string platforms = "offscreen";
    if (const auto platform = windowlessOpenGlPlatform(); platform && wantsOpenGl) {
        platforms = std::string(*platform) + ";" + platforms;
    }
    qputenv("QT_QPA_PLATFORM", platforms.c_str());
    // A desktop's own theme plug-in would look for that desktop.
    qunsetenv("QT_QPA_PLATFORMTHEME");
    // It would grumble that there is no desktop session, and at every quirk of an SVG file.
    QLoggingCategory::setFilterRules("default.warning=false\nqt.svg*=false\nqt.qpa*=false");
    m_application.emplace(m_argumentCount, &m_arguments);
}

} // namespace slimewright::cli
