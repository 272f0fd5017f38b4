#pragma once

#include "physics/modes/level/level_frame.h"

#include <slimewright/scene.h>

#include <array>

namespace slimewright {

/// Keeps a face on the skin. It looks where the slime goes, and at the viewer when it rests.
class FaceAnimator {
public:
    /// Time is the frame's, so the face slows and pauses with the game.
    SlimeFace update(const LevelFrame& frame, const SwarmSlime& slime, const glm::dvec3& viewer);

private:
    struct Mood {
        double yaw = 0.0;
        glm::dvec3 gaze{0.0, 0.0, 1.0};
        double squint = 0.0;
        double gasp = 0.0;
    };

    [[nodiscard]] Mood wantedMood(const LevelFrame& frame, const glm::dvec3& toViewer) const;

    bool m_hasBegun = false;
    double m_lastSeconds = 0.0;
    double m_restingSince = -100.0;
    Mood m_mood;
    std::array<double, 3> m_depths{}; ///< From the middle to the skin, at each eye and the mouth.
};

} // namespace slimewright
