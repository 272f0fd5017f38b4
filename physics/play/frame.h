#pragma once

#include "physics/movement/capsule.h"
#include "physics/swarm/sphere.h"

#include <memory>

namespace slimewright {

struct ErrandState;

/// All that there is to show of play at one moment.
struct Frame {
    int tick = 0;
    double seconds = 0.0;
    Capsule capsule;
    SwarmForces forces; ///< As blended between states.
    std::vector<Sphere> spheres;
    std::vector<Contact> contacts;
    std::vector<BedSphere> bed;
    std::shared_ptr<const ErrandState>
        errands; ///< It is shared by the frames in which it is the same.
};

/// The frame `share` of the way from one tick to the next.
Frame interpolate(const Frame& before, const Frame& after, double share);

std::vector<glm::dvec3> positionsOf(std::span<const Sphere> spheres);

} // namespace slimewright
