#pragma once

#include <QActionGroup>
#include <QMainWindow>

namespace slimewright {

class Dock;

struct LabDocks {
    Dock* side = nullptr;
    Dock* trial = nullptr;
    Dock* map = nullptr;
    Dock* sweep = nullptr;
    Dock* sensitivity = nullptr;
    Dock* tune = nullptr;
    Dock* engines = nullptr;
    Dock* response = nullptr;

    [[nodiscard]] QList<Dock*> all() const
    {
        return {side, trial, map, sweep, sensitivity, tune, engines, response};
    }
};

struct TableDocks {
    Dock* items = nullptr;
    Dock* requests = nullptr;
    Dock* capacity = nullptr;
    Dock* balance = nullptr;

    [[nodiscard]] QList<Dock*> all() const { return {items, requests, capacity, balance}; }
};

struct ShapeDocks {
    Dock* gallery = nullptr;
    Dock* designer = nullptr;
    Dock* combine = nullptr;
    Dock* pairs = nullptr;
    Dock* breeding = nullptr;
    Dock* family = nullptr;
    Dock* variety = nullptr;

    [[nodiscard]] QList<Dock*> all() const
    {
        return {gallery, designer, combine, pairs, breeding, family, variety};
    }
};

struct DungeonDocks {
    Dock* seeds = nullptr;
    Dock* puzzles = nullptr;
    Dock* survey = nullptr;
    Dock* map = nullptr;
    Dock* puzzle = nullptr;
    Dock* chasers = nullptr;
    Dock* powerUps = nullptr;

    [[nodiscard]] QList<Dock*> all() const
    {
        return {seeds, puzzles, survey, map, puzzle, chasers, powerUps};
    }
};

struct Docks {
    Dock* project = nullptr;
    Dock* viewport = nullptr;
    Dock* inspector = nullptr;
    Dock* graphs = nullptr;
    Dock* forceCurve = nullptr;
    Dock* problems = nullptr;
    Dock* palette = nullptr;
    Dock* outliner = nullptr;
    Dock* timeline = nullptr;
    Dock* reach = nullptr;
    LabDocks lab;
    TableDocks tables;
    ShapeDocks shapes;
    DungeonDocks dungeon;

    [[nodiscard]] QList<Dock*> all() const
    {
        return QList{project,  viewport, inspector, graphs,   forceCurve,
                     problems, palette,  outliner,  timeline, reach} +
               lab.all() + tables.all() + shapes.all() + dungeon.all();
    }
};

/// Named layouts of the docks. Each keeps what the user makes of it, until it is reset.
class Workspaces : public QObject {
    Q_OBJECT

public:
    /// The first is the one that a new user sees.
    static QStringList names();

    /// Begins with the layouts in the user's settings, and with none of them shown.
    Workspaces(QMainWindow& window, const Docks& docks);

    /// The name is one of names().
    void show(const QString& name);
    void resetCurrent();
    void saveToSettings();

    [[nodiscard]] const QString& current() const { return m_current; }

    /// The one in use when the settings were last saved.
    [[nodiscard]] static QString lastUsed();

    /// One for each workspace, of which the current one's is checked.
    [[nodiscard]] QList<QAction*> actions() const { return m_actions.actions(); }

signals:
    void switched(const QString& name);

private:
    QMainWindow& m_window;
    Docks m_docks;
    QActionGroup m_actions;
    QVariantMap m_layouts;
    QString m_current;
};

} // namespace slimewright
