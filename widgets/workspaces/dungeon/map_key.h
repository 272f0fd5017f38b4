#pragma once

#include <QWidget>

namespace slimewright {

/// A line that says what the map's signs mean.
class MapKey : public QWidget {
public:
    MapKey();

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace slimewright
