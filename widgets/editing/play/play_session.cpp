#include "widgets/editing/play/play_session.h"

#include "physics/bodies/swarm/swarm_measures.h"
#include "widgets/controls/basic/messages.h"

namespace slimewright {

PlaySession::PlaySession(Document& document)
    : Playable(document)
{
    // Building a large level takes longer than a step of a drag may, so it waits for idle time.
    m_levelEditTimer.setSingleShot(true);
    m_levelEditTimer.setInterval(120);
    connect(&m_levelEditTimer, &QTimer::timeout, this, [this] {
        if (plan() != nullptr) {
            replayAgain();
        } else {
            applyLevelEdits();
            emit advanced(0.0);
        }
    });

    connect(this, &Playable::sourceChosen, this, [this] { m_previewedState.reset(); });
    connect(&document, &Document::changed, this, &PlaySession::followEdits);
    connect(&document, &Document::selectionChanged, this, &PlaySession::followSelection);
    connect(&document, &Document::replaced, this, [this] {
        m_previewedState.reset();
        restart();
        setPaused(false);
    });
    restart();
    setPaused(false);
}

void PlaySession::play()
{
    leavePrefab();
    Playable::play();
}

void PlaySession::record()
{
    leavePrefab();
    Playable::record();
}

void PlaySession::previewState(std::optional<SlimeState> state)
{
    m_previewedState = state;
    if (m_run) {
        m_run->simulation().previewState(state);
        m_wasEditedInScript = m_wasEditedInScript || !m_run->outcome();
    }
    emit statusChanged();
}

LevelFrame PlaySession::smoothFrame() const
{
    return m_isPaused || !m_run ? m_frame : interpolate(m_previousFrame, m_frame, fractionOfTick());
}

const Level* PlaySession::levelOnShow() const
{
    if (m_run) {
        if (const std::optional<Level>& scene = m_run->ownScene()) {
            return &*scene;
        }
    }
    const Level* level = m_document.currentLevel();
    return level != nullptr && level->isStage ? nullptr : level;
}

int PlaySession::tickRate() const
{
    return m_run ? m_run->simulation().slime().world.tickRate : 0;
}

TraceSample PlaySession::sampleAt(int tick) const
{
    return sampleOf(tick == m_frame.tick ? m_frame : m_tape.last(),
                    m_run ? m_run->simulation().slime().spheres : SwarmSpheres{});
}

std::optional<Notice> PlaySession::notice() const
{
    if (m_failure) {
        return Notice{"There is nothing to play", toQt(m_failure->message())};
    }
    if (m_hasBlownUp) {
        return Notice{"The slime has blown up",
                      "Its spheres reached the speed limit. Lower the swirl, or raise the damping "
                      "ratio and the strongest pull. Then click Restart (F8)."};
    }
    if (!m_run || m_frame.tick < m_tape.last().tick) {
        return std::nullopt;
    }
    std::optional<Notice> outcome = m_run->outcome();
    if (outcome && m_wasEditedInScript) {
        outcome->text +=
            m_previewedState
                ? "\nA state is being previewed, which alters this."
                : "\nIt was tuned on the way. Press F5 for a run that can be repeated.";
    }
    return outcome;
}

void PlaySession::begin()
{
    m_levelEditTimer.stop();
    m_failure.reset();
    m_run.reset();

    if (hasNothingToRun()) {
        m_isPlaying = false;
    } else if (auto run = Run::start(m_document.project(), runningSource(),
                                     m_document.currentSwarmKey())) {
        m_run = std::move(*run);
        m_lastPlayableLevel = m_document.current(AssetKind::Level);
        m_run->simulation().previewState(m_previewedState);
        if (m_startOverride) {
            m_run->simulation().startFrom(m_startOverride->first, m_startOverride->second);
        }
    } else {
        m_failure = run.error();
    }
    m_tape.restartWith(m_run ? m_run->simulation().frame() : LevelFrame{});
    m_hasBlownUp = false;
    m_wasEditedInScript = m_previewedState.has_value();
}

std::span<const PlayEvent> PlaySession::run(const Input& input)
{
    if (m_isPlaying && m_levelEditTimer.isActive() && plan() == nullptr) {
        applyLevelEdits();
    }
    const bool hadNotice = m_hasBlownUp || hasEnded();
    m_run->step(input);

    const LevelSimulation& simulation = m_run->simulation();
    m_tape.append(simulation.frame(), simulation.spheres().size() * sizeof(Sphere));
    m_hasBlownUp = m_hasBlownUp || hasBlownUp(simulation.spheres());
    if ((m_hasBlownUp || hasEnded()) != hadNotice) {
        QTimer::singleShot(0, this, &PlaySession::statusChanged);
    }
    return simulation.events();
}

void PlaySession::show(int tick, bool isCut)
{
    m_previousFrame = std::exchange(m_frame, m_tape.at(tick));
    if (isCut) {
        m_previousFrame = m_frame;
    }
}

const ReplayOutcome* PlaySession::plan() const
{
    return m_run ? m_run->plan() : nullptr;
}

} // namespace slimewright
