#include "widgets/editing/play/dungeon_session.h"

#include "widgets/controls/basic/messages.h"

namespace slimewright {

DungeonSession::DungeonSession(Document& document)
    : Playable(document)
{
    connect(&document, &Document::changed, this, &DungeonSession::followEdits);
    connect(&document, &Document::selectionChanged, this, &DungeonSession::followSelection);
    connect(&document, &Document::replaced, this, [this] {
        m_dungeon = m_document.current(AssetKind::Dungeon);
        choose(1, true);
    });
    m_dungeon = m_document.current(AssetKind::Dungeon);
    choose(1, true);
}

void DungeonSession::browse(int seed)
{
    choose(seed, false);
}

void DungeonSession::turnToPinned()
{
    choose(m_seed, true);
}

void DungeonSession::choose(int seed, bool usesPin)
{
    m_seed = seed;
    m_usesPin = usesPin;
    m_script.reset();
    m_startOverride.reset();
    m_isPlaying = false;
    restart();
    setPaused(false);
    emit choiceChanged();
}

bool DungeonSession::isOnPinned() const
{
    const auto dungeon = m_document.project().dungeons.find(m_document.current(AssetKind::Dungeon));
    return m_usesPin && dungeon != m_document.project().dungeons.end() &&
           dungeon->second.isPinned();
}

void DungeonSession::record()
{
    turnToPinned();
    Playable::record();
}

DungeonFrame DungeonSession::smoothFrame() const
{
    return isEditing() ? m_frame : interpolate(m_previousFrame, m_frame, fractionOfTick());
}

int DungeonSession::tickRate() const
{
    return m_simulation && m_isPlaying ? dungeonTickRate : 0;
}

TraceSample DungeonSession::sampleAt(int tick) const
{
    return {.seconds = tick * DungeonSimulation::tickSeconds()};
}

std::optional<Notice> DungeonSession::notice() const
{
    if (m_failure) {
        return m_dungeon.empty()
                   ? Notice{"There is no dungeon to play", "Add one from the Dungeon menu."}
                   : Notice{"This dungeon cannot be played", toQt(m_failure->message())};
    }
    return m_feed && m_frame.tick == m_tape.last().tick ? m_feed->outcome() : std::nullopt;
}

PlaySource DungeonSession::ownSource() const
{
    return {PlaySource::Kind::Dungeon, m_document.current(AssetKind::Dungeon)};
}

Replay DungeonSession::blankReplay() const
{
    return {.seed = m_seed, .isOfDungeon = true, .dungeon = m_dungeon};
}

Result<DungeonSetup> DungeonSession::wantedSetup() const
{
    const int seed = m_feed ? clampedToRanges(m_feed->replay()).seed : m_seed;
    return setUpDungeons(m_document.project(), m_dungeon, static_cast<std::uint64_t>(seed),
                         m_usesPin || m_feed);
}

void DungeonSession::begin()
{
    const Project& project = m_document.project();
    m_feed.reset();
    if (m_isPlaying && m_script) {
        m_feed = ReplayFeed::of(project, m_script->key);
    }

    Result<DungeonSetup> setup = wantedSetup();
    m_failure = setup ? std::nullopt : std::optional(setup.error());
    m_simulation = setup ? std::make_unique<DungeonSimulation>(std::move(*setup)) : nullptr;
    if (m_simulation && m_startOverride) {
        const glm::ivec3 room = m_startOverride->first;
        m_simulation->skipTo({room.x, room.z});
    }
    m_tape.restartWith(m_simulation ? m_simulation->frame() : DungeonFrame{});
}

std::span<const PlayEvent> DungeonSession::run(const Input& input)
{
    if (!m_feed) {
        m_simulation->step(input);
    } else if (m_feed->step(*m_simulation)) {
        QTimer::singleShot(0, this, &DungeonSession::statusChanged);
    }
    constexpr std::size_t bytesToARoom = 1000;
    m_tape.append(m_simulation->frame(),
                  bytesToARoom + m_simulation->frame().room.board.ground.size());
    return m_simulation->events();
}

void DungeonSession::show(int tick, bool isCut)
{
    m_previousFrame = std::exchange(m_frame, m_tape.at(tick));
    if (isCut) {
        m_previousFrame = m_frame;
    }
}

void DungeonSession::followSelection()
{
    const Address& selection = m_document.selection();
    const std::string current = m_document.current(AssetKind::Dungeon);
    const bool wantsRoomOrDoor = selection.kind == AssetKind::Dungeon && !selection.object.empty();
    if (std::exchange(m_dungeon, current) != current || (wantsRoomOrDoor && !m_usesPin)) {
        turnToPinned();
    }
}

void DungeonSession::followEdits()
{
    followSelection();
    const Assets<Replay>& replays = m_document.project().replays;
    if (m_script &&
        (!replays.contains(m_script->key) || replays.at(m_script->key).dungeon != m_dungeon)) {
        m_script.reset();
        restart();
        return;
    }
    Result<DungeonSetup> wanted = wantedSetup();
    const bool isReplayEdited = m_feed && replays.at(source().key) != m_feed->replay();
    if (!isReplayEdited &&
        (wanted ? m_simulation && *wanted == m_simulation->setup() : wanted.error() == m_failure)) {
        return;
    }
    if (!m_isPlaying || !wanted || !m_simulation || m_feed) {
        restart();
        return;
    }
    endRecording();
    m_simulation->change(std::move(*wanted));
    m_tape.restartWith(m_simulation->frame());
    cutTo(latestTick());
    emit advanced(0.0);
}

} // namespace slimewright
