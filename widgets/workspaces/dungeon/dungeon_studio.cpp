#include "widgets/workspaces/dungeon/dungeon_studio.h"

#include "model/dungeon/pinned_proof.h"
#include "model/dungeon/public_map.h"

namespace slimewright {

DungeonStudio::DungeonStudio(Document& document, PlayController& play)
    : m_document(document)
    , m_play(play)
{
    connect(&document, &Document::changed, this, &DungeonStudio::follow);
    connect(&play.chooser(), &PlayChooser::dungeonChosen, this, &DungeonStudio::follow);
}

const Dungeon* DungeonStudio::dungeon() const
{
    const auto found = m_document.project().dungeons.find(key());
    return found == m_document.project().dungeons.end() ? nullptr : &found->second;
}

void DungeonStudio::setOnShow(bool isOnShow)
{
    if (std::exchange(m_isOnShow, isOnShow) != isOnShow) {
        follow();
    }
}

void DungeonStudio::pickBar(const std::optional<SeedPlot::Bar>& bar)
{
    if (std::exchange(m_pickedBar, bar) != bar) {
        emit pickedBarChanged();
    }
}

void DungeonStudio::browse(int seed)
{
    m_document.select({AssetKind::Dungeon, key()});
    m_play.chooser().browse(seed);
}

void DungeonStudio::turnToPinned()
{
    m_document.select({AssetKind::Dungeon, key()});
    m_play.chooser().turnToPinned();
}

void DungeonStudio::follow()
{
    if (m_isOnShow) {
        followSettings();
        followShown();
    }
}

void DungeonStudio::followSettings()
{
    Result<Dungeon> settings = usableDungeon(m_document.project(), key(), false);
    if (settings) {
        settings = Dungeon{settings->recipe, settings->sizes};
    }
    if (settings ? m_settings && *settings == *m_settings
                 : !m_settings && settings.error() == m_settings.error()) {
        return;
    }
    m_settings = std::move(settings);
    m_survey.clear();
    m_surveyJob.cancel();
    pickBar(std::nullopt);
    emit settingsChanged();
    emit surveyChanged();
    if (!m_settings) {
        return;
    }

    m_surveyJob.start([this, dungeon = *m_settings](const BackgroundJob::Context& context) {
        constexpr int batch = 100;
        for (int first = 1; first <= surveyedSeeds && !context.stop.stop_requested();
             first += batch) {
            context.post([this, figures = surveySeeds(dungeon, first, batch)] {
                m_survey.insert(m_survey.end(), figures.begin(), figures.end());
                emit surveyChanged();
            });
        }
    });
}

void DungeonStudio::followShown()
{
    Shown shown{.isPinned = m_play.chooser().isOnPinned()};
    if (shown.isPinned) {
        shown.layout = dungeon()->pinned;
        shown.sizes = clampedToRanges(*dungeon()).sizes;
    } else if (m_settings) {
        ProvedDungeon proved =
            generateDungeon(*m_settings, static_cast<std::uint64_t>(m_play.chooser().seed()));
        shown.layout = std::move(proved.layout);
        shown.sizes = m_settings->sizes;
        shown.proof = {Solvability::Solvable, std::move(proved.route)};
    }
    if (shown.layout == m_shown.layout && shown.sizes == m_shown.sizes &&
        shown.isPinned == m_shown.isPinned) {
        emit shownChanged();
        return;
    }

    m_trapJob.cancel();
    if (!shown.layout.rooms.empty()) {
        const DungeonGraph graph(shown.layout, shown.sizes);
        shown.proof = shown.isPinned ? provePinned(clampedToRanges(*dungeon())) : shown.proof;
        if (shown.proof.verdict == Solvability::Solvable) {
            shown.stops = stopsOf(shown.proof.route, graph);
            shown.figures = figuresOf(graph, shown.proof.route);
        }
        m_trapJob.start([this, graph](const BackgroundJob::Context& context) {
            context.post([this, traps = findTraps(graph, context.stop)] {
                m_shown.traps = traps;
                emit trapsFound();
            });
        });
    }
    m_shown = std::move(shown);
    emit shownChanged();
}

} // namespace slimewright
