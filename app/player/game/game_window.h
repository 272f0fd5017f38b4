#pragma once

#include "app/player/game/dungeon_run.h"
#include "app/player/game/level_run.h"
#include "app/player/game/list_menu.h"
#include "app/player/game/save_slots.h"
#include "app/player/game/stage_run.h"
#include "app/player/game/watched_export.h"
#include "widgets/render/game/gamepad.h"
#include "widgets/render/game/held_keys.h"
#include "widgets/render/game/hint_pictures.h"
#include "widgets/render/hud/hud_painter.h"
#include "widgets/render/hud/pause_menu.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>

namespace slimewright {

/// The reference game: its title, its levels and its replays. It opens at the title.
class GameWindow : public Viewport {
public:
    /// The export must outlive it.
    explicit GameWindow(WatchedExport& game);

    /// Goes on from the level's saved game, if it has one.
    Result<> play(const std::string& level);

    /// Given a seed, it is a new run.
    Result<> playDungeon(const std::string& dungeon, std::optional<int> seed = {});

    Result<> watch(const std::string& replay);

    /// Each is null unless a dungeon, a stage or a level is on show.
    [[nodiscard]] const DungeonSimulation* dungeon() const
    {
        return m_dungeon ? &m_dungeon->simulation() : nullptr;
    }
    [[nodiscard]] const StageSimulation* stage() const
    {
        return m_stage ? &m_stage->simulation() : nullptr;
    }
    [[nodiscard]] const LevelSimulation* simulation() const
    {
        return m_run ? &m_run->simulation() : nullptr;
    }
    [[nodiscard]] const ListMenu& menu() const { return m_menu; }

    /// What the banner says, or nothing.
    [[nodiscard]] QString notice() const
    {
        return m_noticeEnd.hasExpired() ? QString() : m_noticeHeading + " " + m_noticeText;
    }

protected:
    void paintHud(QPainter& painter, const Scene& scene, const Projection& projection) override;
    void paintEvent(QPaintEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

    // game_window_input.cpp
    bool focusNextPrevChild(bool isNext) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    enum class Screen { Title, Level, Replay };

    /// The key is of a replay on that screen, and otherwise of a level, a stage or a dungeon's
    /// slot.
    Result<> begin(Screen screen, const std::string& key, const std::optional<SavedGame>& saved);
    [[nodiscard]] int tick() const;
    [[nodiscard]] std::string hash() const;
    [[nodiscard]] SavedGame saved() const;
    void showFrame();
    void showScene(double seconds);
    std::optional<Input> nextInput();
    void followReload();
    void save();
    void notify(const QString& heading, const QString& text, int seconds);
    void paintGuidance(QPainter& painter, const Scene& scene);
    void paintNotice(QPainter& painter);

    /// The keys while the player plays, and otherwise the name of the replay.
    void paintFooter(QPainter& painter, const QRectF& area, QList<KeyHint> hints);

    // game_window_stages.cpp
    void advanceStage(StageRun& run, double seconds);
    void paintStage(QPainter& painter, StageRun& run);
    [[nodiscard]] QString progressInStage(const std::string& stage, const SavedGame& saved) const;

    // game_window_dungeons.cpp
    /// A dungeon may have a level's name, so its progress is kept under one that no level can have.
    static std::string slotOfDungeon(const std::string& dungeon);
    static std::string dungeonOfSlot(const std::string& slot);

    /// What is played in that slot, as a replay with no inputs.
    static Replay subjectOf(const std::string& slot, const std::optional<SavedGame>& saved);
    void advanceDungeon(DungeonRun& run, double seconds);
    void paintDungeon(QPainter& painter, DungeonRun& run);

    // game_window_input.cpp
    void readGamepad();
    void steerMenuByKey(int key);
    Input takePlayersInput();

    // game_window_menus.cpp
    void showTitle();
    void openTitleMenu();
    [[nodiscard]] std::vector<std::string> allSlots() const;
    [[nodiscard]] static QString titleOf(const std::string& slot);
    void openLevelMenu();
    void openReplayMenu();
    void openGameMenu();
    void askToStartOver(const std::string& level, const QString& why,
                        const std::function<void()>& back);
    void report(const Result<>& result);
    [[nodiscard]] ListMenu::Entry entryToPlay(const QString& label, const std::string& level);
    [[nodiscard]] QString progressIn(const std::string& level) const;

    WatchedExport& m_export;
    SaveSlots m_saves;
    Screen m_screen = Screen::Title;
    std::string m_key; ///< Of the level or the replay.
    std::optional<LevelRun> m_run;
    std::optional<StageRun> m_stage;     ///< In its place.
    std::optional<DungeonRun> m_dungeon; ///< Likewise.
    std::vector<Input> m_replayInputs;

    ListMenu m_menu;
    PauseMenu m_pauseMenu;
    HintPictures m_hints{*this};
    QString m_noticeHeading;
    QString m_noticeText;
    QDeadlineTimer m_noticeEnd{0};

    HeldKeys m_keys;
    Gamepad m_gamepad;
    Gamepad::State m_pad;
    bool m_isPadSpent = false; ///< A button was pressed in a menu, and has yet to be let go.
    QPointF m_mousePlace;

    QTimer m_frameTimer;
    QElapsedTimer m_frameClock;
    QElapsedTimer m_sinceSave;
};

} // namespace slimewright
