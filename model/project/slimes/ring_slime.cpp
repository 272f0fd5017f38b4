#include "model/project/slimes/ring_slime.h"

namespace slimewright {
namespace {

BoundFields<RingSprings> springFields()
{
    return {
        field("frequency", &RingSprings::frequency)
            .label("Frequency")
            .unit("Hz")
            .range(0.1, 30)
            .usually(0.5, 5)
            .help("How stiff each spring is. Higher is a firm ball, lower a sagging bag."),
        field("dampingRatio", &RingSprings::dampingRatio)
            .label("Damping ratio")
            .range(0, 10)
            .usually(0, 1)
            .help("Low wobbles on and on. At 1 a lone spring comes to rest without overshoot."),
        field("iterations", &RingSprings::iterations)
            .label("Iterations")
            .range(1, 50)
            .usually(1, 20)
            .help("Solver passes a tick. Stiff springs need more, and each costs as much again."),
    };
}

BoundFields<RingCures> cureFields()
{
    return {
        field("recentre", &RingCures::recentre)
            .label("Recentre")
            .help("Puts the centre at the mean of the segments on every tick. It is the customary "
                  "remedy for collapse, and does little against it."),
        field("areaFrequency", &RingCures::areaFrequency)
            .label("Area constraint")
            .unit("Hz")
            .range(0, 30)
            .usually(0, 10)
            .help("How quickly the ring gets its area back, which cures collapse. 0 is off, and 5 "
                  "suits most."),
        field("sealed", &RingCures::sealed)
            .label("Sealed skin")
            .help("The ring collides along its edges, so nothing slips in between two segments."),
    };
}

BoundFields<RingShape> shapeFields()
{
    return {
        field("segments", &RingShape::segments)
            .label("Segments")
            .range(3, 128)
            .usually(6, 48)
            .help("More make a rounder and stiffer ring. Twice as many cost four times as much."),
        field("radius", &RingShape::radius)
            .label("Radius")
            .unit("m")
            .range(0.05, 10)
            .usually(0.2, 2)
            .help("From the centre to each segment. A larger ring is harder to flatten."),
        field("shape", &RingShape::design)
            .label("Rest shape")
            .refersTo("shape")
            .optional()
            .help("A designed shape that it springs back to, as large as its radius. With none it "
                  "is round."),
        field("segmentRadius", &RingShape::segmentRadius)
            .label("Segment radius")
            .unit("m")
            .range(0.005, 2)
            .usually(0.01, 0.2)
            .help("Larger leaves narrower gaps between the segments, and a thicker skin."),
        field("segmentMass", &RingShape::segmentMass)
            .label("Segment mass")
            .unit("kg")
            .range(0.001, 100)
            .usually(0.05, 2)
            .help("Heavier presses harder and is shoved less. Its own motion stays the same."),
        field("friction", &RingShape::friction)
            .label("Friction")
            .range(0, 2)
            .usually(0, 1)
            .help("Higher grips the ground and rolls. Lower spreads out and slides."),
    };
}

BoundFields<RingShrinking> shrinkingFields()
{
    return {
        field("size", &RingShrinking::size)
            .label("Shrunken size")
            .range(0.2, 1)
            .help("The share of its radius that it shrinks to. Its weight stays the same."),
        field("time", &RingShrinking::time)
            .label("Shrinking time")
            .unit("s")
            .range(0.1, 10)
            .usually(0.1, 1.5)
            .help("How long it takes to shrink, and to grow back where there is room."),
    };
}

Description<RingSlime> describeRingSlime()
{
    Description<RingSlime> description;
    description.addPart("Springs", "ring.", &RingSlime::springs, springFields());
    description.addPart("Cures", "ring.", &RingSlime::cures, cureFields());
    description.addPart("Ring", "ring.", &RingSlime::shape, shapeFields());
    description.addPart("World", "world.", &RingSlime::world, worldFields());
    description.addPart("Look", "look.", &RingSlime::look, sideLookFields());
    description.addPart("In a stage", "moves.", &RingSlime::moves, sideMoveFields());
    description.addPart("In a stage", "shrink.", &RingSlime::shrinking, shrinkingFields());
    description.addPart("Climbing in your game", "climb.", &RingSlime::climb, climbFields());
    description.addPart("Attaching in your game", "attach.", &RingSlime::lean, leanFields());
    return description;
}

} // namespace

const Description<RingSlime>& describe(const RingSlime& /*slime*/)
{
    static const Description<RingSlime> description = describeRingSlime();
    return description;
}

} // namespace slimewright
