#include "widgets/editing/play/play_chooser.h"

namespace slimewright {

PlayChooser::PlayChooser(Document& document)
    : m_document(document)
    , m_dungeon(document.current(AssetKind::Dungeon))
{
    const auto follow = [this] {
        followStage();
        followDungeon();
    };
    connect(&document, &Document::changed, this, follow);
    connect(&document, &Document::selectionChanged, this, follow);
    connect(&document, &Document::replaced, this, [this] {
        m_stage.clear();
        m_stageSlime.clear();
        m_dungeon = m_document.current(AssetKind::Dungeon);
        choose(1, true);
    });
    followStage();
}

PlayChoice PlayChooser::ofCurrentLevel() const
{
    const Project& project = m_document.project();
    PlayChoice choice =
        choiceOfLevel(project, m_document.current(AssetKind::Level), m_document.currentSwarmKey());
    if (choice.mode == PlayMode::Stage) {
        const std::string current = m_document.current(AssetKind::Slime);
        choice.slime = sideSlimeNamed(project, current)
                           ? current
                           : project.levels.at(choice.place).stage.slime;
    }
    return choice;
}

PlayChoice PlayChooser::ofCurrentDungeon() const
{
    PlayChoice choice =
        choiceOfDungeon(m_document.current(AssetKind::Dungeon), static_cast<std::uint64_t>(m_seed));
    choice.usesPin = m_usesPin;
    return choice;
}

void PlayChooser::browse(int seed)
{
    choose(seed, false);
}

void PlayChooser::turnToPinned()
{
    choose(m_seed, true);
}

bool PlayChooser::isOnPinned() const
{
    const Assets<Dungeon>& dungeons = m_document.project().dungeons;
    const auto dungeon = dungeons.find(m_document.current(AssetKind::Dungeon));
    return m_usesPin && dungeon != dungeons.end() && dungeon->second.isPinned();
}

void PlayChooser::choose(int seed, bool usesPin)
{
    m_seed = seed;
    m_usesPin = usesPin;
    emit dungeonChosen();
}

void PlayChooser::followStage()
{
    const Level* level = m_document.currentLevel();
    const bool isStage = level != nullptr && level->isStage;
    const std::string stage = isStage ? m_document.current(AssetKind::Level) : "";
    const std::string own = isStage ? level->stage.slime : "";
    if (stage == m_stage && own == m_stageSlime) {
        return;
    }
    m_stage = stage;
    m_stageSlime = own;
    if (const std::string wanted = isStage ? own : m_document.currentSwarmKey();
        m_document.project().slimes.contains(wanted)) {
        m_document.makeCurrent(AssetKind::Slime, wanted);
    }
}

void PlayChooser::followDungeon()
{
    const Address& selection = m_document.selection();
    const std::string current = m_document.current(AssetKind::Dungeon);
    const bool wantsRoomOrDoor = selection.kind == AssetKind::Dungeon && !selection.object.empty();
    if (std::exchange(m_dungeon, current) != current || (wantsRoomOrDoor && !m_usesPin)) {
        turnToPinned();
    }
}

} // namespace slimewright
