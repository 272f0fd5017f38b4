#pragma once

#include <QDockWidget>

namespace slimewright {

/// A dock whose title bar holds the actions of its contents. Its title is also its object name.
class Dock : public QDockWidget {
public:
    Dock(const QString& title, QWidget* contents, QWidget* window);

    void bringToFront();
};

} // namespace slimewright
