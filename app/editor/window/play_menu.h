#pragma once

#include "widgets/workspaces/lab/lab_studio.h"

#include <QActionGroup>
#include <QMenu>

class QToolBar;
#include "widgets/editing/play/play_controller.h"

namespace slimewright {

/// The play controls, as a menu and for a tool bar.
class PlayMenu : public QMenu {
public:
    /// The window is given the keys whenever play begins.
    PlayMenu(Document& document, PlayController& play, const LabStudio& lab, QWidget* window);

    void addTo(QToolBar& bar);

    /// At first the controls drive the PlayController.
    void drive(Transport& transport);

    /// Called with the key of a slime that is chosen or added here.
    std::function<void(const std::string&)> onSlimeChosen;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addSpeedMenu();
    void fillSourceMenu();
    void fillSlimeMenu();
    void refresh();

    Document& m_document;
    PlayController& m_play;
    const LabStudio& m_lab;
    Transport* m_driven;
    QMetaObject::Connection m_drivenStatus;
    QList<QAction*> m_transport;
    QAction* m_slimeChooser = nullptr;
    QAction* m_sourceChooser = nullptr;
    QAction* m_playAction = nullptr;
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
