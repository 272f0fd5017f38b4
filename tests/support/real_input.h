#pragma once

// Keys and the mouse that come through the X server, as a person's do.

#include "tests/support/editor.h"
#include "widgets/panels/view/play_view.h"

#include <QDir>
#include <QListWidget>
#include <QProcess>

namespace slimewright {

/// The window goes on running meanwhile.
inline void xdotool(const QString& command)
{
    QProcess process;
    process.start("xdotool", command.split(' '));
    if (!eventually([&] { return process.state() == QProcess::NotRunning; }) ||
        process.exitCode() != 0) {
        throw std::runtime_error("xdotool failed: " + command.toStdString());
    }
}

inline void moveMouseTo(const QWidget& widget, const QPoint& place)
{
    const QPoint onScreen = widget.mapToGlobal(place);
    xdotool(QString("mousemove %1 %2").arg(onScreen.x()).arg(onScreen.y()));
}

/// Leaves a picture of the window in pictures/ under the build folder.
inline bool keepPicture(Editor& editor, const QString& name)
{
    const QDir pictures(SLIMEWRIGHT_PROGRAMS "/../pictures");
    editor.window.view().renderStill();
    return pictures.mkpath(".") && editor.window.grab().save(pictures.filePath(name + ".png"));
}

inline void pointAtPalette(const Editor& editor, const QString& name)
{
    const auto& palette = editor.find<QListWidget>();
    moveMouseTo(*palette.viewport(),
                palette.visualItemRect(palette.findItems(name, Qt::MatchExactly).at(0)).center());
}

/// Whether the action makes one step of the history.
inline bool makesOneStep(Editor& editor, const std::function<void()>& action)
{
    const int before = editor.document.history().count();
    action();
    return eventually([&] { return editor.document.history().count() == before + 1; });
}

} // namespace slimewright
