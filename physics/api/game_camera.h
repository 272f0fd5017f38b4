#pragma once

#include "physics/modes/level/face.h"
#include "physics/modes/level/follow_camera.h"
#include "physics/modes/stage/stage_camera.h"
#include "physics/session/session.h"

#include <slimewright/scene.h>

namespace slimewright {

/// A Game's camera, and the face that looks into it. Both only watch, so they run at the rate of
/// the display.
class GameCamera {
public:
    /// The session must outlive it.
    explicit GameCamera(const Session& session);

    /// Goes straight to the slime.
    void cut();
    void update(double seconds, double blend);

    [[nodiscard]] const Camera& camera() const { return m_camera; }
    [[nodiscard]] const SlimeFace& face() const { return m_face; }
    [[nodiscard]] FollowCamera& follower() { return m_follower; }

private:
    void follow(const LevelSimulation& level, const SessionFrame& frame, double seconds);
    void follow(const StageSimulation& stage, const SessionFrame& frame, double seconds);
    void follow(const DungeonSimulation& run, const SessionFrame& frame, double seconds);

    const Session& m_session;
    FollowCamera m_follower;
    StageCamera m_stageCamera;
    FaceAnimator m_animator;
    Camera m_camera;
    SlimeFace m_face;
};

} // namespace slimewright
