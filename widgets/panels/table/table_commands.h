#pragma once

#include "widgets/panels/table/table_view.h"

#include <QMenu>

namespace slimewright {

/// The menu of commands on a table. They act on the one that last had the keys.
///
/// Their shortcuts are also those of commands on objects, so they are not the window's: a table
/// takes them while it has the keys.
class TableCommands : public QMenu {
    Q_OBJECT

public:
    explicit TableCommands(QWidget* window);

    /// The first that is served is the one to begin with.
    void serve(TableView& view);
    void use(TableView& view);

    void insert();
    void removeSelectedRows();
    void importRows();
    void exportRows();

signals:
    /// The rows that are about to be made or moved must be in view.
    void plainViewWanted(slimewright::TableView* view);

    /// One instance of that item, or a hint camera or a requester, is to go where the next click
    /// is.
    void placingWanted(const slimewright::LevelObject& object);

private:
    using Test = std::function<bool()>;

    void add(const QString& icon, const QString& text, const QKeySequence& keys,
             const Test& applies, const std::function<void()>& command);
    void addCellCommands();
    void addRowCommands();
    void addLevelCommands();
    void addColumnCommands();
    void refresh();

    void duplicate();
    void moveRowsBefore(std::size_t before);
    void showInLevel();
    void renameColumn(const std::string& from, const QString& title);

    [[nodiscard]] TableModel& cells() const { return m_view->cells(); }
    [[nodiscard]] const Row* currentRow() const;
    [[nodiscard]] std::vector<Placement> placementsOfRow() const;

    struct Command {
        QAction* action;
        QKeySequence keys;
        Test applies;
    };

    TableView* m_view = nullptr;
    std::vector<Command> m_commands;
};

} // namespace slimewright
