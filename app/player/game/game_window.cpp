#include "app/player/game/game_window.h"

#include "widgets/controls/basic/messages.h"
#include "widgets/render/game/game_hud.h"
#include "widgets/render/hud/hud_column.h"

#include <QIcon>
#include <QPainter>
#include <QRandomGenerator>
#include <algorithm>

namespace slimewright {
namespace {

/// Whether the player would be sorry to lose what the event did.
bool isProgress(const Event& event)
{
    constexpr std::array types = {
        "pickUp",           "drop",       "itemStripped",  "requestDiscovered",
        "requestCompleted", "checkpoint", "dungeonEntered"};
    return std::ranges::count(types, event.type) > 0;
}

} // namespace

GameWindow::GameWindow(WatchedExport& watched)
    : m_export(watched)
    , m_saves(watched.data())
{
    constexpr int millisecondsToAFrame = 16;
    setWindowIcon(QIcon(":/icons/slimewright.svg"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(640, 400);
    resize(1200, 675);

    connect(&watched, &WatchedExport::reloaded, this, &GameWindow::followReload);
    connect(&watched, &WatchedExport::reloadFailed, this, [this](const Error& error) {
        notify("The export has changed, and cannot be loaded", toQt(error.message()), 30);
    });
    connect(&m_frameTimer, &QTimer::timeout, this, &GameWindow::showFrame);
    m_frameTimer.setTimerType(Qt::PreciseTimer);
    m_frameTimer.start(millisecondsToAFrame);
    m_frameClock.start();
    showTitle();
}

Result<> GameWindow::play(const SaveSlot& slot)
{
    const Result<std::optional<std::string>> saved = m_saves.load(slot);
    if (saved) {
        return beginSlot(Screen::Play, slot, *saved);
    }
    askToStartOver(slot, "The saved game cannot be read. " + toQt(saved.error().message()),
                   [this] { openTitleMenu(); });
    return {};
}

Result<> GameWindow::playNewRun(const std::string& dungeon, std::uint64_t seed)
{
    Result<> begun = begin(Screen::Play, m_export.data().start({.seed = seed, .dungeon = dungeon}));
    if (begun) {
        m_slot = {.dungeon = dungeon};
    }
    return begun;
}

Result<> GameWindow::watch(const std::string& replay)
{
    Result<Recording> recording = m_export.data().replay(replay);
    if (!recording) {
        return recording.error();
    }
    Result<> begun = begin(Screen::Replay, m_export.data().start(recording->setup));
    if (begun) {
        m_replay = replay;
        m_replayInputs = std::move(recording->inputs);
    }
    return begun;
}

Result<> GameWindow::beginSlot(Screen screen, const SaveSlot& slot,
                               const std::optional<std::string>& saved)
{
    // A new run of dungeons has a seed of its own, so that no two are alike.
    constexpr int seeds = 1'000'000;
    GameSetup setup = slot.setup();
    if (!slot.dungeon.empty()) {
        setup.seed = static_cast<std::uint64_t>(QRandomGenerator::global()->bounded(1, seeds));
    }
    const GameData& data = m_export.data();
    Result<> begun = begin(screen, saved ? data.resumeIn(setup, *saved) : data.start(setup));
    if (begun) {
        m_slot = slot;
    }
    return begun;
}

Result<> GameWindow::begin(Screen screen, Result<Game> game)
{
    if (!game) {
        return game.error();
    }
    m_game = std::make_unique<Game>(std::move(*game));
    m_screen = screen;
    m_clock = {};
    m_menu.close();
    pauseMenu() = {};
    m_keys.releaseAll();
    m_sinceSave.start();
    showGame(m_export.data(), *m_game);
    return {};
}

void GameWindow::showFrame()
{
    constexpr double longestFrame = 0.25; // s
    constexpr double secondsOfCheering = 2.5;
    constexpr int millisecondsBetweenSaves = 10'000;

    const double seconds =
        std::min(1e-3 * static_cast<double>(m_frameClock.restart()), longestFrame);
    readGamepad();

    // Behind the title the slime idles. A dungeon's goons would come for it, so there time stops.
    if (!m_game || (m_screen == Screen::Title ? m_game->isDungeon() : m_menu.isOpen())) {
        return;
    }
    turnCamera(seconds);
    m_clock.advance(seconds, m_game->tickSeconds(), [this] { return step(); });
    if (std::exchange(m_hasNewProgress, false) ||
        m_sinceSave.hasExpired(millisecondsBetweenSaves)) {
        save();
    }
    if (const std::optional<Finish> finish = m_game->finish();
        finish && m_screen == Screen::Play &&
        m_game->seconds() > finish->seconds + secondsOfCheering) {
        openGameMenu();
    }
    refresh(seconds, m_clock.blend());
}

/// Gives false if a menu has opened instead.
bool GameWindow::step()
{
    const std::optional<Input> input = nextInput();
    if (!input) {
        openGameMenu();
        return false;
    }
    m_game->step(*input);
    m_hasNewProgress = m_hasNewProgress || std::ranges::any_of(m_game->events(), isProgress);
    return true;
}

/// Nothing if the player has asked for the menu, or the replay has ended.
std::optional<Input> GameWindow::nextInput()
{
    const auto tick = static_cast<std::size_t>(m_game->ticks());
    Gamepad::State pad = m_pad;
    pad.buttons = m_isPadSpent ? Input{} : pad.buttons;
    switch (m_screen) {
    case Screen::Title:
        break;
    case Screen::Play:
        return takeInput(m_keys, pad);
    case Screen::Replay:
        return tick < m_replayInputs.size() ? std::optional(m_replayInputs[tick]) : std::nullopt;
    }
    return Input{};
}

void GameWindow::followReload()
{
    notify("Reloaded", "The export has changed.", 2);
    m_saves = SaveSlots(m_export.data());
    if (m_screen == Screen::Play && m_game->reload(m_export.data())) {
        showGame(m_export.data(), *m_game);
    } else if (m_screen != Screen::Replay || !watch(std::string(m_replay))) {
        showTitle();
    }
}

void GameWindow::save()
{
    m_sinceSave.start();
    if (m_screen != Screen::Play) {
        return;
    }
    // A stage that has been finished begins afresh the next time.
    if (m_game->finish()) {
        m_saves.setAside(m_slot);
    } else if (const Result<> stored = m_saves.store(m_slot, m_game->save()); !stored) {
        notify("Your progress was not saved", toQt(stored.error().message()), 8);
    }
}

void GameWindow::notify(const QString& heading, const QString& text, int seconds)
{
    m_noticeHeading = heading;
    m_noticeText = text;
    m_noticeEnd = QDeadlineTimer(std::chrono::seconds(seconds));
    QTimer::singleShot(std::chrono::seconds(seconds), Qt::PreciseTimer, this, [this] { update(); });
    update();
}

void GameWindow::closeEvent(QCloseEvent* /*event*/)
{
    save();
    m_frameTimer.stop();
}

void GameWindow::paintOver(QPainter& painter)
{
    if (m_menu.isOpen()) {
        m_menu.paint({painter, rect(), {}, hudButtonsFor(hasGamepad())}, hasGamepad());
    } else {
        paintGuidance(painter);
    }
    if (!m_noticeEnd.hasExpired()) {
        paintBanner(painter, rect().adjusted(m_menu.isOpen() ? width() / 2 : 14, 50, -14, -14),
                    m_noticeHeading, m_noticeText);
    }
}

void GameWindow::paintGuidance(QPainter& painter)
{
    const QRectF area = rect().adjusted(14, 14, -14, -14);
    if (pauseMenu().isOpen()) {
        const HudCanvas canvas(painter, rect(), {}, {});
        const QPointF corner = canvas.area().bottomRight() - QPointF(hudColumnWidth, 20.0);
        canvas.prompt(corner, hasGamepad() ? "Y" : "R", "Game menu", hud::ink);
    } else if (m_screen == Screen::Replay) {
        paintChip(painter, area.topLeft(), "Replay: " + toQt(m_replay), hud::gold);
    } else if (const Hud state = m_game->hud();
               !state.completed.empty() && std::ssize(state.completed) == state.requestCount) {
        paintChip(painter, area.topLeft(), "Every request is done. Well played!", hud::lit);
    } else if (const QList<KeyHint> hints = keyHints(m_keys); !hints.isEmpty()) {
        paintKeyHints(painter, area, hints);
    }
}

} // namespace slimewright
