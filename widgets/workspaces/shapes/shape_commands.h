#pragma once

#include "widgets/workspaces/shapes/shape_studio.h"

#include <QMenu>

namespace slimewright {

/// The Shape menu. The docks show its actions as buttons.
class ShapeCommands : public QMenu {
    Q_OBJECT

public:
    ShapeCommands(ShapeStudio& studio, QWidget* window);

    /// Those that act on what is in the designer, or have a plain letter for a key, work only while
    /// the shapes are on show.
    void setOnShow(bool isOnShow);

    void duplicate();

    /// Asks first if drafts would go with it.
    void remove();

    QAction* add = nullptr;
    QAction* importOutline = nullptr;
    QAction* copyGenes = nullptr;
    QMenu* exports = nullptr;
    QAction* dropInLab = nullptr;

    QAction* surprise = nullptr;
    QMenu* locks = nullptr;
    QAction* mirror = nullptr;
    QAction* smooth = nullptr;
    QMenu* colours = nullptr;

    QAction* keep = nullptr;
    QAction* detach = nullptr;
    QAction* nextPair = nullptr;

    /// A surprise is not sprung on a shape that is out of sight.
    void setDesignerSeen(bool isSeen);

signals:
    /// The ring slime of that key rests in the shape.
    void labWanted(const std::string& ring);

    void webExportWanted();
    void done(const QString& message);

private:
    void addLibraryCommands();
    void addDesignCommands();
    void addColours();
    void addComboCommands();
    QAction* addRedesign(const QString& icon, const QString& text, const QKeySequence& keys,
                         const std::function<ShapeDesign(const ShapeDesign&)>& change);
    void keepCurrent();
    void goToNextPair();
    void refresh();

    ShapeStudio& m_studio;
    QList<QAction*> m_needingShape;
    bool m_isDesignerSeen = false;
    bool m_isOnShow = false;
};

} // namespace slimewright
