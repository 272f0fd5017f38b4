#include "physics/lab/sweep/batch.h"

#include "model/project/slimes/world_settings.h"
#include "physics/lab/kernel/drop_kernel.h"
#include "physics/lab/trial.h"

#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>
#include <thread>

namespace slimewright {
namespace {

/// What a thread takes on at one time: a kernel's lanes, or one seed on the real engine.
struct Task {
    std::vector<const TrialSetup*> setups;
    std::optional<int> seed;
};

std::vector<Task> tasksOf(std::span<const TrialSetup> setups, bool isExact)
{
    std::vector<Task> tasks;
    std::map<KernelShape, std::vector<const TrialSetup*>> byShape;
    for (const TrialSetup& setup : setups) {
        if (!isExact && kernelCovers(setup)) {
            byShape[kernelShapeOf(setup)].push_back(&setup);
            continue;
        }
        for (int seed = 0; seed < seedCountOf(setup); ++seed) {
            tasks.push_back({{&setup}, seed});
        }
    }

    const std::size_t lanes = kernelLanes();
    for (auto& [shape, alike] : byShape) {
        // Lanes run for as long as the one with the most ticks.
        std::ranges::stable_sort(
            alike, {}, [](const TrialSetup* setup) { return setup->slime.world().tickRate; });
        for (std::size_t index = 0; index < alike.size(); ++index) {
            if (index % lanes == 0) {
                tasks.emplace_back();
            }
            tasks.back().setups.push_back(alike[index]);
        }
    }
    return tasks;
}

class Batch {
public:
    Batch(std::span<const TrialSetup> setups, const RunOptions& options, const ResultSink& sink)
        : m_setups(setups)
        , m_stop(options.stop)
        , m_sink(sink)
        , m_tasks(tasksOf(setups, options.isExact))
    {
    }

    [[nodiscard]] std::size_t taskCount() const { return m_tasks.size(); }

    /// Each thread calls it.
    void work()
    {
        for (std::size_t next = m_next++; next < m_tasks.size() && !m_stop.stop_requested();
             next = m_next++) {
            const Task& task = m_tasks[next];
            if (task.seed) {
                runOneSeed(*task.setups.front(), *task.seed);
            } else {
                runLanes(task.setups);
            }
        }
    }

private:
    [[nodiscard]] std::size_t indexOf(const TrialSetup* setup) const
    {
        return static_cast<std::size_t>(setup - m_setups.data());
    }

    void runLanes(std::span<const TrialSetup* const> setups)
    {
        std::vector<TrialResult> results = runOnKernel(setups, m_stop);
        const std::scoped_lock lock(m_mutex);
        for (std::size_t lane = 0; lane < results.size(); ++lane) {
            m_sink(indexOf(setups[lane]), std::move(results[lane]));
        }
    }

    void runOneSeed(const TrialSetup& setup, int seed)
    {
        std::optional<TrialResult> result = runSeed(setup, seed, m_stop);
        if (!result) {
            return;
        }
        const std::scoped_lock lock(m_mutex);
        std::map<int, TrialResult>& done = m_seedsDone[&setup];
        done[seed] = std::move(*result);
        if (std::ssize(done) == seedCountOf(setup)) {
            std::vector<TrialResult> runs;
            runs.reserve(done.size());
            for (auto& [number, run] : done) {
                runs.push_back(std::move(run));
            }
            m_seedsDone.erase(&setup);
            m_sink(indexOf(&setup), overSeeds(runs));
        }
    }

    std::span<const TrialSetup> m_setups;
    std::stop_token m_stop;
    const ResultSink& m_sink;
    std::vector<Task> m_tasks;
    std::atomic<std::size_t> m_next = 0;
    std::mutex m_mutex;
    std::map<const TrialSetup*, std::map<int, TrialResult>> m_seedsDone;
};

} // namespace

std::size_t RunOptions::threads() const
{
    return jobs > 0 ? jobs : std::max(1U, std::thread::hardware_concurrency());
}

void runTrials(std::span<const TrialSetup> setups, const RunOptions& options,
               const ResultSink& sink)
{
    Batch batch(setups, options, sink);
    std::vector<std::jthread> others;
    while (others.size() + 1 < std::min(options.threads(), batch.taskCount())) {
        others.emplace_back([&batch] { batch.work(); });
    }
    batch.work();
}

std::vector<TrialResult> runTrials(std::span<const TrialSetup> setups, const RunOptions& options)
{
    std::vector<TrialResult> results(setups.size());
    runTrials(setups, options,
              [&](std::size_t index, TrialResult result) { results[index] = std::move(result); });
    if (options.stop.stop_requested()) {
        results.clear();
    }
    return results;
}

} // namespace slimewright
