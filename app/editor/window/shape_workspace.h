#pragma once

#include "app/editor/window/workspaces.h"
#include "widgets/workspaces/shapes/breeding_run.h"
#include "widgets/workspaces/shapes/shape_commands.h"

namespace slimewright {

class GalleryPanel;

/// Makes the docks and the menu of the Shapes workspace, and keeps those docks in step.
class ShapeWorkspace : public QObject {
public:
    /// The window owns the docks, and must delete them before this goes.
    ShapeWorkspace(Document& document, QMainWindow& window);

    [[nodiscard]] const ShapeDocks& docks() const { return m_docks; }
    [[nodiscard]] ShapeStudio& studio() { return m_studio; }
    [[nodiscard]] ShapeCommands& commands() const { return *m_commands; }
    [[nodiscard]] GalleryPanel& gallery() const { return *m_gallery; }

    [[nodiscard]] bool isOnShow() const;

    /// Whether the Edit menu's commands are meant for the shape in the designer.
    [[nodiscard]] bool hasSelection() const;

    /// Selects the shape in the designer, so that the Inspector shows it.
    void selectShape();

private:
    void raiseTogether(Dock* leader, const QList<Dock*>& followers);

    QMainWindow& m_window;
    ShapeStudio m_studio;
    BreedingRun m_run;
    ShapeCommands* m_commands;
    GalleryPanel* m_gallery;
    ShapeDocks m_docks;
};

} // namespace slimewright
