#pragma once

#include "widgets/editing/play/play_controller.h"

#include <QStackedWidget>

namespace slimewright {

class DungeonViewport;
class PlayView;
class ReachWatcher;
class StageViewport;
class ToolSettings;

/// The viewport dock: the 3D view of a level, the side view of a stage, or a dungeon from above, as
/// suits what is played.
class Views : public QStackedWidget {
    Q_OBJECT

public:
    Views(Document& document, PlayController& play, ToolSettings& tools, ReachWatcher& reach);

    ~Views() override;

    [[nodiscard]] PlayView& level() const { return *m_level; }
    [[nodiscard]] StageViewport& stage() const { return *m_stage; }

    /// Makes the stage, or the level, that was last worked on the current one. With no stage to
    /// turn to, it offers to add one.
    void turnTo(bool wantsStage);

    void setContextActions(const QList<QAction*>& actions);
    void frameSelection();
    void playFromHere();

signals:
    void pictureShown();

    /// A dungeon is to be played from a room, which only its map can choose.
    void roomWanted();

private:
    QWidget* makeOffer();
    void follow();
    Input takeInput();

    Document& m_document;
    PlayController& m_play;
    PlayView* m_level;
    StageViewport* m_stage;
    DungeonViewport* m_dungeon;
    QWidget* m_offer;
    bool m_wantsStage = false;
    std::string m_lastLevel;
    std::string m_lastStage;
};

} // namespace slimewright
