#pragma once

#include "physics/session/play_choice.h"
#include "widgets/editing/document/document.h"

namespace slimewright {

/// Works out what the player would play, from the assets that are current. It also keeps the seed
/// of the dungeon that is looked at, which is the user's passing choice and no part of the project.
///
/// Turning to a stage makes that stage's own slime the current one, and turning back to a level
/// makes its swarm current again.
class PlayChooser : public QObject {
    Q_OBJECT

public:
    explicit PlayChooser(Document& document);

    /// The current level or stage, with the slime that suits it.
    [[nodiscard]] PlayChoice ofCurrentLevel() const;
    [[nodiscard]] PlayChoice ofCurrentDungeon() const;

    /// Turns to that seed's dungeon, even if another is pinned.
    void browse(int seed);
    void turnToPinned();

    [[nodiscard]] int seed() const { return m_seed; }
    [[nodiscard]] bool isOnPinned() const;

signals:
    /// Another dungeon or seed is looked at, or the pinned dungeon.
    void dungeonChosen();

private:
    void choose(int seed, bool usesPin);
    void followStage();
    void followDungeon();

    Document& m_document;
    std::string m_stage;      ///< The current level, if that is a stage.
    std::string m_stageSlime; ///< That stage's own slime.
    std::string m_dungeon;    ///< The current one.
    int m_seed = 1;
    bool m_usesPin = true;
};

} // namespace slimewright
