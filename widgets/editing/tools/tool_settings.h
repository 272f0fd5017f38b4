#pragma once

#include "model/project/level.h"
#include "widgets/editing/tools/gizmo.h"
#include "widgets/editing/tools/snapping.h"

#include <QObject>

class QAction;
class QMenu;
class QMimeData;

namespace slimewright {

/// How the pointer edits a level: the gizmo, the snapping, and what the next click places.
class ToolSettings : public QObject {
    Q_OBJECT

public:
    ToolSettings();
    ~ToolSettings() override;

    [[nodiscard]] GizmoMode mode() const { return m_mode; }
    [[nodiscard]] bool usesOwnAxes() const { return m_usesOwnAxes; }
    [[nodiscard]] const Snapping& snapping() const { return m_snapping; }

    void arm(std::optional<LevelObject> item);
    [[nodiscard]] const std::optional<LevelObject>& armed() const { return m_armed; }

    /// For a menu or a strip of buttons, with separators.
    [[nodiscard]] const QList<QAction*>& actions() const { return m_actions; }

signals:
    void changed();

private:
    void addSwitch(const QString& icon, const QString& text, const QString& shortcut, bool& flag);
    void addSteps(const QString& icon, const QString& name, const QString& unit,
                  const QList<double>& steps, double& step);

    GizmoMode m_mode = GizmoMode::Move;
    bool m_usesOwnAxes = false;
    Snapping m_snapping;
    std::optional<LevelObject> m_armed;
    QList<QAction*> m_actions;
    std::vector<std::unique_ptr<QMenu>> m_menus;
};

/// Objects on the clipboard or in a drag are the text of a level file, so they also travel between
/// projects and through a chat.
QMimeData* mimeDataOf(std::vector<LevelObject> objects);
std::vector<LevelObject> objectsIn(const QMimeData* data);

} // namespace slimewright
