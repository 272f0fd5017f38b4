#pragma once

#include "physics/lab/sweep/batch.h"
#include "physics/lab/sweep/sweep_plan.h"

namespace slimewright {

/// How some of the kernel's cells, drawn at random, compare with the real engine.
struct Audit {
    std::size_t cells = 0;
    std::size_t sameVerdicts = 0;
    std::size_t wholeCells = 0;    ///< Those in which the ring was not ruined.
    double squashDifference = 0.0; ///< The greatest among them.
};

struct CellResult {
    std::size_t cell = 0;
    TrialResult result;
};

/// The results of a plan, as far as they have come.
class Sweep {
public:
    explicit Sweep(SweepPlan plan);

    void add(CellResult done);

    [[nodiscard]] const SweepPlan& plan() const { return m_plan; }
    [[nodiscard]] std::size_t cellsDone() const { return m_cellsDone; }
    [[nodiscard]] bool isComplete() const { return m_cellsDone == m_cells.size(); }

    /// Null if it has not been run.
    [[nodiscard]] const TrialResult* resultOf(std::size_t cell) const;

    /// That of the place, or else of the nearest one in a coarser picture. Null if there is none.
    /// The plan must not be a shard.
    [[nodiscard]] const TrialResult* resultNear(std::size_t column, std::size_t row) const;

    /// What made it, such as "AVX2 kernel, modelling Bullet".
    [[nodiscard]] std::string maker() const;

    /// Such as "16 of 16 cells agree on real Bullet", or nothing before an audit.
    [[nodiscard]] std::string agreement() const;

    std::optional<Audit> audit; ///< Only a map by the kernel gets one.

private:
    SweepPlan m_plan;
    std::vector<std::optional<TrialResult>> m_cells;
    std::size_t m_cellsDone = 0;
};

/// Receives the cells that are new since its last call. It is called on any thread, one at a time.
using SweepWatcher = std::function<void(std::vector<CellResult> cells)>;

/// Runs the cells from coarse to fine, and then the audit. The watcher hears of each whole picture,
/// and of the work so far some 25 times a second. Nothing if it was stopped.
std::optional<Sweep> runSweep(const SweepPlan& plan, const RunOptions& options,
                              const SweepWatcher& watcher = {});

/// The same for one that is partly done.
std::optional<Sweep> finishSweep(Sweep sweep, RunOptions options, const SweepWatcher& watcher = {});

/// A column for each axis, each metric and the verdict, then for a swarm each metric's spread.
/// There is a row for each cell that has been run.
std::string csvOf(const Sweep& sweep);

} // namespace slimewright
