#pragma once

#include "app/player/game/list_menu.h"
#include "app/player/game/save_slots.h"
#include "app/player/game/watched_export.h"
#include "widgets/render/game/game_view.h"

#include <slimewright/tick_clock.h>

#include <QDeadlineTimer>
#include <QElapsedTimer>

namespace slimewright {

/// The reference game: its title, its levels and its replays. It opens at the title.
class GameWindow : public GameView {
public:
    /// The export must outlive it.
    explicit GameWindow(WatchedExport& watched);

    /// Goes on from the slot's saved game, if it has one.
    Result<> play(const SaveSlot& slot);

    /// Begins a run of that dungeon from that seed, whatever has been saved.
    Result<> playNewRun(const std::string& dungeon, std::uint64_t seed);
    Result<> watch(const std::string& replay);

    /// Null only if nothing at all could be started.
    [[nodiscard]] const Game* game() const { return m_game.get(); }
    [[nodiscard]] const ListMenu& menu() const { return m_menu; }

    /// What the banner says, or nothing.
    [[nodiscard]] QString notice() const
    {
        return m_noticeEnd.hasExpired() ? QString() : m_noticeHeading + " " + m_noticeText;
    }

protected:
    void paintOver(QPainter& painter) override;
    [[nodiscard]] bool showsHud() const override { return !m_menu.isOpen(); }
    [[nodiscard]] bool hasGamepad() const override { return m_gamepad.isConnected(); }
    QImage storedHintOf(const ItemInfo& item) override { return m_export.hintOf(item); }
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
    enum class Screen { Title, Play, Replay };

    Result<> beginSlot(Screen screen, const SaveSlot& slot,
                       const std::optional<std::string>& saved);
    Result<> begin(Screen screen, Result<Game> game);
    void showFrame();
    bool step();
    std::optional<Input> nextInput();
    void followReload();
    void save();
    void notify(const QString& heading, const QString& text, int seconds);
    void paintGuidance(QPainter& painter);

    // game_window_input.cpp
    void readGamepad();
    void steerMenuByKey(int key);
    void turnCamera(double seconds);

    // game_window_menus.cpp
    void showTitle();
    void openTitleMenu();
    void openLevelMenu();
    void openReplayMenu();
    void openGameMenu();
    void askToStartOver(const SaveSlot& slot, const QString& why,
                        const std::function<void()>& back);
    void report(const Result<>& result);
    [[nodiscard]] ListMenu::Entry entryToPlay(const QString& label, const SaveSlot& slot);
    [[nodiscard]] QString progressIn(const SaveSlot& slot) const;

    WatchedExport& m_export;
    SaveSlots m_saves;

    Screen m_screen = Screen::Title;
    SaveSlot m_slot;      ///< What is played, or shown behind the title.
    std::string m_replay; ///< What is watched.
    std::vector<Input> m_replayInputs;
    std::unique_ptr<Game> m_game;
    TickClock m_clock;
    bool m_hasNewProgress = false;

    ListMenu m_menu;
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
