#include "tests/support/suite.h"
#include "widgets/controls/theme/theme.h"
#include "widgets/render/viewport/scene_renderer.h"

#include <QApplication>
#include <QTemporaryDir>

int main(int argc, char** argv)
{
    using namespace slimewright;

    // The user's own settings and home stay untouched, by this program and by those that it starts.
    const QTemporaryDir home;
    qputenv("HOME", home.path().toLocal8Bit());
    qputenv("XDG_CONFIG_HOME", home.path().toLocal8Bit());
    qputenv("XDG_DATA_HOME", home.path().toLocal8Bit());
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);

    SceneRenderer::prepareProcess();
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Slimewright");
    applyTheme(Theme::Dark);
    return runSuite(QApplication::arguments());
}
