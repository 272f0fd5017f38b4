#pragma once

#include "app/editor/window/main_window.h"
#include "model/exchange/shipped_projects.h"
#include "widgets/panels/view/play_view.h"

#include <QEventLoop>

namespace slimewright {

struct ShowcaseEditor {
    ShowcaseEditor()
    {
        document.openUntitled(showcaseProject().value());
        window.present();
    }

    Document document;
    PlayController play{document};
    MainWindow window{document, play};
};

inline void runFor(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

} // namespace slimewright
