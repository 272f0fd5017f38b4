#pragma once

#include "widgets/session/play_session.h"
#include "widgets/session/stage_session.h"

namespace slimewright {

/// The session for levels and that for stages. The one that suits the current level is in charge,
/// and its signals are passed on.
class Sessions : public QObject {
    Q_OBJECT

public:
    Sessions(Document& document, PlaySession& levels);

    [[nodiscard]] PlaySession& levels() const { return m_levels; }
    [[nodiscard]] StageSession& stages() { return m_stages; }
    [[nodiscard]] bool isOnStage() const { return m_isOnStage; }
    [[nodiscard]] Playable& current();

    /// Plays it in the session that suits it.
    void play(const PlaySource& source);
    /// Makes the level stand still, so that it can be edited.
    void stopUnlessPaused();

signals:
    /// The other session has taken charge. The other signals follow.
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
    bool m_isOnStage = false;
    Document& m_document;
};

} // namespace slimewright
