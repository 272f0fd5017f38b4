#pragma once

#include "widgets/editing/jobs/goal_watcher.h"

#include <QWidget>

class QGridLayout;

namespace slimewright {

/// The goals that the project keeps for the current slime, and whether each is met.
class KeptGoalList : public QWidget {
public:
    KeptGoalList(Document& document, const GoalWatcher& watcher);

private:
    struct Line {
        std::string key;
        QString words;
        QString state;
        const char* role = "";
        QString help;

        bool operator==(const Line&) const = default;
    };

    [[nodiscard]] Line lineFor(const std::string& key, const KeptGoal& kept) const;
    void refresh();

    Document& m_document;
    const GoalWatcher& m_watcher;
    QGridLayout* m_grid;
    std::vector<Line> m_lines;
};

} // namespace slimewright
