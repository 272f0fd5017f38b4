#pragma once

#include "model/check/problem.h"
#include "model/edit/record_edits.h"
#include "model/format/project_folder.h"
#include "physics/lab/tune/goal_trials.h"

namespace slimewright {

/// A kept goal, understood.
struct StatedGoal {
    TrialSetup setup;
    Goal goal;
};

/// An error's place is the key of the kept goal that is at fault.
Result<StatedGoal> readGoal(const Project& project, const KeptGoal& kept, const Slime& slime);

/// Adds a goal to the project, unless it has that one already, with the setup's scenario settings
/// written into it.
Edit keepGoal(const Project& project, const std::string& slime, const TrialSetup& setup, Goal goal);

/// The goals that the project keeps for that slime on the setup's engine, in any scenario, restated
/// so that they mean the same under the setup's own settings.
std::vector<Goal> goalsKeptFor(const Project& project, const std::string& slime,
                               const TrialSetup& setup);

/// Runs each of the project's goals on the real engine, and lists those that are missed or cannot
/// be read. The list is not whole if it was stopped.
std::vector<Problem> checkGoals(const Project& project, const RunOptions& options = {});

/// As much of the project as `checkGoals` looks at.
Project partForGoals(const Project& project);

/// Every problem of a project, those of its goals and any `others` among them, errors first.
std::vector<Problem> checkProjectAndGoals(const StoredProject& stored,
                                          std::vector<Problem> others = {});

} // namespace slimewright
