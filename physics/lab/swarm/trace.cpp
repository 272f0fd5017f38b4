#include "physics/lab/swarm/trace.h"

#include <fmt/format.h>

namespace slimewright {
namespace {

std::vector<TraceColumn> columnsOf(Body body)
{
    std::vector<TraceColumn> columns;
    if (body == Body::Swarm) {
        for (const Measure& measure : allMeasures()) {
            columns.push_back({measure.key, measure.label, measure.unit,
                               [member = measure.member](const TraceSample& sample) {
                                   return sample.measures.*member;
                               }});
        }
        return columns;
    }
    const auto scaled = [](double SideMeasures::* member, double scale) {
        return [member, scale](const TraceSample& sample) {
            return scale * std::abs(sample.side.*member);
        };
    };
    return {{"speed", "Speed", "m/s", scaled(&SideMeasures::speed, 1.0)},
            {"height", "Height", "m", scaled(&SideMeasures::height, 1.0)},
            {"area", "Area", "%", scaled(&SideMeasures::area, 100.0)},
            {"energy", "Energy", "J", scaled(&SideMeasures::energy, 1.0)},
            {"stretch", "Stretch", "%", scaled(&SideMeasures::stretch, 100.0)},
            body == Body::Ring
                ? TraceColumn{"force", "Ground force", "N", scaled(&SideMeasures::force, 1.0)}
                : TraceColumn{"gap", "Ground gap", "%", scaled(&SideMeasures::gap, 100.0)}};
}

} // namespace

std::span<const TraceColumn> traceColumnsOf(Body body)
{
    static const std::array columns = {columnsOf(Body::Swarm), columnsOf(Body::Ring),
                                       columnsOf(Body::Contour)};
    return columns.at(static_cast<std::size_t>(body));
}

TraceSample sampleOf(const StageFrame& frame)
{
    return {.seconds = frame.seconds,
            .state = frame.body.state,
            .foot = {frame.body.centre, 0.0},
            .side = frame.body.measures};
}

TraceSample sampleOf(const LevelFrame& frame, const SwarmSpheres& settings)
{
    return {frame.seconds, frame.capsule.state, frame.capsule.foot,
            measureSwarm(frame.spheres, settings)};
}

std::string csvOf(std::span<const TraceSample> samples, Body body)
{
    std::string csv = "time,state,x,y,z";
    for (const TraceColumn& column : traceColumnsOf(body)) {
        csv += fmt::format(",{}", column.key);
    }
    csv += '\n';

    for (const TraceSample& sample : samples) {
        csv += fmt::format("{:.4f},{},{:.4f},{:.4f},{:.4f}", sample.seconds, keyOf(sample.state),
                           sample.foot.x, sample.foot.y, sample.foot.z);
        for (const TraceColumn& column : traceColumnsOf(body)) {
            csv += fmt::format(",{:.6g}", column.read(sample));
        }
        csv += '\n';
    }
    return csv;
}

} // namespace slimewright
