#pragma once

#include "physics/bodies/capsule/capsule.h"
#include "physics/bodies/swarm/sphere.h"

#include <memory>

namespace slimewright {

struct QuestState;

/// All that there is to show of play at one moment.
struct LevelFrame {
    int tick = 0;
    double seconds = 0.0;
    Capsule capsule;
    SwarmForces forces; ///< As blended between states.
    std::vector<Sphere> spheres;
    std::vector<Contact> contacts;
    std::vector<BedSphere> bed;
    std::shared_ptr<const QuestState>
        quests; ///< It is shared by the frames in which it is the same.
};

/// The frame `fraction` of the way from one tick to the next.
LevelFrame interpolate(const LevelFrame& before, const LevelFrame& after, double fraction);

std::vector<glm::dvec3> positionsOf(std::span<const Sphere> spheres);

} // namespace slimewright
