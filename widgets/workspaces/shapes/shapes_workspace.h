#pragma once

#include "widgets/workspaces/shapes/breeding_run.h"
#include "widgets/workspaces/shapes/shape_commands.h"
#include "widgets/workspaces/workspace.h"

namespace slimewright {

class GalleryPanel;

/// For designing 2D slimes, and combining and breeding them.
class ShapesWorkspace final : public Workspace {
    Q_OBJECT

public:
    explicit ShapesWorkspace(Workbench& bench);

    void layOut() override;
    [[nodiscard]] QString manualPage() const override { return "shapes"; }
    [[nodiscard]] QList<Dock*> docks() const override;
    void placeDocks() override;
    [[nodiscard]] Transport& transport() override { return m_studio.clock(); }
    [[nodiscard]] QWidget& keyTaker() const override { return *m_designer->widget(); }
    [[nodiscard]] QMenu* menu() const override { return m_commands; }
    [[nodiscard]] bool editsLevel() const override { return false; }
    void duplicateSelection() override;
    void removeSelection() override;
    void renameSelection() override;
    [[nodiscard]] bool isHomeOf(const Address& address) const override;

signals:
    /// That ring wears a shape, and is to be dropped in the lab.
    void labWanted(const std::string& ring);
    void webExportWanted();

private:
    void enter() override;
    void leave() override;
    [[nodiscard]] bool hasSelection() const;
    void selectShape();
    void raiseTogether(Dock* leader, const QList<Dock*>& followers);

    ShapeStudio m_studio{m_bench.document};
    BreedingRun m_run{m_studio};
    ShapeCommands* m_commands;
    GalleryPanel* m_galleryPanel;

    Dock* m_gallery;
    Dock* m_designer;
    Dock* m_combine;
    Dock* m_pairs;
    Dock* m_breeding;
    Dock* m_family;
    Dock* m_variety;
};

} // namespace slimewright
