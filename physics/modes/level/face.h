#pragma once

#include "physics/modes/level/level_frame.h"

#include <array>

namespace slimewright {

/// Where the eyes and the mouth are, and what they are doing.
struct Face {
    std::array<glm::dvec3, 2> eyes{};
    double eyeRadius = 0.0;  ///< 0 for no face.
    double eyeClosure = 0.0; ///< 0 is wide open, 1 is shut.
    glm::dvec3 gaze{0.0, 0.0, -1.0};
    glm::dvec3 mouth{0.0};
    glm::dvec3 mouthNormal{0.0, 0.0, -1.0};
    double mouthOpening = 0.0; ///< 0 is a smile, 1 is a round gasp.
};

/// Keeps a face on the skin. It looks where the slime goes, and at the viewer when it rests.
class FaceAnimator {
public:
    /// Time is the frame's, so the face slows and pauses with the game.
    Face update(const LevelFrame& frame, const SwarmSlime& slime, const glm::dvec3& viewer);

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
