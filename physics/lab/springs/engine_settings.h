#pragma once

#include "physics/lab/springs/spring_response.h"

namespace slimewright {

/// A spring as another engine wants it.
struct EngineSettings {
    std::string engine;
    bool isVerified = false; ///< Whether these settings have been run on that engine.
    std::string note;        ///< Where the conversion comes from, and what to beware of.
    std::string code;        ///< To paste. Its first line is a comment that says if it is verified.
};

/// For Unity, Box2D, Godot and Unreal.
std::vector<EngineSettings> settingsForOtherEngines(const SpringSpec& spring);

} // namespace slimewright
