#pragma once

#include "widgets/editing/play/dungeon_session.h"
#include "widgets/editing/play/play_session.h"
#include "widgets/editing/play/stage_session.h"

namespace slimewright {

/// The sessions for levels, stages and dungeons. That for dungeons is in charge while it is wanted
/// or is playing, and otherwise the one that suits the current level. Its signals are passed on.
class Sessions : public QObject {
    Q_OBJECT

public:
    Sessions(Document& document, PlaySession& levels);

    [[nodiscard]] PlaySession& levels() const { return m_levels; }
    [[nodiscard]] StageSession& stages() { return m_stages; }
    [[nodiscard]] DungeonSession& dungeons() { return m_dungeons; }
    [[nodiscard]] bool isOnStage() const { return m_current == &m_stages; }
    [[nodiscard]] bool isInDungeon() const { return m_current == &m_dungeons; }
    [[nodiscard]] Playable& current() { return *m_current; }

    /// Either way, it stops whatever is played and no longer wanted.
    void wantDungeon(bool isWanted);

    /// Plays it in the session that suits it.
    void play(const PlaySource& source);
    /// Makes the level stand still, so that it can be edited.
    void stopUnlessPaused();

signals:
    /// Another session has taken charge. The other signals follow.
    void switched();
    void restarted();
    void ran();
    void advanced();
    void statusChanged();
    void recorded(const QString& replay);

private:
    void passOnSignalsOf(const Playable& session);
    void follow();

    PlaySession& m_levels;
    StageSession m_stages;
    DungeonSession m_dungeons;
    Playable* m_current = &m_levels;
    bool m_wantsDungeon = false;
    Document& m_document;
};

} // namespace slimewright
