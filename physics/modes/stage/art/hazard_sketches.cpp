// How hazards look.

#include "physics/modes/stage/art/device_art.h"

namespace slimewright {

void draw(const DeviceSketch& device, const Spikes& /*spikes*/)
{
    const int count = std::clamp(roundedToInt(device.half / 14.0), 1, 400);
    const double width = 2.0 * device.half / count;
    const double top = device.height * (0.2 + 0.8 * device.state.level);
    const Tint metal = device.isIndoors ? Tint(0xe6edf7) : Tint(0xf3ead8);
    for (int spike = 0; spike < count; ++spike) {
        const double x = width * (spike + 0.5) - device.half;
        device.sketch.shape({{x - 0.5 * width, 0}, {x, top}, {x + 0.5 * width, 0}},
                            metal.darker(165));
        device.sketch.shape({{x - 0.5 * width, 0}, {x, top}, {x, 0}}, metal);
        device.sketch.shape(
            {{x - 0.15 * width, 0.7 * top}, {x, top}, {x + 0.15 * width, 0.7 * top}},
            palette::danger);
    }
    device.sketch.box({-device.half, -10}, {device.half, 4}, palette::darkSteel, 2);
}

void draw(const DeviceSketch& device, const Laser& /*laser*/)
{
    const Sketch& sketch = device.sketch;
    const double half = device.half;
    sketch.box({-9, 0}, {9, device.height + 3},
               device.state.isOn
                   ? mixed(palette::danger.darker(180), palette::danger, device.state.level)
                   : palette::darkSteel,
               4);
    sketch.shape({{-half, -6}, {-half, 7}, {10 - half, 19}, {half - 10, 19}, {half, 7}, {half, -6}},
                 palette::lightSteel);
    sketch.box({8 - half, 5}, {half - 8, 10}, palette::darkSteel, 2);
}

void draw(const DeviceSketch& device, const Turret& /*turret*/)
{
    const Sketch& sketch = device.sketch;
    const glm::dvec2 pivot(0.0, 0.7 * device.height);
    const glm::dvec2 aim = device.own(device.state.aim);
    const double recoil =
        device.state.isOn ? std::max(0.0, 12.0 - 80.0 * device.state.level) : 14.0;
    sketch.shape({{-device.half, -6},
                  {-device.half, 8},
                  {-16, pivot.y},
                  {16, pivot.y},
                  {device.half, 8},
                  {device.half, -6}},
                 palette::steel);
    sketch.line({pivot, pivot + aim * (52 - recoil)}, {palette::darkSteel, 23});
    sketch.line({pivot, pivot + aim * (50 - recoil)}, {palette::lightSteel.darker(125), 16});
    sketch.disc(pivot, 26, palette::lightSteel);
    sketch.disc(pivot, 15, palette::darkSteel);
    if (device.state.isOn) {
        sketch.dial(pivot, 12, device.state.level, palette::danger);
    }
}

void draw(const DeviceSketch& device, const SecurityCamera& /*camera*/)
{
    const Sketch& sketch = device.sketch;
    const glm::dvec2 eye(0.0, 0.7 * device.height);
    const glm::dvec2 aim = device.own(device.state.aim);
    sketch.box({-device.half + 8, -6}, {device.half - 8, 8}, palette::steel, 3);
    sketch.line({{0, 0}, eye}, {palette::steel, 10});
    sketch.line({eye - aim * 4.0, eye + aim * 24.0}, {palette::darkSteel, 27});
    sketch.line({eye - aim * 8.0, eye + aim * 12.0}, {palette::lightSteel, 31});
    sketch.disc(eye + aim * 29.0, 7,
                device.state.isOn ? mixed(palette::caution, palette::danger, device.state.level)
                                  : palette::steel);
}

} // namespace slimewright
