#pragma once

#include "physics/modes/dungeon/dungeon_simulation.h"
#include "widgets/editing/play/playable.h"
#include "widgets/editing/play/replay_feed.h"
#include "widgets/editing/play/tape.h"

namespace slimewright {

/// Plays a run from the current dungeon, and feeds it every edit. While stopped, the first room
/// stands as it begins.
///
/// Which seed is looked at and played is the user's passing choice, and no part of the project.
class DungeonSession final : public Playable {
    Q_OBJECT

public:
    explicit DungeonSession(Document& document);

    /// Turns to that seed's dungeon, even if another is pinned.
    void browse(int seed);
    void turnToPinned();
    [[nodiscard]] int seed() const { return m_seed; }
    [[nodiscard]] bool isOnPinned() const;

    /// Plays from that room, with the size and the coins that the route first comes to it with.
    void playFromRoom(const GridPoint& room) { playFrom({room.x, 0.0, room.y}, {}); }

    /// A replay is of what a game would play, which is the pinned dungeon if there is one.
    void record() override;

    /// Null while there is nothing that can be played.
    [[nodiscard]] const DungeonSetup* setup() const
    {
        return m_simulation ? &m_simulation->setup() : nullptr;
    }

    /// The tick on show.
    [[nodiscard]] const DungeonFrame& frame() const { return m_frame; }

    /// Between the last two ticks, as far on as the clock has come.
    [[nodiscard]] DungeonFrame smoothFrame() const;

    [[nodiscard]] int tickRate() const override;
    [[nodiscard]] std::string slimeKey() const override { return m_document.currentSwarmKey(); }
    [[nodiscard]] Body body() const override { return Body::Swarm; }
    [[nodiscard]] TraceSample sampleAt(int tick) const override;
    [[nodiscard]] std::optional<Notice> notice() const override;

signals:
    /// Another seed is looked at, or the pinned dungeon.
    void choiceChanged();

protected:
    [[nodiscard]] PlaySource ownSource() const override;
    [[nodiscard]] Replay blankReplay() const override;
    void begin() override;
    std::span<const PlayEvent> run(const Input& input) override;
    void show(int tick, bool isCut) override;
    [[nodiscard]] std::pair<int, int> keptTicks() const override
    {
        return {m_tape.firstTick(), m_tape.last().tick};
    }
    [[nodiscard]] const ReplayOutcome* plan() const override
    {
        return m_feed ? &m_feed->plan() : nullptr;
    }
    [[nodiscard]] bool hasEnded() const override { return m_feed && m_feed->outcome(); }

private:
    [[nodiscard]] Result<DungeonSetup> wantedSetup() const;
    void choose(int seed, bool usesPin);
    void followSelection();
    void followEdits();

    std::string m_dungeon; ///< The current one, as of the last change.
    int m_seed = 1;
    bool m_usesPin = true;

    std::unique_ptr<DungeonSimulation> m_simulation;
    std::optional<Error> m_failure;

    std::optional<ReplayFeed> m_feed; ///< While a replay is played.

    Tape<DungeonFrame> m_tape;
    DungeonFrame m_previousFrame;
    DungeonFrame m_frame;
};

} // namespace slimewright
