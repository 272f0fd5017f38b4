#include "widgets/editing/play/sessions.h"

namespace slimewright {

Sessions::Sessions(Document& document, PlaySession& levels)
    : m_levels(levels)
    , m_stages(document)
    , m_dungeons(document)
    , m_document(document)
{
    passOnSignalsOf(m_levels);
    passOnSignalsOf(m_stages);
    passOnSignalsOf(m_dungeons);
    follow();
}

void Sessions::wantDungeon(bool isWanted)
{
    m_wantsDungeon = isWanted;
    if (isWanted) {
        m_levels.stop();
        m_stages.stop();
    } else {
        m_dungeons.stop();
    }
    follow();
}

void Sessions::play(const PlaySource& source)
{
    const Project& project = m_document.project();
    const bool isStage = source.kind == PlaySource::Kind::Level && hasStage(project, source.key);
    const bool isStagesReplay =
        source.kind == PlaySource::Kind::Replay && isOfStage(project, source.key);
    if (source.kind == PlaySource::Kind::Dungeon ||
        (source.kind == PlaySource::Kind::Replay && isOfDungeon(project, source.key))) {
        m_levels.stop();
        m_stages.stop();
        m_dungeons.play(source);
        return;
    }
    wantDungeon(false);
    if (isStage || isStagesReplay) {
        m_levels.stop();
        m_stages.play(source);
    } else {
        m_stages.stop();
        m_levels.play(source);
    }
}

void Sessions::stopUnlessPaused()
{
    if (!current().isEditing()) {
        current().stop();
    }
}

void Sessions::passOnSignalsOf(const Playable& session)
{
    const auto whileInCharge = [this, &session](void (Sessions::*signal)()) {
        return [this, &session, signal] {
            if (&session == &current()) {
                emit(this->*signal)();
            }
        };
    };
    connect(&session, &Playable::restarted, this, &Sessions::follow);
    connect(&session, &Playable::restarted, this, whileInCharge(&Sessions::restarted));
    connect(&session, &Playable::ran, this, whileInCharge(&Sessions::ran));
    connect(&session, &Playable::advanced, this, whileInCharge(&Sessions::advanced));
    connect(&session, &Playable::statusChanged, this, whileInCharge(&Sessions::statusChanged));
    connect(&session.recorder(), &Recorder::stored, this, &Sessions::recorded);
}

/// A swarm's scenario brings its own level, whatever the current one is.
void Sessions::follow()
{
    const bool isInScenario =
        m_levels.isPlaying() && m_levels.source().kind == PlaySource::Kind::Scenario;
    const bool isOnStage = m_stages.setup() != nullptr && !isInScenario;
    Playable* ofLevel = isOnStage ? static_cast<Playable*>(&m_stages) : &m_levels;
    Playable* inCharge = m_wantsDungeon || m_dungeons.isPlaying() ? &m_dungeons : ofLevel;
    if (std::exchange(m_current, inCharge) != inCharge) {
        emit switched();
        emit restarted();
        emit statusChanged();
    }
}

} // namespace slimewright
