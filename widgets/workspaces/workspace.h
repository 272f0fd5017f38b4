#pragma once

#include "widgets/workspaces/workbench.h"

namespace slimewright {

/// One way of working, such as Level or Lab. It owns its docks, their default layout, what Play
/// plays, and what the Edit menu acts on. None of that depends on which docks are open.
class Workspace : public QObject {
    Q_OBJECT

public:
    /// The docks that are this workspace's own. The window owns them as widgets.
    [[nodiscard]] virtual QList<Dock*> docks() const { return {}; }

    /// Gives its docks a place among the shared ones. They need one in every layout, since the
    /// View menu can open any dock.
    virtual void placeDocks() {}

    /// Shows the docks of the default layout, and sizes them. All begin placed and hidden.
    virtual void layOut() = 0;

    /// Its page of the manual, such as "levels".
    [[nodiscard]] virtual QString manualPage() const = 0;

    /// Its own menu in the menu bar, or null.
    [[nodiscard]] virtual QMenu* menu() const { return nullptr; }

    /// Makes it the current workspace, or not. On entering, it turns play and the selection to
    /// what it is for.
    void setCurrent(bool isCurrent);
    [[nodiscard]] bool isCurrent() const { return m_isCurrent; }

    /// What Play, Pause and Stop drive.
    [[nodiscard]] virtual Transport& transport() { return m_bench.play; }

    /// What gets the keys when the window is given the focus.
    [[nodiscard]] virtual QWidget& keyTaker() const { return *m_bench.views; }

    /// Whether Paste and Select All act on the current level or stage.
    [[nodiscard]] virtual bool editsLevel() const { return true; }

    /// What Duplicate, Delete and Rename do while no object of a level is selected. By default
    /// only Rename does anything, so that a stray key cannot delete the slime that is being tuned.
    virtual void duplicateSelection() {}
    virtual void removeSelection() {}
    virtual void renameSelection();

    /// Whether that record is edited here, so that revealing it should turn to this workspace.
    [[nodiscard]] virtual bool isHomeOf(const Address& /*address*/) const { return false; }

signals:
    /// It asks to become the current one.
    void wanted();

    /// Something went well, and is worth a line in the status bar.
    void done(const QString& message);

protected:
    static constexpr int inspectorWidth = 350;

    explicit Workspace(Workbench& bench)
        : m_bench(bench)
    {
    }

    virtual void enter() = 0;
    virtual void leave() {}

    void showDocks(const QList<Dock*>& shown) const;

    /// Gives docks that lie side by side those widths, or docks in a column those heights.
    void setWidths(const QList<QDockWidget*>& row, const QList<int>& widths) const;
    void setHeights(const QList<QDockWidget*>& column, const QList<int>& heights) const;

    /// The window's height, less its menus and bars.
    [[nodiscard]] int dockHeight() const;

    /// Whether it is current, or the user has opened one of its docks in another workspace.
    [[nodiscard]] bool isInUse() const;

    /// Stays with the current level or stage, and leaves any dungeon.
    void leaveDungeon();

    /// Makes the swarm that the viewport plays the current slime. The toolbar would otherwise go on
    /// naming the lab's ring.
    void nameSwarmInPlay();

    /// Whether the selection is a slime, a shape or part of a dungeon, which are of no use in
    /// laying out a level or filling in its tables.
    [[nodiscard]] bool isSelectionForeign() const;

    Workbench& m_bench;

private:
    bool m_isCurrent = false;
};

/// Whether it is a dungeon, a puzzle, or a table that only dungeons use.
bool isOfDungeons(const Address& address);

} // namespace slimewright
