#pragma once

#include "widgets/workspaces/workspace.h"

#include <QActionGroup>

namespace slimewright {

/// The window's workspaces, and which of them is current. Each keeps the layout that the user
/// makes of it, until that is reset.
class Workspaces : public QObject {
    Q_OBJECT

public:
    /// The first is the one that a new user sees.
    static QStringList names();

    /// The one in use when the settings were last saved.
    static QString lastUsed();

    /// Begins with the layouts in the user's settings. None is shown until `show` is called.
    explicit Workspaces(Workbench& bench);

    /// The name is one of names().
    void show(const QString& name);
    void resetCurrent();
    void saveToSettings();

    /// Before the first is shown, it is the first.
    [[nodiscard]] Workspace& current() const { return *m_all[m_current.value_or(0)]; }
    [[nodiscard]] QString currentName() const;

    /// In the order of names().
    [[nodiscard]] const std::vector<std::unique_ptr<Workspace>>& all() const { return m_all; }

    template <class Own>
    [[nodiscard]] Own& get() const
    {
        const auto isOwn = [](const std::unique_ptr<Workspace>& one) {
            return dynamic_cast<Own*>(one.get()) != nullptr;
        };
        return dynamic_cast<Own&>(**std::ranges::find_if(m_all, isOwn));
    }

    /// The shared docks, and then each workspace's own.
    [[nodiscard]] QList<Dock*> docks() const;

    /// One for each workspace, of which the current one's is checked.
    [[nodiscard]] QList<QAction*> actions() const { return m_actions.actions(); }

signals:
    void switched();

private:
    void placeDocks();
    void showHomeOfSelection();
    void routeEditCommands();

    Workbench& m_bench;
    std::vector<std::unique_ptr<Workspace>> m_all;
    std::optional<std::size_t> m_current;
    QActionGroup m_actions{nullptr};
    QVariantMap m_layouts;
};

} // namespace slimewright
