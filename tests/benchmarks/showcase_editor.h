#pragma once

#include "app/editor/window/main_window.h"
#include "model/exchange/shipped_projects.h"

#include <QEventLoop>

namespace slimewright {

struct ShowcaseEditor {
    ShowcaseEditor()
    {
        document.openUntitled(showcaseProject().value());
        window.present();
    }

    Document document;
    PlaySession session{document};
    MainWindow window{document, session};
};

inline void runFor(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

} // namespace slimewright
