#include "widgets/session/sessions.h"

namespace slimewright {

Sessions::Sessions(Document& document, PlaySession& levels)
    : m_levels(levels)
    , m_stages(document)
    , m_document(document)
{
    passOnSignalsOf(m_levels);
    passOnSignalsOf(m_stages);
    follow();
}

Playable& Sessions::current()
{
    return m_isOnStage ? static_cast<Playable&>(m_stages) : m_levels;
}

void Sessions::play(const PlaySource& source)
{
    const Project& project = m_document.project();
    const bool isStage = source.kind == PlaySource::Kind::Level && hasStage(project, source.key);
    const bool isStagesReplay =
        source.kind == PlaySource::Kind::Replay && isOfStage(project, source.key);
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
    if (std::exchange(m_isOnStage, isOnStage) != isOnStage) {
        emit switched();
        emit restarted();
        emit statusChanged();
    }
}

} // namespace slimewright
