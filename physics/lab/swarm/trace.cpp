#include "physics/lab/swarm/trace.h"

#include <fmt/format.h>

namespace slimewright {

TraceSample sampleOf(const Frame& frame, const SwarmSpheres& settings)
{
    return {frame.seconds, frame.capsule.state, frame.capsule.foot,
            measureSwarm(frame.spheres, settings)};
}

std::string csvOf(std::span<const TraceSample> samples)
{
    std::string csv = "time,state,x,y,z";
    for (const Measure& measure : allMeasures()) {
        csv += fmt::format(",{}", measure.key);
    }
    csv += '\n';

    for (const TraceSample& sample : samples) {
        csv += fmt::format("{:.4f},{},{:.4f},{:.4f},{:.4f}", sample.seconds, keyOf(sample.state),
                           sample.foot.x, sample.foot.y, sample.foot.z);
        for (const Measure& measure : allMeasures()) {
            csv += fmt::format(",{:.6g}", sample.measures.*measure.member);
        }
        csv += '\n';
    }
    return csv;
}

} // namespace slimewright
