#include "model/project/shape_design.h"

namespace slimewright {
namespace {

BoundFields<Profile> profileFields()
{
    return {
        field("width", &Profile::width)
            .label("Width")
            .range(0.2, 5)
            .usually(0.5, 2.5)
            .help("Across the widest part. The usual slime is 1 high."),
        field("height", &Profile::height)
            .label("Height")
            .range(0.2, 5)
            .usually(0.3, 2)
            .help("From the base to the top, without tip, bumps or feet."),
        field("flatBase", &Profile::flatBase)
            .label("Flat base")
            .range(0, 1)
            .help("How much of its width rests on the ground. 0 is round, like a ball."),
        field("belly", &Profile::belly)
            .label("Belly")
            .range(0.05, 0.9)
            .help("How high up it is widest. Low is heavy and settled, and high is puffed up."),
        field("dome", &Profile::dome)
            .label("Dome")
            .range(0, 1)
            .help("The top is a cone at 0, round at 0.5, and square at 1."),
        field("tip", &Profile::tip)
            .label("Tip")
            .range(-0.3, 0.8)
            .help("Draws the top up into a point. Below 0 it dents it."),
        field("lean", &Profile::lean)
            .label("Lean")
            .range(-0.8, 0.8)
            .help("Bends the top to the left or the right."),
        field("bumpCount", &Profile::bumpCount)
            .label("Bumps")
            .range(0, 7)
            .help("How many there are along the top. Two tall ones are ears."),
        field("bumpHeight", &Profile::bumpHeight)
            .label("Bump height")
            .range(0, 0.6)
            .help("How far each bump stands out."),
        field("footCount", &Profile::footCount)
            .label("Feet")
            .range(0, 4)
            .help("How many it stands on."),
        field("footHeight", &Profile::footHeight)
            .label("Foot height")
            .range(0, 0.4)
            .help("How far the feet lift it."),
    };
}

BoundFields<ShapeFace> faceFields()
{
    return {
        field("eyeSize", &ShapeFace::eyeSize)
            .label("Eye size")
            .range(0.02, 0.4)
            .help("The lengths of a face are shares of the slime's mean radius."),
        field("eyeSpacing", &ShapeFace::eyeSpacing)
            .label("Eye spacing")
            .range(0, 2)
            .usually(0, 1.5)
            .help("From one eye to the other. At 0 it has one."),
        field("lids", &ShapeFace::lids)
            .label("Eyelids")
            .range(0, 1)
            .help("Sleepy on the way, and shut with content at 1."),
        field("smile", &ShapeFace::smile).label("Smile").range(-1, 1).help("Below 0 it frowns."),
        field("gape", &ShapeFace::gape)
            .label("Open mouth")
            .range(0, 1)
            .help("How wide open the mouth is."),
        field("mouthWidth", &ShapeFace::mouthWidth)
            .label("Mouth width")
            .range(0, 1)
            .help("0 leaves the mouth off."),
        field("blush", &ShapeFace::blush)
            .label("Blush")
            .range(0, 1)
            .help("How rosy the cheeks are."),
        field("eyesX", &ShapeFace::eyesX)
            .label("Eyes across")
            .range(-1, 1)
            .help("Moves the face to the right. One that would not fit is shrunk until it does."),
        field("eyesY", &ShapeFace::eyesY).label("Eyes up").range(-1, 1).help("Moves the face up."),
        field("mouthX", &ShapeFace::mouthX)
            .label("Mouth across")
            .range(-1, 1)
            .usually(-0.5, 0.5)
            .help("From the point between the eyes."),
        field("mouthY", &ShapeFace::mouthY)
            .label("Mouth up")
            .range(-1, 1)
            .usually(-0.8, 0.2)
            .help("From the point between the eyes."),
    };
}

BoundFields<ComboOrigin> comboFields()
{
    return {
        field("first", &ComboOrigin::first)
            .label("First parent")
            .refersTo("shape")
            .optional()
            .editedElsewhere()
            .help("One of the pair that it is the combo of. A base shape has none."),
        field("second", &ComboOrigin::second)
            .label("Second parent")
            .refersTo("shape")
            .optional()
            .editedElsewhere()
            .help("The other."),
        field("kept", &ComboOrigin::isKept)
            .label("Kept")
            .editedElsewhere()
            .help("Whether it is the pair's result. Until then it is a draft."),
        field("firstMark", &ComboOrigin::firstMark)
            .label("First mark")
            .editedElsewhere()
            .help(
                "A digest of that parent when the combo was kept, which tells if it has changed."),
        field("secondMark", &ComboOrigin::secondMark)
            .label("Second mark")
            .editedElsewhere()
            .help("The same for the other."),
    };
}

Description<ShapeDesign> describeShapeDesign()
{
    Description<ShapeDesign> description;
    description.add("Body", {field("colour", &ShapeDesign::colour)
                                 .label("Colour")
                                 .help("Its shading and its outline are made from this.")});
    description.addPart("Body", "profile.", &ShapeDesign::profile, profileFields());
    description.add(
        "Harmonics",
        {field("harmonics", &ShapeDesign::harmonics)
             .label("Harmonics")
             .range(0, 0.5)
             .usually(0, 0.15)
             .help("Ripples round the outline, each with a frequency from 1 to 16, an amplitude "
                   "and a phase in degrees. They leave a flat base alone.")});
    description.addPart("Face", "face.", &ShapeDesign::face, faceFields());
    description.add(
        "Points",
        {field("offsets", &ShapeDesign::offsets)
             .label("Offsets")
             .range(-10, 10)
             .editedElsewhere()
             .help("What is added to each of the 32 radii, anticlockwise from the right.")});
    description.add("Origin", {field("genes", &ShapeDesign::genes)
                                   .label("Genes")
                                   .editedElsewhere()
                                   .help("The code that it was bred from. It is passed on while "
                                         "the shape still matches it.")});
    description.addPart("Origin", "combo.", &ShapeDesign::combo, comboFields());
    return description;
}

} // namespace

const Description<ShapeDesign>& describe(const ShapeDesign& /*design*/)
{
    static const Description<ShapeDesign> description = describeShapeDesign();
    return description;
}

} // namespace slimewright
