// How crates, doors, platforms and switches look.

#include "physics/modes/stage/art/device_art.h"

#include <fmt/format.h>

namespace slimewright {

namespace {

/// Slanting bars of yellow on black.
void drawStripes(const Sketch& sketch, double half, double bottom, double top)
{
    const double slant = 0.6 * (top - bottom);
    const int count = std::clamp(roundedToInt(half / 12.0), 1, 80);
    const double pitch = (2.0 * half - slant) / (count - 0.5);
    sketch.box({-half, bottom}, {half, top}, palette::darkSteel);
    for (int bar = 0; bar < count; ++bar) {
        const double x = bar * pitch - half;
        sketch.shape({{x, bottom},
                      {x + 0.5 * pitch, bottom},
                      {x + 0.5 * pitch + slant, top},
                      {x + slant, top}},
                     palette::caution);
    }
}

/// The plate of a button, and its housing in the floor.
void drawPlate(const DeviceSketch& device, const Tint& colour, double depth)
{
    const double half = device.half;
    const double top = device.height + 5.0 * (1.0 - device.state.level);
    device.sketch.shape({{6 - half, 0}, {0.72 * -half, top}, {0.72 * half, top}, {half - 6, 0}},
                        mixed(colour, palette::live, device.state.level));
    device.sketch.box({-half, -depth}, {half, 2}, palette::lightSteel, 5);
    device.sketch.box({3 - half, 3 - depth}, {half - 3, -1}, palette::darkSteel, 3);
}

} // namespace

void draw(const DeviceSketch& device, const Crate& crate)
{
    const Sketch& sketch = device.sketch;
    const double half = device.half;
    const double top = device.height;
    const double beam = std::min({12.0, 0.3 * half, 0.15 * top});
    sketch.box({-half, 0}, {half, top}, palette::wood.darker(175), 4);
    sketch.box({2 - half, 2}, {half - 2, top - 2}, palette::wood, 3);
    sketch.box({beam - half, beam}, {half - beam, top - beam}, palette::wood.darker(135));
    for (int plank = 1; plank < 4; ++plank) {
        sketch.line({{beam - half, 0.25 * top * plank}, {half - beam, 0.25 * top * plank}},
                    {palette::wood.darker(170), 1.5});
    }
    sketch.line({{beam - half, beam}, {half - beam, top - beam}}, {palette::wood, beam});
    const glm::dvec2 middle(0.0, 0.5 * top);
    const glm::dvec2 label(std::min(30.0, 0.7 * half), std::min(14.0, 0.3 * top));
    sketch.box(middle - label, middle + label, Tint(0xf6e2b8), 3);
    sketch.text(middle - label, middle + label, fmt::format("{:g} kg", crate.mass), Tint(0x52351a),
                19);
}

void draw(const DeviceSketch& device, const Door& /*door*/)
{
    const Sketch& sketch = device.sketch;
    const double half = device.half;
    const double top = device.height;
    sketch.box({-half, 0}, {half, top}, palette::darkSteel);
    sketch.box({3 - half, 0}, {half - 3, top},
               gradientOf({-half, 0}, palette::lightSteel, {half, 0}, palette::steel.lighter(125)));
    for (int rib = 1; rib < std::min(roundedToInt(top / 45.0), 100); ++rib) {
        sketch.line({{8 - half, 45.0 * rib}, {half - 8, 45.0 * rib}}, {palette::steel, 3});
    }
    drawStripes(sketch, half, 0, std::min(26.0, 0.3 * top));
    device.lamp({0, 0.5 * top}, std::min(10.0, 0.5 * half), device.state.isOn);
}

void draw(const DeviceSketch& device, const Platform& /*platform*/)
{
    const Sketch& sketch = device.sketch;
    const double half = device.half;
    const double top = device.height;
    if (!device.isIndoors) {
        sketch.box(
            {-half, 0}, {half, top},
            gradientOf({0, 0}, palette::wood.darker(150), {0, top}, palette::wood.lighter(110)), 8);
    } else {
        sketch.box({-half, 0}, {half, top}, palette::lightSteel, 6);
        drawStripes(sketch, half - 6, 0.15 * top, 0.7 * top);
    }
    device.lamp({0, 0.42 * top}, std::min(8.0, 0.3 * top), device.state.isOn);
}

void draw(const DeviceSketch& device, const Button& /*button*/)
{
    drawPlate(device, palette::danger, 26);
    device.lamp({0, -12}, 6, device.state.isOn);
}

void draw(const DeviceSketch& device, const WeightedButton& button)
{
    const double half = device.half - 8;
    const double fraction = std::clamp(device.state.weight / button.threshold, 0.0, 1.0);
    drawPlate(device, palette::caution, 48);
    device.sketch.box({-half, -12}, {half, -6}, palette::steel, 2);
    device.sketch.box({-half, -12}, {half * (2.0 * fraction - 1.0), -6},
                      device.state.isOn ? palette::live : palette::caution, 2);
    device.sketch.text({-half, -44}, {half, -14},
                       fmt::format("{:.1f} / {:g} kg", device.state.weight, button.threshold),
                       whiteTint, 22);
}

void draw(const DeviceSketch& device, const Lever& /*lever*/)
{
    const Sketch& sketch = device.sketch;
    const glm::dvec2 arm =
        turned({0.0, device.height - 22}, 0.62 * (1.0 - 2.0 * device.state.level));
    const glm::dvec2 knob(arm.x, 12 + arm.y);
    sketch.line({{0, 12}, knob}, {palette::lightSteel, 7});
    sketch.disc(knob, 12, mixed(palette::danger, palette::live, device.state.level));
    sketch.disc(knob + glm::dvec2(-3, 4), 3.5, Tint(255, 255, 255, 170));
    sketch.disc({0, 0}, device.half + 4, palette::steel);
    device.lamp({0, 13}, 6, device.state.isOn);
}

void draw(const DeviceSketch& device, const Timer& timer)
{
    const Sketch& sketch = device.sketch;
    const double radius = device.half;
    const glm::dvec2 face(0.0, device.height - radius);
    const double left = device.state.isOn ? device.state.timer : timer.time;
    sketch.box({-7, -10}, {7, face.y}, palette::steel);
    sketch.box({-22, -10}, {22, 10}, palette::steel, 5);
    sketch.disc(face, radius, palette::lightSteel);
    sketch.disc(face, radius - 4, palette::darkSteel);
    sketch.dial(face, radius - 5, device.state.level,
                device.state.level > 0.3 ? palette::live : palette::caution);
    sketch.disc(face, radius - 13, palette::darkSteel);
    sketch.text(face - glm::dvec2(22, 18), face + glm::dvec2(22, 18),
                fmt::format("{:g}", std::ceil(left)), whiteTint, 27);
}

} // namespace slimewright
