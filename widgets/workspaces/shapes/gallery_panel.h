#pragma once

#include "widgets/controls/basic/panel.h"
#include "widgets/workspaces/shapes/shape_commands.h"

class QListWidget;
class QListWidgetItem;

namespace slimewright {

class SearchBox;

/// Every shape as a thumbnail: the base shapes, and then the combos.
class GalleryPanel : public Panel {
public:
    GalleryPanel(ShapeStudio& studio, ShapeCommands& commands);

    void renameCurrent();

private:
    void refresh();
    void followSelection();
    void search();
    void rename(const QListWidgetItem& item);

    ShapeStudio& m_studio;
    SearchBox* m_search;
    QListWidget* m_list;
    QWidget* m_nothingFound;
};

} // namespace slimewright
