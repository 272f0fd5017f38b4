#pragma once

#include "widgets/editing/tools/level_commands.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace slimewright {

class FieldEditor;

/// What the inspector offers for the selection besides its fields: a spline's length and selected
/// points, a handle's wall, and a button for each command of its own.
class ObjectExtras : public QWidget {
public:
    ObjectExtras(Document& document, const LevelCommands& commands);

private:
    QWidget* makePointControls();
    QWidget* makeWallChoice();
    QWidget* makeShiftControls();
    void refresh();
    void keepToThePlane(bool isStage);
    void showPoints(const LevelObject& object, const Spline& spline);
    void showWalls(const LevelObject& object, const Handle& handle);
    void editPoints(const QString& description,
                    const std::function<void(const LevelObject&, Spline&, std::size_t)>& edit);

    Document& m_document;
    QLabel* m_summary;
    std::array<FieldEditor*, 3> m_partEditors{}; ///< In the order of PointPart.
    QComboBox* m_tangents;
    QComboBox* m_walls;
    QWidget* m_pointControls;
    QWidget* m_wallChoice;
    QWidget* m_shiftControls;
};

} // namespace slimewright
