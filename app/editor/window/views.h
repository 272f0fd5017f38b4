#pragma once

#include "widgets/editing/play/sessions.h"
#include "widgets/panels/view/play_view.h"
#include "widgets/panels/view/stage_viewport.h"

#include <QStackedWidget>

namespace slimewright {

class DungeonViewport;

/// The viewport dock: the 3D view of a level, the side view of a stage, or a dungeon from above, as
/// suits the session in charge.
class Views : public QStackedWidget {
    Q_OBJECT

public:
    Views(Document& document, Sessions& sessions, ToolSettings& tools, ReachWatcher& reach);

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

private:
    QWidget* makeOffer();
    void follow();

    Document& m_document;
    Sessions& m_sessions;
    PlayView* m_level;
    StageViewport* m_stage;
    DungeonViewport* m_dungeon;
    QWidget* m_offer;
    bool m_wantsStage = false;
    std::string m_lastLevel;
    std::string m_lastStage;
};

} // namespace slimewright
