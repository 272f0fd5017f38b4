// How crates, doors, platforms and switches look.

#include "widgets/controls/theme/theme.h"
#include "widgets/render/stage/device_painter.h"

namespace slimewright {

namespace {

/// Slanting bars of yellow on black.
void drawStripes(const Sketch& sketch, double half, double bottom, double top)
{
    const double slant = 0.6 * (top - bottom);
    const int count = std::clamp(qRound(half / 12.0), 1, 80);
    const double pitch = (2.0 * half - slant) / (count - 0.5);
    sketch.box({-half, bottom}, {half, top}, paint::darkSteel);
    for (int bar = 0; bar < count; ++bar) {
        const double x = bar * pitch - half;
        sketch.shape({{x, bottom},
                      {x + 0.5 * pitch, bottom},
                      {x + 0.5 * pitch + slant, top},
                      {x + slant, top}},
                     paint::caution);
    }
}

/// The plate of a button, and its housing in the floor.
void drawPlate(const DeviceSketch& device, const QColor& colour, double depth)
{
    const double half = device.half;
    const double top = device.height + 5.0 * (1.0 - device.state.level);
    device.sketch.shape({{6 - half, 0}, {0.72 * -half, top}, {0.72 * half, top}, {half - 6, 0}},
                        mixed(colour, paint::live, device.state.level));
    device.sketch.box({-half, -depth}, {half, 2}, paint::lightSteel, 5);
    device.sketch.box({3 - half, 3 - depth}, {half - 3, -1}, paint::darkSteel, 3);
}

} // namespace

void draw(const DeviceSketch& device, const Crate& crate)
{
    const Sketch& sketch = device.sketch;
    const double half = device.half;
    const double top = device.height;
    const double beam = std::min({12.0, 0.3 * half, 0.15 * top});
    sketch.box({-half, 0}, {half, top}, paint::wood.darker(175), 4);
    sketch.box({2 - half, 2}, {half - 2, top - 2}, paint::wood, 3);
    sketch.box({beam - half, beam}, {half - beam, top - beam}, paint::wood.darker(135));
    for (int plank = 1; plank < 4; ++plank) {
        sketch.line({beam - half, 0.25 * top * plank}, {half - beam, 0.25 * top * plank},
                    paint::wood.darker(170), 1.5);
    }
    sketch.line({beam - half, beam}, {half - beam, top - beam}, paint::wood, beam);
    const QPointF middle(0.0, 0.5 * top);
    const QPointF label(std::min(30.0, 0.7 * half), std::min(14.0, 0.3 * top));
    sketch.box(middle - label, middle + label, QColor(0xf6e2b8), 3);
    sketch.text(middle - label, middle + label, QString("%1 kg").arg(crate.mass), QColor(0x52351a),
                19);
}

void draw(const DeviceSketch& device, const Door& /*door*/)
{
    const Sketch& sketch = device.sketch;
    const double half = device.half;
    const double top = device.height;
    sketch.box({-half, 0}, {half, top}, paint::darkSteel);
    sketch.box({3 - half, 0}, {half - 3, top},
               gradientOf({-half, 0}, paint::lightSteel, {half, 0}, paint::steel.lighter(125)));
    for (int rib = 1; rib < std::min(qRound(top / 45.0), 100); ++rib) {
        sketch.line({8 - half, 45.0 * rib}, {half - 8, 45.0 * rib}, paint::steel, 3);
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
        sketch.box({-half, 0}, {half, top},
                   gradientOf({0, 0}, paint::wood.darker(150), {0, top}, paint::wood.lighter(110)),
                   8);
    } else {
        sketch.box({-half, 0}, {half, top}, paint::lightSteel, 6);
        drawStripes(sketch, half - 6, 0.15 * top, 0.7 * top);
    }
    device.lamp({0, 0.42 * top}, std::min(8.0, 0.3 * top), device.state.isOn);
}

void draw(const DeviceSketch& device, const Button& /*button*/)
{
    drawPlate(device, paint::danger, 26);
    device.lamp({0, -12}, 6, device.state.isOn);
}

void draw(const DeviceSketch& device, const WeightedButton& button)
{
    const double half = device.half - 8;
    const double fraction = std::clamp(device.state.weight / button.threshold, 0.0, 1.0);
    drawPlate(device, paint::caution, 48);
    device.sketch.box({-half, -12}, {half, -6}, paint::steel, 2);
    device.sketch.box({-half, -12}, {half * (2.0 * fraction - 1.0), -6},
                      device.state.isOn ? paint::live : paint::caution, 2);
    device.sketch.text(
        {-half, -44}, {half, -14},
        QString("%1 / %2 kg").arg(device.state.weight, 0, 'f', 1).arg(button.threshold), Qt::white,
        22);
}

void draw(const DeviceSketch& device, const Lever& /*lever*/)
{
    const Sketch& sketch = device.sketch;
    const glm::dvec2 arm =
        turned({0.0, device.height - 22}, 0.62 * (1.0 - 2.0 * device.state.level));
    const QPointF knob(arm.x, 12 + arm.y);
    sketch.line({0, 12}, knob, paint::lightSteel, 7);
    sketch.disc(knob, 12, mixed(paint::danger, paint::live, device.state.level));
    sketch.disc(knob + QPointF(-3, 4), 3.5, QColor(255, 255, 255, 170));
    sketch.disc({0, 0}, device.half + 4, paint::steel);
    device.lamp({0, 13}, 6, device.state.isOn);
}

void draw(const DeviceSketch& device, const Timer& timer)
{
    const Sketch& sketch = device.sketch;
    const double radius = device.half;
    const QPointF face(0.0, device.height - radius);
    const double left = device.state.isOn ? device.state.timer : timer.time;
    sketch.box({-7, -10}, {7, face.y()}, paint::steel);
    sketch.box({-22, -10}, {22, 10}, paint::steel, 5);
    sketch.disc(face, radius, paint::lightSteel);
    sketch.disc(face, radius - 4, paint::darkSteel);
    sketch.dial(face, radius - 5, device.state.level,
                device.state.level > 0.3 ? paint::live : paint::caution);
    sketch.disc(face, radius - 13, paint::darkSteel);
    sketch.text(face - QPointF(22, 18), face + QPointF(22, 18), QString::number(std::ceil(left)),
                Qt::white, 27);
}

} // namespace slimewright
