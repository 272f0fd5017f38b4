#include "model/exchange/engine/engine_slimes.h"

#include "model/exchange/engine/engine_parameters.h"
#include "model/project/slimes/ring_outline.h"
#include "model/shape/gene_code.h"
#include "model/shape/rest_outline.h"
#include "model/text/spelling.h"

#include <algorithm>

namespace slimewright {

DataTable slimeTableOf(const Project& project)
{
    std::vector<std::string> bodies(allBodies.size());
    std::ranges::transform(allBodies, bodies.begin(), [](Body body) { return keyOf(body); });
    const std::string bodyHelp = eitherOf(bodies);
    const DataLayout<Slime> layout =
        DataLayout<Slime>("SlimeRow")
            .add(
                "body", [](const Slime& slime) { return keyOf(slime.kind()); }, bodyHelp)
            .addList("parameters", parameterLayout(),
                     [](const Slime& slime) { return parametersOf(viewOf(slime)); });
    DataTable table{"slimes", layout.type()};
    for (const auto& [key, slime] : project.slimes) {
        table.rows.push_back(layout.rowOf(key, slime));
    }
    return table;
}

DataTable ringTableOf(const Project& project, const EngineSpace& space)
{
    using Ring = const RingSlime&;
    const DataLayout<RingSlime> layout =
        DataLayout<RingSlime>("RingRow")
            .addList(
                "segments", pointLayout(space.unitsToAMetre),
                [](Ring ring) { return restOutlineOf(ring.shape); },
                "At rest, anticlockwise. One more disc is at the centre, and every pair is sprung.")
            .add("segmentRadius",
                 [space](Ring ring) { return space.length(ring.shape.segmentRadius); })
            .add(
                "segmentMass", [](Ring ring) { return ring.shape.segmentMass; }, "kg")
            .add("friction", [](Ring ring) { return ring.shape.friction; })
            .add(
                "frequency", [](Ring ring) { return ring.springs.frequency; },
                "Hz, as Box2D means it.")
            .add("dampingRatio", [](Ring ring) { return ring.springs.dampingRatio; })
            .add("iterations", [](Ring ring) { return ring.springs.iterations; })
            .add(
                "tickRate", [](Ring ring) { return ring.world.tickRate; },
                "Hz. The tuning is true only at this.")
            .add("gravity", [space](Ring ring) { return space.length(ring.world.gravity); })
            .add("recentre", [](Ring ring) { return ring.cures.recentre; })
            .add(
                "areaFrequency", [](Ring ring) { return ring.cures.areaFrequency; },
                "Hz. 0 is off.")
            .add("isSealed", [](Ring ring) { return ring.cures.sealed; })
            .add("colour", [](Ring ring) { return ring.look.colour; });
    DataTable table{"rings", layout.type()};
    for (const std::string& key : slimeKeys(project, Body::Ring)) {
        table.rows.push_back(
            layout.rowOf(key, withRestOutline(project.slimes.at(key), project).ring()));
    }
    return table;
}

DataTable shapeTableOf(const Project& project)
{
    using Design = const ShapeDesign&;
    const DataLayout<ShapeDesign> layout =
        DataLayout<ShapeDesign>("ShapeRow")
            .addList(
                "outline", pointLayout(1.0),
                [](Design design) { return pointsOf(lookOf(design).radii); },
                "About the centre, with Y up. The usual slime is 1 high.")
            .add("colour", &ShapeDesign::colour)
            .add("genes", [](Design design) { return codeOf(genesOf(design)); })
            .add(
                "firstParent", [](Design design) { return RowKey{design.combo.first}; },
                "Only an authored combo has parents.")
            .add("secondParent", [](Design design) { return RowKey{design.combo.second}; });
    DataTable table{"shapes", layout.type()};
    for (const auto& [key, design] : project.shapes) {
        if (!design.isDraft()) {
            table.rows.push_back(layout.rowOf(key, design));
        }
    }
    return table;
}

} // namespace slimewright
