#include "tests/benchmarks/first_frame.h"
#include "widgets/controls/theme/theme.h"
#include "widgets/render/viewport/scene_renderer.h"

#include <benchmark/benchmark.h>

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

int main(int argc, char** argv)
try {
    using namespace slimewright;
    benchmark::Initialize(&argc, argv);
    SceneRenderer::prepareProcess();
    const QApplication application(argc, argv);
    const QTemporaryDir settings;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settings.path());
    qputenv("XDG_DATA_HOME", settings.path().toLocal8Bit());
    applyTheme(Theme::Dark);

    if (qEnvironmentVariableIsSet(firstFrameVariable)) {
        showFirstFrame(qEnvironmentVariable(firstFrameVariable));
    } else {
        benchmark::RunSpecifiedBenchmarks();
    }
    return 0;
} catch (const std::exception& error) {
    qCritical("The benchmarks had to stop: %s", error.what());
    return 1;
}
