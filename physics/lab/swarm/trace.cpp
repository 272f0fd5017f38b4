#include "physics/lab/swarm/trace.h"

#include "model/field/overloaded.h"
#include "model/project/slimes/per_body.h"
#include "physics/lab/body_lab.h"
#include "physics/session/session.h"

#include <fmt/format.h>

namespace slimewright {
namespace {

std::vector<TraceColumn> columnsOf(Body body)
{
    return labOf(body).traceColumns();
}

} // namespace

std::span<const TraceColumn> traceColumnsOf(Body body)
{
    static const PerBody<std::vector<TraceColumn>> columns(columnsOf);
    return columns[body];
}

TraceColumn::Reader sideReaderOf(double SideMeasures::* member, double scale)
{
    return [member, scale](const TraceSample& sample) {
        return scale * std::abs(sample.side.*member);
    };
}

std::vector<TraceColumn> sideColumnsWith(TraceColumn last)
{
    return {{"speed", "Speed", "m/s", sideReaderOf(&SideMeasures::speed, 1.0)},
            {"height", "Height", "m", sideReaderOf(&SideMeasures::height, 1.0)},
            {"area", "Area", "%", sideReaderOf(&SideMeasures::area, 100.0)},
            {"energy", "Energy", "J", sideReaderOf(&SideMeasures::energy, 1.0)},
            {"stretch", "Stretch", "%", sideReaderOf(&SideMeasures::stretch, 100.0)},
            std::move(last)};
}

TraceSample sampleOf(const StageFrame& frame)
{
    return {.seconds = frame.seconds,
            .state = frame.body.state,
            .foot = {frame.body.centre, 0.0},
            .side = frame.body.measures};
}

TraceSample sampleOf(const LevelSimulation& level)
{
    return {level.seconds(), level.shownState(), level.capsule().foot, level.measures()};
}

std::optional<TraceSample> latestSampleOf(const Session& session)
{
    using Sample = std::optional<TraceSample>;
    return std::visit(
        Overloaded{[](const LevelSimulation& level) { return Sample(sampleOf(level)); },
                   [](const StageSimulation& stage) { return Sample(sampleOf(stage.frame())); },
                   [](const DungeonSimulation&) { return Sample(); }},
        session.simulation());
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
