#pragma once

#include "physics/modes/level/follow_camera.h"
#include "physics/modes/level/level_frame.h"
#include "widgets/editing/play/play_controller.h"
#include "widgets/panels/view/free_camera.h"
#include "widgets/render/game/held_keys.h"

#include <QPointF>
#include <map>

namespace slimewright {

/// The viewport's cameras: one that follows play, one for a pause that begins where that left off,
/// and for each stopped level one that keeps its place.
class ViewCameras {
public:
    explicit ViewCameras(const PlayController& play)
        : m_play(play)
    {
    }

    /// A run of that level has begun.
    void beginRun(const std::string& level);

    /// The levels are now those of another project.
    void forgetLevels();

    /// Call it for each new frame on show.
    void follow(const LevelFrame& frame, double gameSeconds);

    /// The pointer has moved by so many pixels, in a picture of that height.
    void drag(const QPointF& moved, double height, bool isFlying, bool isPanning);
    void steer(const HeldKeys& keys, double seconds, bool isFlying);
    void zoom(double factor);

    [[nodiscard]] CameraPose pose() const;
    [[nodiscard]] FollowCamera& following() { return m_following; }
    [[nodiscard]] FreeCamera& free() { return m_paused ? *m_paused : m_stopped; }

private:
    const PlayController& m_play;
    FollowCamera m_following;
    std::optional<FreeCamera> m_paused;
    glm::dvec3 m_pausedFoot{0.0};
    FreeCamera m_stopped;
    std::optional<std::string> m_stoppedLevel;
    std::map<std::string, FreeCamera> m_ofOtherLevels;
};

} // namespace slimewright
