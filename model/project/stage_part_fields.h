#pragma once

#include "model/field/description.h"
#include "model/project/stage_parts.h"

namespace slimewright {

// What each kind of device has besides its size and power.

BoundFields<Crate> crateFields();
BoundFields<Door> doorFields();
BoundFields<Platform> platformFields();
BoundFields<Button> buttonFields();
BoundFields<WeightedButton> weightedButtonFields();
BoundFields<Timer> timerFields();
BoundFields<Laser> laserFields();
BoundFields<Turret> turretFields();
BoundFields<SecurityCamera> cameraFields();
BoundFields<Lamp> lampFields();
BoundFields<Tree> treeFields();

} // namespace slimewright
