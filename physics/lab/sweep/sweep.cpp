#include "physics/lab/sweep/sweep.h"

#include "model/field/value_text.h"
#include "model/geometry/random.h"
#include "physics/lab/kernel/drop_kernel.h"
#include "physics/lab/scenario.h"
#include "physics/lab/trial.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bit>
#include <chrono>
#include <set>

namespace slimewright {
namespace {

using Clock = std::chrono::steady_clock;

/// The stride of the first picture, which has at least this many cells along its longer side.
std::size_t coarsestStrideOf(const SweepPlan& plan)
{
    constexpr std::size_t coarsestSide = 8;
    return std::bit_floor(
        std::max<std::size_t>(std::max(plan.x.count, plan.rows()) / coarsestSide, 1));
}

/// The cells that are left, in passes. Each pass completes a picture twice as fine as the last.
std::vector<std::vector<std::size_t>> passesOf(const Sweep& sweep)
{
    const SweepPlan& plan = sweep.plan();
    const std::size_t coarsest = coarsestStrideOf(plan);
    const auto fineness = [&](std::size_t cell) {
        const auto [column, row] = plan.placeOf(cell);
        return -std::countr_zero(column | row);
    };
    const int coarsestShift = std::countr_zero(coarsest);
    std::vector<std::vector<std::size_t>> passes(static_cast<std::size_t>(coarsestShift) + 1);
    for (std::size_t cell = 0; cell < plan.cellCount(); ++cell) {
        if (sweep.resultOf(cell) == nullptr) {
            passes[static_cast<std::size_t>(std::max(0, coarsestShift + fineness(cell)))].push_back(
                cell);
        }
    }
    // On the real engine even the first pass is watched as it fills.
    std::ranges::stable_sort(passes.front(), {}, fineness);
    return passes;
}

std::optional<Audit> auditOf(const Sweep& sweep, RunOptions options)
{
    const std::size_t cellCount = sweep.plan().cellCount();
    const std::size_t wanted = sweep.plan().auditedCells();
    Random random(sweep.plan().base.seed);
    std::set<std::size_t> cells;
    while (cells.size() < wanted) {
        cells.insert(random.next() % cellCount);
    }
    std::vector<TrialSetup> setups;
    setups.reserve(cells.size());
    for (const std::size_t cell : cells) {
        setups.push_back(sweep.plan().setupOf(cell));
    }
    options.isExact = true;
    const std::vector<TrialResult> results = runTrials(setups, options);
    if (results.empty()) {
        return std::nullopt;
    }

    Audit audit;
    for (const std::size_t cell : cells) {
        const TrialResult& real = results[audit.cells++];
        const TrialResult& modelled = *sweep.resultOf(cell);
        audit.sameVerdicts += real.verdict == modelled.verdict ? 1U : 0U;
        if (!isRuined(real.verdict)) {
            ++audit.wholeCells;
            audit.squashDifference =
                std::max(audit.squashDifference,
                         std::abs(real.metric("maxSquash") - modelled.metric("maxSquash")));
        }
    }
    return audit;
}

/// Gathers cells for a watcher, so that it is not called for each.
class Newsletter {
public:
    explicit Newsletter(const SweepWatcher& watcher)
        : m_watcher(watcher)
    {
    }

    void add(const CellResult& done)
    {
        constexpr std::chrono::milliseconds interval(40);
        if (m_watcher) {
            m_cells.push_back(done);
            if (Clock::now() - m_lastSent > interval) {
                send();
            }
        }
    }

