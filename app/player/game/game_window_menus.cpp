#include "app/player/game/game_window.h"
#include "widgets/controls/basic/messages.h"
#include "widgets/render/game/stage_controls.h"

namespace slimewright {

// What each menu offers.

QString GameWindow::titleOf(const std::string& slot)
{
    const std::string dungeon = dungeonOfSlot(slot);
    return sentenceOf(dungeon.empty() ? slot : dungeon).replace('-', ' ').replace('_', ' ');
}

std::vector<std::string> GameWindow::allSlots() const
{
    const Project& project = m_export.project();
    std::vector<std::string> keys = playableLevels(project);
    std::ranges::move(stageKeys(project), std::back_inserter(keys));
    std::ranges::transform(assetKeys(project, AssetKind::Dungeon), std::back_inserter(keys),
                           slotOfDungeon);
    return keys;
}

/// Behind the title, the slime idles where it was last left.
void GameWindow::showTitle()
{
    const Project& project = m_export.project();
    setWindowTitle(toQt(project.manifest.name));
    m_saves = SaveSlots(project.manifest.name);
    m_screen = Screen::Title;
    const std::string latest = m_saves.latestOf(allSlots());
    const std::string level = latest.empty() ? project.manifest.startLevel : latest;
    report(begin(Screen::Title, level, m_saves.load(level).value_or(std::nullopt)));
    openTitleMenu();
}

void GameWindow::openTitleMenu()
{
    const Project& project = m_export.project();
    const std::string latest = m_saves.latestOf(allSlots());
    ListMenu::Page page{.heading = toQt(project.manifest.name),
                        .subheading = "Made with Slimewright"};
    page.entries = {latest.empty() ? entryToPlay("Play", project.manifest.startLevel)
                                   : entryToPlay("Continue", latest),
                    {"Choose a level", {}, [this] { openLevelMenu(); }}};
    if (!project.replays.empty()) {
        page.entries.append({"Watch a replay", {}, [this] { openReplayMenu(); }});
    }
    page.entries.append({"Quit", {}, [this] { close(); }});
    m_menu.open(std::move(page));
}

void GameWindow::openLevelMenu()
{
    const auto back = [this] { openTitleMenu(); };
    ListMenu::Page page{
        .heading = "Levels", .subheading = "Each keeps its own progress.", .back = back};
    for (const std::string& level : allSlots()) {
        page.entries.append(entryToPlay({}, level));
    }
    page.entries.append({"Back", {}, back});
    m_menu.open(std::move(page));
}

void GameWindow::openReplayMenu()
{
    const auto back = [this] { openTitleMenu(); };
    ListMenu::Page page{
        .heading = "Replays", .subheading = "They leave your progress as it is.", .back = back};
    for (const auto& [key, replay] : m_export.project().replays) {
        const auto seconds = std::ssize(replay.inputForEachTick()) /
                             (replay.isOfDungeon ? dungeonTickRate : replay.tickRate);
        const QString detail = QString("%1 · %2:%3")
                                   .arg(titleOf(replay.isOfDungeon ? replay.dungeon : replay.level))
                                   .arg(seconds / 60)
                                   .arg(seconds % 60, 2, 10, QChar('0'));
        page.entries.append({titleOf(key), detail, [this, name = key] { report(watch(name)); }});
    }
    page.entries.append({"Back", {}, back});
    m_menu.open(std::move(page));
}

void GameWindow::openGameMenu()
{
    save();
    m_keys.releaseAll();
    m_pauseMenu.close();
    const auto resume = [this] { m_menu.close(); };
    ListMenu::Page page{.heading = "Paused", .entries = {{"Resume", {}, resume}}, .back = resume};
    if (m_screen == Screen::Level && stage() != nullptr && stage()->frame().finishedAt) {
        const StageFrame& frame = stage()->frame();
        page = {.heading = "You made it!",
                .subheading = titleOf(m_key) + " · " + resultOf(frame),
                .entries = {{"Play it again", {}, [this] { report(play(std::string(m_key))); }}},
                .back = [this] { showTitle(); }};
    } else if (m_screen == Screen::Level) {
        page.subheading = titleOf(m_key) + " · " + progressIn(m_key);
        page.entries.append(
            {"Start over", {}, [this] {
                 askToStartOver(std::string(m_key),
                                "All that you have done in this level goes back to how it began.",
                                [this] { openGameMenu(); });
             }});
    } else {
        page.subheading = QString("%1 ticks\nHash %2").arg(tick()).arg(toQt(hash()));
        if (tick() == std::ssize(m_replayInputs)) {
            page = {.heading = "The end", .subheading = page.subheading, .back = [this] {
                        showTitle();
                    }};
        }
        page.entries.append({"Watch it again", {}, [this] { report(watch(std::string(m_key))); }});
    }
    page.entries.append({"Back to the title", {}, [this] { showTitle(); }});
    page.entries.append({"Quit", {}, [this] { close(); }});
    m_menu.open(std::move(page));
    update();
}

void GameWindow::askToStartOver(const std::string& level, const QString& why,
                                const std::function<void()>& back)
{
    const auto startOver = [this, level] {
        m_saves.setAside(level);
        report(play(level));
    };
    m_menu.open({.heading = "Start over?",
                 .subheading = why,
                 .entries = {{"No, go back", {}, back}, {"Yes, start over", {}, startOver}},
                 .back = back});
}

void GameWindow::report(const Result<>& result)
{
    if (!result) {
        notify("That cannot be played", toQt(result.error().message()), 8);
    }
}

/// With no label, it is named for the level.
ListMenu::Entry GameWindow::entryToPlay(const QString& label, const std::string& level)
{
    return {label.isEmpty() ? titleOf(level) : label,
            (label.isEmpty() ? "" : titleOf(level) + " · ") + progressIn(level),
            [this, level] { report(play(level)); }};
}

QString GameWindow::progressIn(const std::string& level) const
{
    const Result<std::optional<SavedGame>> saved = m_saves.load(level);
    if (!saved) {
        return "Its saved game cannot be read";
    }
    if (!dungeonOfSlot(level).empty()) {
        const SavedGame run = saved->value_or(SavedGame{});
        return run.dungeon.empty() ? "A run of dungeons"
                                   : QString("Depth %1 of run %2").arg(run.depth).arg(run.seed);
    }
    if (hasStage(m_export.project(), level)) {
        return progressInStage(level, saved->value_or(SavedGame{}));
    }
    const Result<LevelSetup> setup = setUpLevel(m_export.project(), level, {}, 1);
    if (!setup) {
        return "It cannot be played";
    }
    const std::vector<Catalogue::Request> requests =
        Catalogue::of(setup->level, setup->tables).requests;
    const std::vector<std::string> completed = saved->value_or(SavedGame{}).completed;
    const auto done = std::ranges::count_if(requests, [&](const Catalogue::Request& request) {
        return std::ranges::count(completed, request.key) > 0;
    });
    return requests.empty() ? "Free play"
                            : QString("%1 of %2 requests done").arg(done).arg(requests.size());
}

} // namespace slimewright
