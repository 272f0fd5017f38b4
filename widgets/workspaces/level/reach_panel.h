#pragma once

#include "widgets/controls/basic/panel.h"
#include "widgets/editing/jobs/reach_watcher.h"
#include "widgets/workspaces/level/reach_rows.h"

#include <QHash>

class QLabel;
class QTreeWidget;
class QTreeWidgetItem;
#include "widgets/editing/play/play_controller.h"

namespace slimewright {

/// Lists the verdicts on the current level's goals and requests, and its gaps. A proof can be
/// watched, or kept as a replay.
class ReachPanel : public Panel {
    Q_OBJECT

public:
    ReachPanel(Document& document, const ReachWatcher& watcher, PlayController& play);

signals:
    /// The selection, with its route, should be brought into view.
    void framingWanted();
    void done(const QString& message);

private:
    void refresh();
    void add(QTreeWidgetItem& parent, const ReachRow& row);
    void followSelection();
    void choose();
    void showDetails();
    void watch();
    void keep();

    /// Null if none is.
    [[nodiscard]] const ReachRow* currentRow() const;
    [[nodiscard]] Replay replayOf(const reach::Proof& proof) const;

    Document& m_document;
    const ReachWatcher& m_watcher;
    PlayController& m_play;
    QTreeWidget* m_tree;
    QLabel* m_details;
    QAction* m_watch;
    QAction* m_keep;
    std::vector<ReachRow> m_rows;
    QHash<const QTreeWidgetItem*, const ReachRow*> m_rowsOfItems;
    QHash<QString, bool> m_isExpanded; ///< As the user has left it.
};

} // namespace slimewright
