#pragma once

#include "widgets/session/play_session.h"

#include <QActionGroup>
#include <QMenu>

class QToolBar;

namespace slimewright {

/// The controls of the play session, as a menu and for a tool bar.
class PlayMenu : public QMenu {
public:
    /// The window is given the keys whenever play begins.
    PlayMenu(Document& document, PlaySession& session, QWidget* window);

    void addTo(QToolBar& bar);

private:
    void addSpeedMenu();
    void fillSourceMenu();
    void fillSlimeMenu();
    void refresh();

    Document& m_document;
    PlaySession& m_session;
    QList<QAction*> m_transport;
    QAction* m_play = nullptr;
    QAction* m_pause = nullptr;
    QAction* m_stop = nullptr;
    QAction* m_slowMotion = nullptr;
    QAction* m_copyResult = nullptr;
    QActionGroup m_speeds;
    QMenu* m_speedMenu = nullptr;
    QMenu* m_sourceMenu = nullptr;
    QMenu* m_slimeMenu = nullptr;
};

} // namespace slimewright
