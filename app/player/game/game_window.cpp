#include "app/player/game/game_window.h"

#include "widgets/controls/basic/messages.h"
#include "widgets/controls/basic/smooth_painting.h"
#include "widgets/render/game/game_hud.h"
#include "widgets/render/hud/hud_column.h"
#include "widgets/render/hud/hud_painter.h"

#include <QIcon>
#include <QPainter>

namespace slimewright {
namespace {

QList<KeyHint> keyHintsFor(bool hasGamepad, bool hasItems)
{
    const auto hint = [&](const char* keys, const char* buttons, const char* meaning) {
        KeyHint made{.meaning = meaning};
        for (const QString& label : QString(hasGamepad ? buttons : keys).split(',')) {
            made.keys.append({label});
        }
        return made;
    };
    QList<KeyHint> hints = {hint("W,A,S,D", "Left stick", "Move"),
                            hint("Shift", "Trigger", "Surge"), hint("Space", "A", "Hold to jump"),
                            hint("Drag,Q,E", "Right stick", "Look")};
    if (hasItems) {
        hints.append(hint("Tab", "Start", "Inventory"));
    }
    if (!hasGamepad || !hasItems) {
        hints.append(hint("Esc", "Start", "Menu"));
    }
    return hints;
}

} // namespace

GameWindow::GameWindow(WatchedExport& game)
    : m_export(game)
    , m_saves(game.project().manifest.name)
{
    constexpr int millisecondsToAFrame = 16;
    setWindowIcon(QIcon(":/icons/slimewright.svg"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(640, 400);
    resize(1200, 675);

    connect(&game, &WatchedExport::reloaded, this, &GameWindow::followReload);
    connect(&game, &WatchedExport::reloadFailed, this, [this](const Error& error) {
        notify("The export has changed, and cannot be loaded", toQt(error.message()), 30);
    });
    connect(&m_frameTimer, &QTimer::timeout, this, &GameWindow::showFrame);
    m_frameTimer.setTimerType(Qt::PreciseTimer);
    m_frameTimer.start(millisecondsToAFrame);
    m_frameClock.start();
    showTitle();
}

Result<> GameWindow::play(const std::string& level)
{
    const Result<std::optional<SavedGame>> saved = m_saves.load(level);
    if (saved) {
        return begin(Screen::Level, level, *saved);
    }
    askToStartOver(level, "The saved game cannot be read. " + toQt(saved.error().message()),
                   [this] { openTitleMenu(); });
    return {};
}

Result<> GameWindow::watch(const std::string& replay)
{
    if (Result<> exists = requireAsset(m_export.project(), AssetKind::Replay, replay); !exists) {
        return exists;
    }
    return begin(Screen::Replay, replay, {});
}

int GameWindow::tick() const
{
    if (dungeon() != nullptr) {
        return dungeon()->tick();
    }
    return stage() != nullptr ? stage()->tick() : simulation()->tick();
}

std::string GameWindow::hash() const
{
    if (dungeon() != nullptr) {
        return dungeon()->hash();
    }
    return stage() != nullptr ? stage()->hash() : simulation()->hash();
}

SavedGame GameWindow::saved() const
{
    if (dungeon() != nullptr) {
        return dungeon()->saved();
    }
    SavedGame progress = stage() != nullptr ? stage()->saved() : simulation()->saved();
    progress.level = m_key;
    return progress;
}

Result<> GameWindow::begin(Screen screen, const std::string& key,
                           const std::optional<SavedGame>& saved)
{
    const Project& project = m_export.project();
    const Replay wanted =
        screen == Screen::Replay ? project.replays.at(key) : subjectOf(key, saved);
    if (wanted.isOfDungeon) {
        Result<DungeonSetup> setup =
            setUpDungeons(project, wanted.dungeon, static_cast<std::uint64_t>(wanted.seed));
        if (!setup) {
            return setup.error();
        }
        m_run.reset();
        m_stage.reset();
        m_dungeon.emplace(std::move(*setup), saved);
    } else if (hasStage(project, wanted.level)) {
        Result<StageSetup> setup = setUpStage(project, wanted.level, wanted.slime);
        if (!setup) {
            return setup.error();
        }
        m_run.reset();
        m_dungeon.reset();
        m_stage.emplace(std::move(*setup), saved);
    } else {
        const Result<LevelSetup> setup = setUpLevel(project, wanted.level, wanted.slime,
                                                    static_cast<std::uint64_t>(wanted.seed));
        if (!setup) {
            return setup.error();
        }
        m_stage.reset();
        m_dungeon.reset();
        m_run.emplace(*setup, saved);
    }
    m_screen = screen;
    m_key = key;
    m_replayInputs = wanted.inputForEachTick();
    m_menu.close();
    m_pauseMenu = {};
    m_keys.releaseAll();
    m_hints.forget();
    m_sinceSave.start();
    showScene(0.0);
    return {};
}

void GameWindow::showFrame()
{
    constexpr double longestFrame = 0.25;  // s
    constexpr double titleTurnSpeed = 0.1; // radians a second
    constexpr double keyTurnSpeed = 2.2;
    constexpr int millisecondsBetweenSaves = 10'000;
    const double seconds =
        std::min(1e-3 * static_cast<double>(m_frameClock.restart()), longestFrame);
    readGamepad();
    if (m_menu.isOpen() && m_screen != Screen::Title) {
        return;
    }
    if (m_stage) {
        advanceStage(*m_stage, seconds);
    } else if (m_dungeon) {
        advanceDungeon(*m_dungeon, seconds);
    }
    if (!m_run) {
        return;
    }

    const double turn =
        m_screen == Screen::Title
            ? titleTurnSpeed
            : -keyTurnSpeed * m_keys.axis(HeldKeys::Control::Q, HeldKeys::Control::E);
    m_run->camera().turn(turn * seconds, 0.0);
    lookBy(m_pad, m_run->camera(), seconds);
    m_run->advance(seconds, [this] { return nextInput(); });
    if (m_run->takeNews() || m_sinceSave.hasExpired(millisecondsBetweenSaves)) {
        save();
    }
    showScene(seconds);
}

void GameWindow::showScene(double seconds)
{
    if (m_run) {
        setScene(m_run->sceneAfter(seconds, m_export.project()));
    }
}

/// Nothing once a menu has opened.
std::optional<Input> GameWindow::nextInput()
{
    if (m_screen == Screen::Title) {
        return Input{};
    }
    std::optional<Input> input;
    if (m_screen == Screen::Level) {
        input = takePlayersInput();
    } else if (tick() < std::ssize(m_replayInputs)) {
        input = m_replayInputs[static_cast<std::size_t>(tick())];
    } else {
        openGameMenu();
    }
    return m_menu.isOpen() ? std::nullopt : input;
}

void GameWindow::followReload()
{
    m_hints.forget();
    notify("Reloaded", "The export has changed.", 2);
    const Result<LevelSetup> setup = setUpLevel(m_export.project(), m_key, {}, 1);
    Result<StageSetup> stageSetup = setUpStage(m_export.project(), m_key, {});
    Result<DungeonSetup> dungeonSetup = setUpDungeons(m_export.project(), dungeonOfSlot(m_key),
                                                      m_dungeon ? dungeon()->setup().seed : 1);
    if (m_screen == Screen::Level && dungeonSetup && m_dungeon) {
        m_dungeon->reload(std::move(*dungeonSetup));
    } else if (m_screen == Screen::Level && stageSetup && m_stage) {
        m_stage->reload(std::move(*stageSetup));
    } else if (m_screen == Screen::Level && setup && m_run) {
        m_run->reload(*setup);
        showScene(0.0);
    } else if (m_screen != Screen::Replay || !watch(std::string(m_key))) {
        showTitle();
    }
}

void GameWindow::save()
{
    m_sinceSave.start();
    if (m_screen != Screen::Level) {
        return;
    }
    // A stage that has been finished begins afresh the next time.
    if (stage() != nullptr && stage()->frame().finishedAt) {
        m_saves.setAside(m_key);
        return;
    }
    if (const Result<> stored = m_saves.store(m_key, saved()); !stored) {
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

void GameWindow::paintEvent(QPaintEvent* event)
{
    if (m_stage) {
        StageRun& run = *m_stage;
        paintSmoothly(*this, [&](QPainter& painter) { paintStage(painter, run); });
    } else if (m_dungeon) {
        DungeonRun& run = *m_dungeon;
        paintSmoothly(*this, [&](QPainter& painter) { paintDungeon(painter, run); });
    } else {
        Viewport::paintEvent(event);
    }
}

void GameWindow::paintHud(QPainter& painter, const Scene& scene, const Projection& projection)
{
    // An export that was made without OpenGL has no hint pictures.
    const HudArt art = hudArtOf(m_export.project().pictures, [&](const ItemInfo& item) {
        const QImage exported = m_export.hintOf(item);
        return exported.isNull() ? m_hints.squareOf(item, scene) : exported;
    });
    const HudButtons buttons = hudButtonsFor(m_gamepad.isConnected());
    if (m_menu.isOpen()) {
        m_menu.paint({painter, rect(), art, buttons}, m_gamepad.isConnected());
    } else {
        paintChargeMeter(painter, scene, projection);
        if (hasQuests(scene.frame)) {
            paintGameHud({painter, rect(), art, buttons}, scene, projection, m_pauseMenu);
        }
        paintGuidance(painter, scene);
    }
    paintNotice(painter);
}

void GameWindow::paintNotice(QPainter& painter)
{
    if (!m_noticeEnd.hasExpired()) {
        paintBanner(painter, rect().adjusted(m_menu.isOpen() ? width() / 2 : 14, 50, -14, -14),
                    m_noticeHeading, m_noticeText);
    }
}

void GameWindow::paintFooter(QPainter& painter, const QRectF& area, QList<KeyHint> hints)
{
    if (m_screen == Screen::Replay) {
        paintChip(painter, area.topLeft(), "Replay: " + toQt(m_key), hud::gold);
    } else {
        hints.append({{KeyCap{m_gamepad.isConnected() ? "Start" : "Esc"}}, "Menu"});
        paintKeyHints(painter, area, hints);
    }
}

void GameWindow::paintGuidance(QPainter& painter, const Scene& scene)
{
    constexpr double secondsOfHints = 20.0;
    const QRectF area = rect().adjusted(14, 14, -14, -14);
    const QuestState* quests = scene.frame.quests.get();
    if (m_pauseMenu.isOpen()) {
        const HudCanvas canvas(painter, rect(), {}, {});
        const QPointF corner = canvas.area().bottomRight() - QPointF(hudColumnWidth, 20.0);
        canvas.prompt(corner, m_gamepad.isConnected() ? "Y" : "R", "Game menu", hud::ink);
    } else if (m_screen == Screen::Replay) {
        paintChip(painter, area.topLeft(), "Replay: " + toQt(m_key), hud::gold);
    } else if (quests != nullptr && !quests->completed.empty() &&
               quests->completed.size() == quests->catalogue->requests.size()) {
        paintChip(painter, area.topLeft(), "Every request is done. Well played!", hud::lit);
    } else if (scene.frame.seconds < secondsOfHints) {
        paintKeyHints(painter, area, keyHintsFor(m_gamepad.isConnected(), hasQuests(scene.frame)));
    }
}

} // namespace slimewright
