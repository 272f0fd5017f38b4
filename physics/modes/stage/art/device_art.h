#pragma once

#include "physics/modes/stage/art/palette.h"
#include "physics/modes/stage/art/plane_window.h"
#include "physics/modes/stage/stage_frame.h"

namespace slimewright {

/// One device, about to be drawn in its own space.
struct DeviceSketch {
    const Sketch& sketch;
    const LevelObject& object;
    const DeviceState& state;
    double half = 0.0;   ///< cm
    double height = 0.0; ///< cm
    double seconds = 0.0;
    bool isIndoors = false;

    /// A direction of the stage, in that space.
    [[nodiscard]] glm::dvec2 own(const glm::dvec2& direction) const;
    /// Lit and round when it is on, and a dark bar when it is off.
    void lamp(const glm::dvec2& centre, double radius, bool isOn) const;
};

/// When it is drawn.
enum class DeviceLayer { Scenery, BehindGround, BeforeGround };

DeviceLayer layerOf(const Device& device);

/// The object must be a device. Beams, bullets and cones of sight are not part of it.
void drawDevice(const Sketch& page, const PlaneWindow& view, const LevelObject& object,
                const DeviceState& state, double seconds, bool isIndoors);

// marker_sketches.cpp
void draw(const DeviceSketch& device, const Entrance& entrance);
void draw(const DeviceSketch& device, const Checkpoint& checkpoint);
void draw(const DeviceSketch& device, const Exit& exit);
void draw(const DeviceSketch& device, const Sign& sign);
void draw(const DeviceSketch& device, const Lamp& lamp);
void draw(const DeviceSketch& device, const Tree& tree);

// machine_sketches.cpp
void draw(const DeviceSketch& device, const Crate& crate);
void draw(const DeviceSketch& device, const Door& door);
void draw(const DeviceSketch& device, const Platform& platform);
void draw(const DeviceSketch& device, const Button& button);
void draw(const DeviceSketch& device, const WeightedButton& button);
void draw(const DeviceSketch& device, const Lever& lever);
void draw(const DeviceSketch& device, const Timer& timer);

// hazard_sketches.cpp
void draw(const DeviceSketch& device, const Spikes& spikes);
void draw(const DeviceSketch& device, const Laser& laser);
void draw(const DeviceSketch& device, const Turret& turret);
void draw(const DeviceSketch& device, const SecurityCamera& camera);

} // namespace slimewright
