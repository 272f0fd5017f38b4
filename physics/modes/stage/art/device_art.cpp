#include "physics/modes/stage/art/device_art.h"

#include "model/geometry/stage_shapes.h"

namespace slimewright {

glm::dvec2 DeviceSketch::own(const glm::dvec2& direction) const
{
    const glm::dvec2 up = upOf(object);
    const glm::dvec2 unit = directionOr(direction, up);
    return {glm::dot(unit, rightOf(up)), glm::dot(unit, up)};
}

void DeviceSketch::lamp(const glm::dvec2& centre, double radius, bool isOn) const
{
    sketch.disc(centre, 1.3 * radius, palette::darkSteel);
    if (isOn) {
        sketch.glow(centre, 4.0 * radius, palette::live.withAlpha(150));
        sketch.disc(centre, radius, palette::live);
    } else {
        sketch.box(centre - glm::dvec2(radius, 0.35 * radius),
                   centre + glm::dvec2(radius, 0.35 * radius), palette::danger);
    }
}

DeviceLayer layerOf(const Device& device)
{
    if (device.isScenery()) {
        return DeviceLayer::Scenery;
    }
    // A door slides into the ground.
    return device.isBlock() && !device.is<Door>() ? DeviceLayer::BeforeGround
                                                  : DeviceLayer::BehindGround;
}

void drawDevice(const Sketch& page, const PlaneWindow& view, const LevelObject& object,
                const DeviceState& state, double seconds, bool isIndoors)
{
    const Device& device = *deviceIn(object);
    const auto* lamp = std::get_if<Lamp>(&device.part);
    const glm::dvec2 place = placeOf(object) + state.shift;
    const double reach = glm::length(device.size) + (lamp != nullptr ? lamp->reach : 1.5);
    if (!view.extent().grownBy(reach).overlaps({place, place})) {
        return;
    }
    const Sketch sketch = view.sketchAt(page, place, upOf(object));
    const DeviceSketch own{sketch,  object,   state, 50.0 * device.size.x, 100.0 * device.size.y,
                           seconds, isIndoors};
    std::visit([&](const auto& part) { draw(own, part); }, device.part);
}

} // namespace slimewright
