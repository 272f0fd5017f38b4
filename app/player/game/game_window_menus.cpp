#include "app/player/game/game_window.h"
#include "widgets/controls/basic/messages.h"
#include "widgets/render/game/finish_text.h"

namespace slimewright {

// What each menu offers.

namespace {

QString titleOfKey(const std::string& key)
{
    return sentenceOf(key).replace('-', ' ').replace('_', ' ');
}

} // namespace

/// Behind the title, the slime idles where it was last left.
void GameWindow::showTitle()
{
    setWindowTitle(toQt(m_export.data().name()));
    m_screen = Screen::Title;
    const SaveSlot slot = m_saves.latest().value_or(SaveSlot{m_export.data().startLevel()});
    report(beginSlot(Screen::Title, slot, m_saves.load(slot).value_or(std::nullopt)));
    openTitleMenu();
}

void GameWindow::openTitleMenu()
{
    const GameData& data = m_export.data();
    const std::optional<SaveSlot> latest = m_saves.latest();
    ListMenu::Page page{.heading = toQt(data.name()), .subheading = "Made with Slimewright"};
    page.entries = {latest ? entryToPlay("Continue", *latest)
                           : entryToPlay("Play", {data.startLevel()}),
                    {"Choose a level", {}, [this] { openLevelMenu(); }}};
    if (!data.replays().empty()) {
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
    for (const SaveSlot& slot : m_saves.all()) {
        page.entries.append(entryToPlay({}, slot));
    }
    page.entries.append({"Back", {}, back});
    m_menu.open(std::move(page));
}

void GameWindow::openReplayMenu()
{
    const auto back = [this] { openTitleMenu(); };
    ListMenu::Page page{
        .heading = "Replays", .subheading = "They leave your progress as it is.", .back = back};
    for (const std::string& key : m_export.data().replays()) {
        const Recording replay = m_export.data().replay(key).value();
        const auto seconds = std::ssize(replay.inputs) / replay.tickRate;
        const QString detail =
            QString("%1 · %2:%3")
                .arg(titleOfKey(SaveSlot{replay.setup.level, replay.setup.dungeon}.name()))
                .arg(seconds / 60)
                .arg(seconds % 60, 2, 10, QChar('0'));
        page.entries.append({titleOfKey(key), detail, [this, name = key] { report(watch(name)); }});
    }
    page.entries.append({"Back", {}, back});
    m_menu.open(std::move(page));
}

void GameWindow::openGameMenu()
{
    save();
    m_keys.releaseAll();
    pauseMenu().close();
    const auto resume = [this] { m_menu.close(); };
    ListMenu::Page page{.heading = "Paused", .entries = {{"Resume", {}, resume}}, .back = resume};
    if (const std::optional<Finish> finish = m_game->finish(); finish && m_screen == Screen::Play) {
        page = {.heading = "You made it!",
                .subheading = titleOfKey(m_slot.name()) + " · " + resultOf(*finish),
                .entries = {{"Play it again", {}, [this] { report(play(SaveSlot(m_slot))); }}},
                .back = [this] { showTitle(); }};
    } else if (m_screen == Screen::Play) {
        page.subheading = titleOfKey(m_slot.name()) + " · " + progressIn(m_slot);
        page.entries.append(
            {"Start over", {}, [this] {
                 askToStartOver(m_slot,
                                "All that you have done in this level goes back to how it began.",
                                [this] { openGameMenu(); });
             }});
    } else {
        page.subheading =
            QString("%1 ticks\nHash %2").arg(m_game->ticks()).arg(toQt(m_game->hash()));
        if (m_game->ticks() == std::ssize(m_replayInputs)) {
            page = {.heading = "The end", .subheading = page.subheading, .back = [this] {
                        showTitle();
                    }};
        }
        page.entries.append(
            {"Watch it again", {}, [this] { report(watch(std::string(m_replay))); }});
    }
    page.entries.append({"Back to the title", {}, [this] { showTitle(); }});
    page.entries.append({"Quit", {}, [this] { close(); }});
    m_menu.open(std::move(page));
    update();
}

void GameWindow::askToStartOver(const SaveSlot& slot, const QString& why,
                                const std::function<void()>& back)
{
    const auto startOver = [this, slot] {
        m_saves.setAside(slot);
        report(play(slot));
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

/// With no label, it is named for the slot.
ListMenu::Entry GameWindow::entryToPlay(const QString& label, const SaveSlot& slot)
{
    return {label.isEmpty() ? titleOfKey(slot.name()) : label,
            (label.isEmpty() ? "" : titleOfKey(slot.name()) + " · ") + progressIn(slot),
            [this, slot] { report(play(slot)); }};
}

QString GameWindow::progressIn(const SaveSlot& slot) const
{
    const Result<std::optional<std::string>> saved = m_saves.load(slot);
    if (!saved) {
        return "Its saved game cannot be read";
    }
    const Result<SavedProgress> progress = m_export.data().progress(slot.setup(), *saved);
    if (!progress) {
        return "It cannot be played";
    }
    switch (progress->mode) {
    case PlayMode::Level:
        break;
    case PlayMode::Stage:
        return progress->checkpoint.empty() ? "A side-view stage"
                                            : "From " + toQt(progress->checkpoint);
    case PlayMode::Dungeon:
        return progress->depth == 0
                   ? "A run of dungeons"
                   : QString("Depth %1 of run %2").arg(progress->depth).arg(progress->seed);
    }
    return progress->requests == 0 ? "Free play"
                                   : QString("%1 of %2 requests done")
                                         .arg(progress->requestsDone)
                                         .arg(progress->requests);
}

} // namespace slimewright
