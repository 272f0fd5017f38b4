#include "physics/lab/diagnosis.h"

#include <fmt/format.h>

namespace slimewright {
namespace {

std::string cureFor(const RingSlime& ring, Verdict verdict)
{
    switch (verdict) {
    case Verdict::Collapsed:
        return ring.cures.areaFrequency > 0.0
                   ? "raise the frequency, or that of the area constraint"
                   : "switch on the area constraint or raise the frequency";
    case Verdict::Leaked:
        return ring.cures.sealed ? "raise the tick rate" : "seal the skin";
    case Verdict::Exploded:
        return "raise the iterations or the tick rate, or lower the frequency";
    case Verdict::Unsettled:
        // More damping than this makes a ring creep, and not wobble.
        return ring.springs.dampingRatio < 0.7 ? "raise the damping ratio"
                                               : "raise the frequency or the iterations";
    default:
        return {};
    }
}

std::string cureFor(const SwarmSlime& swarm, Verdict verdict)
{
    switch (verdict) {
    case Verdict::Scattered:
        return swarm.forces.leash > 0.0
                   ? "raise the frequency or the reel speed, or shorten the leash"
                   : "switch on the leash";
    case Verdict::Exploded:
        return "lower the swirl, or raise the damping ratio and the strongest pull";
    case Verdict::Unsettled:
        return swarm.forces.dampingRatio < 1.0 ? "raise the damping ratio or lower the swirl"
                                               : "raise the frequency";
    default:
        return {};
    }
}

} // namespace

std::string outcomeOf(const TrialResult& result)
{
    std::string words(nameOf(result.verdict));
    if (result.verdict == Verdict::Unsettled) {
        words += fmt::format(" after {} s", settlingTime);
    } else if (result.verdict != Verdict::Stable && result.verdict != Verdict::Scattered) {
        words += fmt::format(" at {:.2f} s", result.faultTime);
    }
    if (result.seeds > 1) {
        words += fmt::format(" with {} of {} seeds", result.seedsWithVerdict, result.seeds);
    }
    return words;
}

std::string diagnosisOf(const TrialSetup& setup, const TrialResult& result)
{
    const std::string cure = std::visit(
        [&](const auto& body) { return cureFor(body, result.verdict); }, setup.slime.body);
    const double settleTime = result.metric("settleTime");
    if (!cure.empty()) {
        return outcomeOf(result) + ": " + cure;
    }
    return outcomeOf(result) + (settleTime > 0.0
                                    ? fmt::format(": it settles in {:.2f} s", settleTime)
                                    : ": it keeps its shape");
}

} // namespace slimewright
