#pragma once

#include "model/field/colour.h"

namespace slimewright {

/// A colour in OKLCh, in which equal steps look equal.
struct Paint {
    double lightness = 0.0; ///< From 0 to 1.
    double chroma = 0.0;    ///< 0 is grey, and a screen's strongest is about 0.3.
    double hue = 0.0;       ///< In radians.
};

Paint paintOf(Colour colour);

/// One that a screen cannot show loses chroma until it can.
Colour colourOf(Paint paint);

/// How much lighter than others a hue must be to look clean. A yellow that is only as light as a
/// red looks like mud.
double liftOf(double hue);

/// A bright, friendly colour of that hue.
Colour cleanColourAt(double hue);

/// Mixes round the colour wheel and not across it, so the result is as strong as what went in: red
/// and blue give purple, and blue and yellow green. Mixes of 0 and 1 give the two themselves.
Colour mixedPaint(Colour first, Colour second, double mix);

} // namespace slimewright
