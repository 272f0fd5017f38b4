#pragma once

#include "app/cli/command.h"
#include "physics/lab/sweep/batch.h"

#include <chrono>

namespace slimewright::cli {

/// What the lab's commands all take: a project's slime, a scenario, and changes for this run.
class TrialArguments {
public:
    /// These, and then the command's own.
    std::vector<Argument> with(const std::vector<Argument>& own);

    /// The setup, with every value in range, or else the report of why there is none.
    [[nodiscard]] tl::expected<TrialSetup, Report> setUp();

    /// The one that `setUp` opened.
    [[nodiscard]] const Project& project() const { return m_opened; }

    [[nodiscard]] RunOptions options() const { return {.jobs = m_jobs}; }

    /// Refuses work that would keep one core busy for so long, in s, if that is over the limit.
    [[nodiscard]] Result<> requireAffordable(double cost) const;
    [[nodiscard]] double mostSeconds() const { return 60.0 * static_cast<double>(m_mostMinutes); }

private:
    Project m_opened;
    std::string m_project;
    std::string m_slime;
    std::string m_scenario;
    std::vector<std::string> m_assignments;
    std::uint64_t m_seed = 1;
    std::string m_engine;
    std::uint64_t m_jobs = 0;
    std::uint64_t m_mostMinutes = 60;
};

/// Adds `metrics`, and for a swarm their `spread`, in both forms.
void addMetrics(Report& report, const TrialResult& result);

/// Tells standard error of the fraction that is done, now and then, once the work has proved long.
class ProgressReport {
public:
    void operator()(double fraction);

private:
    std::chrono::steady_clock::time_point m_lastTold = std::chrono::steady_clock::now();
};

} // namespace slimewright::cli
