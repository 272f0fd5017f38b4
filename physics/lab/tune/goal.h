#pragma once

#include "model/project/project.h"
#include "physics/lab/sweep/axis.h"
#include "physics/lab/trial_result.h"

namespace slimewright {

/// Something that a scenario's trials should give, such as "maxSquash=0.3@drop.speed=8".
struct Goal {
    enum class Relation {
        About, ///< Within a tenth. For the verdict, exactly.
        AtMost,
        AtLeast,
        Never ///< Only for the verdict. It rules out the worse ones too.
    };

    std::string_view metric; ///< Empty for the verdict.
    Relation relation = Relation::About;
    double value = 0.0;
    Verdict verdict = Verdict::Stable;

    /// It must hold at every combination of their steps.
    std::vector<Axis> conditions;

    /// Empty for the scenario of whatever setup it is tried with.
    std::string scenario;
    std::shared_ptr<const Stretch> stretch; ///< If that is one that a project keeps.

    /// It is for the setup's scenario, unless it begins with another's name and a colon, or has a
    /// condition that is another's setting.
    static Result<Goal> parse(const TrialSetup& setup, const std::string& text,
                              const Project& project = {});

    /// The setup in the goal's own scenario.
    [[nodiscard]] TrialSetup inOwnScenario(TrialSetup setup) const;

    [[nodiscard]] bool hasTrialsOf(const Goal& other) const
    {
        return conditions == other.conditions && scenario == other.scenario;
    }

    /// A tenth of its value. A goal of 0 has no tenth, and so has a thousandth of its unit.
    [[nodiscard]] double tolerance() const { return value != 0.0 ? 0.1 * std::abs(value) : 1e-3; }

    /// As `parse` reads it.
    [[nodiscard]] std::string text() const;

    /// For people, such as "squash about 30%, impact speed 8 m/s".
    [[nodiscard]] std::string words() const;

    [[nodiscard]] std::vector<TrialSetup> trialsOf(const TrialSetup& setup) const;

    bool operator==(const Goal&) const = default;
};

/// How a goal fared.
struct GoalOutcome {
    bool isMet = false;

    /// 0 for a perfect result. It goes on falling as a result gets nearer, or safer, so that a
    /// search has something to follow.
    double penalty = 0.0;

    TrialResult worst; ///< Of the trial that was farthest from it.
    std::string got;   ///< For people, such as "31.2%" or "collapsed at 14 m/s".
};

/// There is a result for each of the goal's trials, in order.
GoalOutcome judge(const Goal& goal, std::span<const TrialSetup> trials,
                  std::span<const TrialResult> results);

} // namespace slimewright
