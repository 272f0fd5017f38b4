#pragma once

#include "model/field/description.h"

namespace slimewright {

struct DropSettings {
    double speed = 8.0; ///< m/s

    bool operator==(const DropSettings&) const = default;
};

struct FenceSettings {
    double gap = 0.234;    ///< m; 1.3 diameters of the default sphere
    double barSize = 0.06; ///< m
    bool surge = false;

    bool operator==(const FenceSettings&) const = default;
};

struct JumpTrialSettings {
    double charge = 1.0; ///< 0 to 1

    bool operator==(const JumpTrialSettings&) const = default;
};

struct SurgeSettings {
    double time = 1.5; ///< s

    bool operator==(const SurgeSettings&) const = default;
};

struct AttachTrialSettings {
    double height = 1.2; ///< m
    double ahead = 0.8;  ///< m

    bool operator==(const AttachTrialSettings&) const = default;
};

struct RecordedSettings {
    double stick = 1.0; ///< fraction of the recorded input

    bool operator==(const RecordedSettings&) const = default;
};

struct SqueezeSettings {
    double depth = 0.5;    ///< fraction of the ring's height
    double speed = 1.0;    ///< m/s
    double holdTime = 0.5; ///< s

    bool operator==(const SqueezeSettings&) const = default;
};

struct SlopeSettings {
    double angle = 20.0; ///< degrees
    double length = 4.0; ///< m

    bool operator==(const SlopeSettings&) const = default;
};

struct PebbleSettings {
    double speed = 10.0;  ///< m/s
    double radius = 0.02; ///< m
    int count = 40;
    double mass = 0.02; ///< kg

    bool operator==(const PebbleSettings&) const = default;
};

struct SpikeSettings {
    double speed = 3.0;  ///< m/s
    double width = 0.05; ///< m
    double height = 0.5; ///< m

    bool operator==(const SpikeSettings&) const = default;
};

struct StepSettings {
    double height = 0.2; ///< m

    bool operator==(const StepSettings&) const = default;
};

struct CrestSettings {
    double angle = 35.0; ///< degrees

    bool operator==(const CrestSettings&) const = default;
};

struct TrenchSettings {
    double width = 0.7; ///< m
    double depth = 0.6; ///< m

    bool operator==(const TrenchSettings&) const = default;
};

struct LedgeSettings {
    double overhang = 0.6; ///< fraction of the slime's width
    double angle = 15.0;   ///< degrees

    bool operator==(const LedgeSettings&) const = default;
};

struct UnderfootSettings {
    double depth = 0.4; ///< m
    double speed = 0.5; ///< m/s

    bool operator==(const UnderfootSettings&) const = default;
};

/// The keys of a trial that are not the slime's. Those of one scenario begin with its name, and
/// those of the scenarios that a project keeps with "recorded".
struct ScenarioSettings {
    DropSettings drop;
    FenceSettings fence;
    JumpTrialSettings jump;
    SurgeSettings surge;
    AttachTrialSettings attach;
    RecordedSettings recorded;
    SqueezeSettings squeeze;
    SlopeSettings slope;
    PebbleSettings pebbles;
    SpikeSettings spike;
    StepSettings step;
    CrestSettings crest;
    TrenchSettings trench;
    LedgeSettings ledge;
    UnderfootSettings underfoot;
    int seeds = 5;             ///< For a swarm.
    bool isContinuous = false; ///< For Box2D.

    bool operator==(const ScenarioSettings&) const = default;
};

const Description<ScenarioSettings>& describe(const ScenarioSettings& settings);

} // namespace slimewright