    void send()
    {
        if (!m_cells.empty()) {
            m_watcher(std::exchange(m_cells, {}));
            m_lastSent = Clock::now();
        }
    }

private:
    const SweepWatcher& m_watcher;
    std::vector<CellResult> m_cells;
    Clock::time_point m_lastSent = Clock::now();
};

} // namespace

Sweep::Sweep(SweepPlan plan)
    : m_plan(std::move(plan))
    , m_cells(m_plan.cellCount())
{
}

void Sweep::add(CellResult done)
{
    m_cellsDone += m_cells[done.cell] ? 0U : 1U;
    m_cells[done.cell] = std::move(done.result);
}

const TrialResult* Sweep::resultOf(std::size_t cell) const
{
    const std::optional<TrialResult>& result = m_cells[cell];
    return result ? &*result : nullptr;
}

const TrialResult* Sweep::resultNear(std::size_t column, std::size_t row) const
{
    const std::size_t columns = m_plan.x.count;
    const std::size_t rows = m_plan.rows();
    for (std::size_t stride = 1; stride < 2 * std::max(columns, rows); stride *= 2) {
        const auto nearestOf = [stride](std::size_t step, std::size_t count) {
            return std::min(step + (stride - 1) / 2, count - 1) / stride * stride;
        };
        if (const TrialResult* result =
                resultOf(nearestOf(row, rows) * columns + nearestOf(column, columns))) {
            return result;
        }
    }
    return nullptr;
}

std::string Sweep::maker() const
{
    const std::string engine = solverLabelOf(m_plan.base);
    if (m_plan.usesKernel()) {
        return fmt::format("{} kernel, modelling {}", kernelInstructions(), engine);
    }
    const int seeds = seedCountOf(m_plan.base);
    return (engine == "particles" ? "The game's own particle solver" : "Real " + engine) +
           (seeds > 1 ? fmt::format(", {} seeds a cell", seeds) : "");
}

std::string Sweep::agreement() const
{
    if (!audit) {
        return {};
    }
    std::string words = fmt::format("{} of {} cells agree on real {}", audit->sameVerdicts,
                                    audit->cells, labelOf(m_plan.base.engine));
    if (audit->wholeCells > 0) {
        constexpr double finest = 1e-4;
        words += fmt::format(", squash within {:.4f}",
                             std::max(1.0, std::ceil(audit->squashDifference / finest)) * finest);
    }
    return words;
}

std::optional<Sweep> runSweep(const SweepPlan& plan, const RunOptions& options,
                              const SweepWatcher& watcher)
{
    return finishSweep(Sweep(plan), options, watcher);
}

std::optional<Sweep> finishSweep(Sweep sweep, RunOptions options, const SweepWatcher& watcher)
{
    const SweepPlan& plan = sweep.plan();
    // Setups are large, so only so many are made at a time.
    constexpr std::size_t mostAtOnce = 4096;
    options.isExact = !plan.usesKernel();
    Newsletter news(watcher);
    for (const std::vector<std::size_t>& pass : passesOf(sweep)) {
        for (std::size_t first = 0; first < pass.size(); first += mostAtOnce) {
            const auto cells =
                std::span(pass).subspan(first, std::min(mostAtOnce, pass.size() - first));
            std::vector<TrialSetup> setups;
            setups.reserve(cells.size());
            for (const std::size_t cell : cells) {
                setups.push_back(plan.setupOf(cell));
            }
            runTrials(setups, options, [&](std::size_t index, TrialResult result) {
                CellResult done{cells[index], std::move(result)};
                news.add(done);
                sweep.add(std::move(done));
            });
            if (options.stop.stop_requested()) {
                return std::nullopt;
            }
        }
        news.send();
    }
    if (plan.usesKernel()) {
        sweep.audit = auditOf(sweep, options);
    }
    return options.stop.stop_requested() ? std::nullopt : std::optional(std::move(sweep));
}

std::string csvOf(const Sweep& sweep)
{
    const SweepPlan& plan = sweep.plan();
    const std::vector<std::string_view> metrics = metricKeysOf(plan.base);
    const bool hasSpreads = seedCountOf(plan.base) > 1;
    std::string csv = plan.x.parameter.key() + (plan.y ? "," + plan.y->parameter.key() : "");
    csv += fmt::format(",{},verdict", fmt::join(metrics, ","));
    csv += hasSpreads ? fmt::format(",{}Spread\n", fmt::join(metrics, "Spread,")) : "\n";

    for (std::size_t cell = 0; cell < plan.cellCount(); ++cell) {
        const TrialResult* result = sweep.resultOf(cell);
        if (result == nullptr) {
            continue;
        }
        const auto [column, row] = plan.placeOf(cell);
        csv += formatNumber(plan.x.valueAt(column)) +
               (plan.y ? "," + formatNumber(plan.y->valueAt(row)) : "");
        for (const Metric& metric : result->metrics) {
            csv += "," + cellOf(metric.value);
        }
        csv += fmt::format(",{}", nameOf(result->verdict));
        for (const Metric& metric :
             std::span(result->metrics).first(hasSpreads ? metrics.size() : 0)) {
            csv += "," + cellOf(metric.spread);
        }
        csv += '\n';
    }
    return csv;
}

} // namespace slimewright
