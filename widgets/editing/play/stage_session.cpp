#include "widgets/editing/play/stage_session.h"

#include "model/edit/object_edits.h"
#include "widgets/controls/basic/messages.h"

namespace slimewright {

namespace {

Level withoutHidden(Level stage)
{
    Ids hidden;
    for (const LevelObject& object : stage.objects) {
        if (object.isHidden) {
            hidden.insert(object.id);
        }
    }
    hidden = withContents(stage, hidden);
    std::erase_if(stage.objects,
                  [&](const LevelObject& object) { return hidden.contains(object.id); });
    return stage;
}

} // namespace

StageSession::StageSession(Document& document)
    : Playable(document)
{
    // Playing a whole replay again takes longer than a step of a drag may, so it waits for idle
    // time.
    m_replanTimer.setSingleShot(true);
    m_replanTimer.setInterval(300);
    connect(&m_replanTimer, &QTimer::timeout, this, &StageSession::replayAgain);

    connect(&document, &Document::changed, this, &StageSession::followEdits);
    connect(&document, &Document::selectionChanged, this, &StageSession::followSelection);
    connect(&document, &Document::replaced, this, [this] {
        m_stage.clear();
        m_simulation.reset();
        m_isPlaying = false;
        restart();
    });
    m_isPlaying = false;
    followSelection();
}

StageFrame StageSession::smoothFrame() const
{
    return isEditing() ? m_frame : interpolate(m_previousFrame, m_frame, fractionOfTick());
}

int StageSession::tickRate() const
{
    return m_simulation && m_isPlaying ? m_simulation->setup().slime.world().tickRate : 0;
}

std::string StageSession::slimeKey() const
{
    const std::string current = m_document.current(AssetKind::Slime);
    return sideSlimeNamed(m_document.project(), current) ? current : m_ownSlime;
}

Body StageSession::body() const
{
    return m_simulation ? m_simulation->setup().slime.kind() : Body::Ring;
}

TraceSample StageSession::sampleAt(int tick) const
{
    return sampleOf(tick == m_frame.tick ? m_frame : m_tape.last());
}

std::optional<Notice> StageSession::notice() const
{
    if (m_failure) {
        return Notice{"There is no slime to play this stage", toQt(m_failure->message())};
    }
    if (m_hasCollapsed) {
        return Notice{"The ring collapsed", "Raise its frequency, or give it an area frequency. "
                                            "The Lab (Ctrl+4) shows what is stable."};
    }
    std::optional<Notice> outcome =
        m_feed && m_frame.tick == m_tape.last().tick ? m_feed->outcome() : std::nullopt;
    if (outcome && m_wasEditedInReplay) {
        outcome->text += "\nIt was edited on the way. Press F5 for a run that can be repeated.";
    }
    return outcome;
}

/// A stage with no slime can still be edited, so it is given a stand-in.
StageSetup StageSession::wantedSetup()
{
    const Project& project = m_document.project();
    const Result<StageSetup> real = setUpStage(project, m_stage, slimeKey());
    m_failure = real ? std::nullopt : std::optional(real.error());
    StageSetup setup = real.value_or(
        StageSetup{project.levels.at(m_stage), Slime::of(Body::Ring), lookOf(ShapeDesign{})});
    m_isPlaying = m_isPlaying && !m_failure;
    if (!m_isPlaying) {
        setup.stage = withoutHidden(std::move(setup.stage));
    }
    return setup;
}

void StageSession::begin()
{
    m_replanTimer.stop();
    m_simulation.reset();
    m_feed.reset();
    m_wasEditedInReplay = m_hasCollapsed = false;

    const Project& project = m_document.project();
    if (!hasStage(project, m_stage)) {
        m_isPlaying = false;
        m_tape.restartWith({});
        return;
    }
    m_given = wantedSetup();
    m_simulation = std::make_unique<StageSimulation>(m_given);
    if (m_startOverride) {
        m_simulation->startFrom({m_startOverride->first});
    }
    if (m_isPlaying && m_script) {
        m_feed = ReplayFeed::of(project, m_script->key);
    }
    m_tape.restartWith(m_simulation->frame());
}

std::span<const PlayEvent> StageSession::run(const Input& input)
{
    if (!m_feed) {
        m_simulation->step(input);
    } else if (m_feed->step(*m_simulation)) {
        QTimer::singleShot(0, this, &StageSession::statusChanged);
    }
    for (const PlayEvent& event : m_simulation->events()) {
        m_hasCollapsed =
            event.type == PlayEvent::Type::Died ? event.subject == "collapse" : m_hasCollapsed;
    }

    constexpr std::size_t bytesToABody = 2000;
    const StageFrame& latest = m_simulation->frame();
    m_tape.append(latest, latest.world.devices.size() * sizeof(DeviceState) +
                              latest.world.bullets.size() * sizeof(Bullet) + bytesToABody);
    return m_simulation->events();
}

void StageSession::show(int tick, bool isCut)
{
    m_previousFrame = std::exchange(m_frame, m_tape.at(tick));
    if (isCut) {
        m_previousFrame = m_frame;
    }
}

void StageSession::followSelection()
{
    const std::string level = m_document.current(AssetKind::Level);
    const std::string stage = hasStage(m_document.project(), level) ? level : std::string();
    if (stage == m_stage) {
        followEdits();
        return;
    }
    m_stage = stage;
    m_script.reset();
    m_startOverride.reset();
    m_isPlaying = false;
    m_ownSlime = stage.empty() ? std::string() : m_document.currentLevel()->stage.slime;
    restart();
    setPaused(stage.empty());
    followOwnSlime();
}

void StageSession::followOwnSlime()
{
    const std::string wanted = m_stage.empty() ? m_document.currentSwarmKey() : m_ownSlime;
    if (m_document.project().slimes.contains(wanted)) {
        m_document.makeCurrent(AssetKind::Slime, wanted);
    }
}

void StageSession::followEdits()
{
    const Project& project = m_document.project();
    const std::string level = m_document.current(AssetKind::Level);
    if (m_stage != (hasStage(project, level) ? level : std::string())) {
        followSelection();
        return;
    }
    if (!m_simulation) {
        return;
    }
    if (const std::string own = project.levels.at(m_stage).stage.slime;
        std::exchange(m_ownSlime, own) != own) {
        followOwnSlime();
    }

    const auto replay = project.replays.find(source().key);
    if (m_script && (replay == project.replays.end() || replay->second.level != m_stage ||
                     replay->second.slime != slimeKey())) {
        m_script.reset();
        restart();
        return;
    }
    if (m_feed && replay->second != m_feed->replay()) {
        restart();
        return;
    }
    const bool wasPlaying = m_isPlaying;
    const StageSetup wanted = wantedSetup();
    if (wanted == m_given && wasPlaying == m_isPlaying) {
        return;
    }
    if (!m_isPlaying || wanted.slime.kind() != body()) {
        m_script = m_isPlaying ? m_script : std::nullopt;
        restart();
    } else {
        takeIn(wanted);
    }
}

/// With no restart.
void StageSession::takeIn(const StageSetup& wanted)
{
    endRecording();
    m_wasEditedInReplay = m_wasEditedInReplay || (m_feed && !m_feed->outcome());
    m_hasCollapsed = false;

    // The frames that are kept have a state for each object of the stage as it was.
    const bool isStageEdited = wanted.stage != m_given.stage;
    m_given = wanted;
    m_simulation->change(wanted);
    if (isStageEdited) {
        m_tape.restartWith(m_simulation->frame());
        cutTo(latestTick());
    }
    if (m_feed && m_isPaused) {
        m_replanTimer.start();
    }
    emit advanced(0.0);
}

} // namespace slimewright
