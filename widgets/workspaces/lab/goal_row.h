#pragma once

#include "physics/lab/tune/goal.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QToolButton;

namespace slimewright {

class ValueBox;

/// One goal as a sentence of controls, such as "Squash | about | 30 % | at | 8 m/s", with how the
/// current tuning fares. The last part is the scenario's lead setting.
class GoalRow : public QWidget {
    Q_OBJECT

public:
    /// The goal must be of the setup's scenario, with the lead setting as its one condition.
    GoalRow(const TrialSetup& setup, const Goal& goal);

    [[nodiscard]] const Goal& goal() const { return m_goal; }

    /// Null while it is being measured.
    void showOutcome(const GoalOutcome* outcome);

    void showKept(bool isKept);

signals:
    void edited();
    void keepToggled();
    void removalWanted();

private:
    void layOut();
    void takeSubject();
    void takeCondition(double value);
    void showGoal();

    TrialSetup m_setup;
    Goal m_goal;
    std::optional<TrialResult> m_lastResult;
    std::vector<Goal> m_subjects; ///< For each choice, a goal to begin from.
    QComboBox* m_subject;
    QComboBox* m_relation;
    ValueBox* m_value;
    QLabel* m_unit;
    QComboBox* m_reach;
    ValueBox* m_lead;
    QLabel* m_outcome;
    QToolButton* m_keep;
};

} // namespace slimewright
