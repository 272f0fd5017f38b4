#pragma once

#include "model/geometry/random.h"
#include "physics/lab/kernel/drop_kernel.h"
#include "physics/lab/trial.h"
#include "physics/lab/tune/tuner.h"

#include <fmt/format.h>
#include <hwy/targets.h>

namespace slimewright {

/// A slime with the default values and those "KEY=VALUE", in a scenario.
inline TrialSetup setupOf(Body body, const std::string& scenario,
                          const std::vector<std::string>& assignments = {},
                          Engine engine = Engine::Bullet)
{
    return adjusted({.slime = Slime::of(body), .scenario = scenario, .engine = engine}, assignments)
        .value();
}

inline TrialSetup ringIn(const std::string& scenario,
                         const std::vector<std::string>& assignments = {},
                         Engine engine = Engine::Bullet)
{
    return setupOf(Body::Ring, scenario, assignments, engine);
}

/// Calls `work` once for each instruction set that the kernel has, and this processor too.
template <class Work>
void atEachSimdWidth(const Work& work)
{
    const auto allowOnly = [](std::int64_t targets) {
        hwy::SetSupportedTargetsForTest(targets);
        hwy::GetChosenTarget().DeInit();
    };
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        allowOnly(target);
        work();
    }
    allowOnly(0);
}

/// A task that can be met: its goals are what a ring with hidden, random parameters gives. They
/// take turns in engine, in what is varied, and in what is asked.
inline TuningTask taskWithHiddenAnswer(int number)
{
    const TrialSetup base = ringIn("drop", {}, number % 2 == 0 ? Engine::Bullet : Engine::Box2d);
    TuningTask task{.base = base};
    std::vector<std::string> ranges = {"ring.frequency=0.8:8", "ring.dampingRatio=0.02:1"};
    if (number % 4 >= 2) {
        ranges.emplace_back("ring.areaFrequency=0:8");
    }
    Random random(static_cast<std::uint64_t>(number));
    TrialSetup hidden = base;
    for (const std::string& range : ranges) {
        const Axis& axis = task.varied.emplace_back(Axis::parseEnds(base, range).value());
        axis.parameter.set(hidden, random.between(axis.from, axis.to));
    }

    const auto want = [&](const std::string& metric, double speed) {
        hidden.settings.drop.speed = speed;
        if (const double value = runTrial(hidden).metric(metric); !std::isnan(value)) {
            task.goals.push_back(
                Goal::parse(base, fmt::format("{}={}@drop.speed={}", metric, value, speed))
                    .value());
        }
    };
    const double speed = std::round(random.between(3.0, 10.0));
    want("maxSquash", speed);
    want("settleTime", speed);
    if (number % 3 == 0) {
        want("maxSquash", 0.5 * speed);
    }
    return task;
}

} // namespace slimewright
