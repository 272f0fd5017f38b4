#include "app/cli/offscreen_application.h"

#include <QLoggingCategory>

namespace slimewright::cli {

OffscreenApplication::OffscreenApplication(bool wantsOpenGl)
{
    const bool triesDisplay = wantsOpenGl && !qEnvironmentVariableIsEmpty("DISPLAY");
    qputenv("QT_QPA_PLATFORM", triesDisplay ? "xcb;offscreen" : "offscreen");
    // A desktop's own theme plug-in would look for that desktop.
    qunsetenv("QT_QPA_PLATFORMTHEME");
    // It would grumble that there is no desktop session, and at every quirk of an SVG file.
    QLoggingCategory::setFilterRules("default.warning=false\nqt.svg*=false\nqt.qpa*=false");
    m_application.emplace(m_argumentCount, &m_arguments);
}

} // namespace slimewright::cli
