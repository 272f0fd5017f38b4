#pragma once

#include "app/player/game/tick_clock.h"
#include "physics/session/project_play.h"
#include "widgets/render/game/item_shelf.h"

namespace slimewright {

/// One level as it runs: the game against the clock, and the scene that shows it.
class LevelRun {
public:
    /// It goes on from the saved game, if there is one.
    LevelRun(const LevelSetup& setup, const std::optional<SavedGame>& saved);

    /// Takes in an edited level, slime and tables, with no restart.
    void reload(const LevelSetup& setup);

    /// Runs the ticks that are due after so long, each with the next input, until there is none.
    void advance(double seconds, const NextInput& nextInput);

    /// Between the last two ticks, with the camera and the face moved on by so long.
    Scene sceneAfter(double seconds, const Project& project);

    /// Whether an item or a request has changed since this was last asked.
    bool takeNews() { return std::exchange(m_hasNews, false); }

    [[nodiscard]] const LevelSimulation& simulation() const { return m_simulation; }
    [[nodiscard]] FollowCamera& camera() { return m_camera; }

private:
    void takeLook(const LevelSetup& setup);
    void moveHandles(const std::map<std::string, glm::dvec3>& shifts);

    LevelSimulation m_simulation;
    LevelFrame m_previousFrame;
    TickClock m_clock;
    bool m_hasNews = false;

    Level m_level;
    Figures m_restingFigures; ///< One for each object.
    std::shared_ptr<const Figures> m_figures;
    std::map<std::string, glm::dvec3> m_handleShifts;
    FollowCamera m_camera;
    FaceAnimator m_face;
    ItemShelf m_shelf;
};

} // namespace slimewright
