#include "model/project/slimes/contour_slime.h"

namespace slimewright {
namespace {

BoundFields<ContourShape> contourShapeFields()
{
    return {
        field("width", &ContourShape::width)
            .label("Width")
            .unit("m")
            .range(0.3, 6)
            .usually(0.6, 2.5)
            .help("The length of its underside at rest."),
        field("height", &ContourShape::height)
            .label("Height")
            .unit("m")
            .range(0.2, 4)
            .usually(0.3, 1.5)
            .help("At rest. It grows taller on bent ground, to keep its area."),
        field("mass", &ContourShape::mass)
            .label("Mass")
            .unit("kg")
            .range(0.1, 1000)
            .usually(1, 20)
            .help("Heavier pushes harder, and presses harder on a weighted button."),
        field("roundness", &ContourShape::roundness)
            .label("Roundness")
            .range(0, 1)
            .help("How round its upper corners are. 0 is a plain rectangle."),
        field("curvedTop", &ContourShape::hasCurvedTop)
            .label("Curved top")
            .help("Where the ground under its two sides differs, its top curves between the two. "
                  "Otherwise it stays upright."),
    };
}

BoundFields<ContourRays> rayFields()
{
    return {
        field("rays", &ContourRays::count)
            .label("Rays")
            .range(3, 64)
            .usually(4, 32)
            .help("How many go down across its width. With fewer, it misses narrower footholds."),
        field("reach", &ContourRays::reach)
            .label("Ray reach")
            .unit("m")
            .range(0.02, 1)
            .usually(0.05, 0.5)
            .help(
                "How far a ray looks for ground, which is also the highest step that it walks up."),
        field("steepest", &ContourRays::steepest)
            .label("Steepest slope")
            .unit("°")
            .range(5, 75)
            .help("Anything steeper is a wall or a cliff."),
        field("settleTime", &ContourRays::settleTime)
            .label("Settling")
            .unit("s")
            .range(0.01, 1)
            .usually(0.01, 0.3)
            .help("How long the underside takes to find new ground, after a landing or a dig."),
    };
}

BoundFields<ContourWobble> wobbleFields()
{
    return {
        field("frequency", &ContourWobble::frequency)
            .label("Frequency")
            .unit("Hz")
            .range(0.2, 30)
            .usually(0.5, 8)
            .help("How quickly its top follows its underside. Lower is a lazier jelly."),
        field("dampingRatio", &ContourWobble::dampingRatio)
            .label("Damping ratio")
            .range(0, 10)
            .usually(0, 1)
            .help("Low wobbles on and on. At 1 it comes to rest without overshoot."),
        field("alike", &ContourWobble::alike)
            .label("Leans within")
            .unit("°")
            .range(1, 180)
            .usually(10, 90)
            .help("It leans with the ground while the normals under its two sides differ by less "
                  "than this."),
    };
}

BoundFields<ContourEyes> eyeFields()
{
    return {
        field("eyeSpacing", &ContourEyes::spacing)
            .label("Eye spacing")
            .range(0.1, 0.8)
            .help("Along the underside, as a share of its width."),
        field("eyeHeight", &ContourEyes::height)
            .label("Eye height")
            .range(0.1, 0.9)
            .help("Above the underside, as a share of its height."),
    };
}

BoundFields<ContourDigging> diggingFields()
{
    return {
        field("speed", &ContourDigging::speed)
            .label("Digging speed")
            .unit("m/s")
            .range(0, 10)
            .usually(0, 4)
            .help("How fast it tunnels through soft ground. With 0 it cannot."),
        field("headroom", &ContourDigging::headroom)
            .label("Headroom")
            .unit("m")
            .range(0.05, 3)
            .usually(0.2, 1)
            .help("How much higher than itself it makes a tunnel."),
        field("raising", &ContourDigging::raising)
            .label("Raising speed")
            .unit("m/s")
            .range(0, 3)
            .help("How fast it heaps soft ground up under itself. With 0 it cannot."),
    };
}

Description<ContourSlime> describeContourSlime()
{
    Description<ContourSlime> description;
    description.addPart("Body", "contour.", &ContourSlime::shape, contourShapeFields());
    description.addPart("Underside", "contour.", &ContourSlime::rays, rayFields());
    description.addPart("Wobble", "contour.", &ContourSlime::wobble, wobbleFields());
    description.addPart("In a stage", "moves.", &ContourSlime::moves, sideMoveFields());
    description.addPart("In a stage", "dig.", &ContourSlime::digging, diggingFields());
    description.addPart("Climbing in your game", "climb.", &ContourSlime::climb, climbFields());
    description.addPart("Attaching in your game", "attach.", &ContourSlime::lean, leanFields());
    description.addPart("World", "world.", &ContourSlime::world, worldFields());
    description.addPart("Look", "look.", &ContourSlime::look, sideLookFields());
    description.addPart("Look", "contour.", &ContourSlime::eyes, eyeFields());
    return description;
}

} // namespace

const Description<ContourSlime>& describe(const ContourSlime& /*slime*/)
{
    static const Description<ContourSlime> description = describeContourSlime();
    return description;
}

} // namespace slimewright
