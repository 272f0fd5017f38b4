#include "app/editor/window/play_menu.h"

#include "physics/lab/scenario.h"
#include "widgets/controls/basic/actions.h"
#include "widgets/controls/basic/messages.h"
#include "widgets/controls/theme/icons.h"

#include <QApplication>
#include <QClipboard>
#include <QToolBar>
#include <QToolButton>

namespace slimewright {
namespace {

constexpr double slowSpeed = 0.25;

/// It is also the name of its icon.
QString nameOf(const PlaySource& source, const Project& project)
{
    switch (source.kind) {
    case PlaySource::Kind::Level:
        return toQt(PlayController::nounOf(choiceOfLevel(project, source.key).mode));
    case PlaySource::Kind::Scenario:
        return "scenario";
    case PlaySource::Kind::Dungeon:
        return "dungeon";
    case PlaySource::Kind::Replay:
        break;
    }
    return "replay";
}

QString labelOf(const PlaySource& source, const Project& project)
{
    return sentenceOf(nameOf(source, project).toStdString()) + ": " +
           (source.key.empty() ? "none" : toQt(source.key));
}

std::vector<PlaySource> sourcesOf(const Project& project, const ScenarioSettings& settings)
{
    std::vector<PlaySource> sources;
    for (const std::vector<std::string>& keys : {playableLevels(project), stageKeys(project)}) {
        for (const std::string& key : keys) {
            sources.push_back({PlaySource::Kind::Level, key});
        }
    }
    for (const std::string& key : assetKeys(project, AssetKind::Dungeon)) {
        sources.push_back({PlaySource::Kind::Dungeon, key});
    }
    for (const ScenarioKind& scenario : scenariosOf(Body::Swarm)) {
        sources.push_back({PlaySource::Kind::Scenario, scenario.key, settings});
    }
    for (const std::string& key : assetKeys(project, AssetKind::Replay)) {
        sources.push_back({PlaySource::Kind::Replay, key});
    }
    return sources;
}

/// The button is named for the choice in force, and opens the menu.
QAction* addChooser(QToolBar& bar, QMenu* menu, const QString& toolTip)
{
    menu->menuAction()->setToolTip(toolTip);
    auto* button = new QToolButton;
    button->setObjectName("chooser");
    button->setDefaultAction(menu->menuAction());
    button->setPopupMode(QToolButton::InstantPopup);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setFocusPolicy(Qt::NoFocus);
    return bar.addWidget(button);
}

} // namespace

PlayMenu::PlayMenu(Document& document, PlayController& play, const LabStudio& lab, QWidget* window)
    : QMenu("&Play", window)
    , m_document(document)
    , m_play(play)
    , m_lab(lab)
    , m_driven(&play)
    , m_speeds(nullptr)
{
    m_playAction = addCommand(*this, "play", "&Play", QKeySequence("F5"), [this] {
        m_driven->play();
        parentWidget()->setFocus();
    });
    m_pause = addCommand(*this, "pause", "P&ause", QKeySequence("F6"),
                         [this] { m_driven->setPaused(!m_driven->isPaused()); });
    addCommand(*this, "step", "Step One &Tick", QKeySequence("F7"),
               [this] { m_driven->stepOnce(); });
    addCommand(*this, "restart", "&Restart", QKeySequence("F8"), [this] { m_driven->restart(); });
    m_stop = addCommand(*this, "stop", "&Stop", QKeySequence("Esc"), [this] { m_driven->stop(); });
    m_slowMotion = addCommand(*this, "slow", "Slow &Motion", QKeySequence("F9"), [this] {
        m_driven->setSpeed(m_driven->speed() < 1.0 ? 1.0 : slowSpeed);
    });
    for (QAction* action : {m_playAction, m_pause, m_slowMotion}) {
        action->setCheckable(true);
    }
    m_transport = actions();
    addSpeedMenu();

    addSeparator();
    m_sourceMenu = addMenu(QString());
    m_sourceMenu->setToolTipsVisible(true);
    connect(m_sourceMenu, &QMenu::aboutToShow, this, &PlayMenu::fillSourceMenu);
    m_slimeMenu = addMenu(themedIcon("slime"), QString());
    connect(m_slimeMenu, &QMenu::aboutToShow, this, &PlayMenu::fillSlimeMenu);

    addSeparator();
    m_copyResult = addCommand(*this, {}, "&Copy the Result", {}, [this] {
        const Notice notice = m_play.notice().value_or(Notice{});
        QGuiApplication::clipboard()->setText(notice.heading + "\n" + notice.text + "\n");
    });

    qApp->installEventFilter(this);
    connect(&play, &PlayController::statusChanged, this, &PlayMenu::refresh);
    connect(&document, &Document::selectionChanged, this, &PlayMenu::refresh);
    refresh();
}

bool PlayMenu::eventFilter(QObject* watched, QEvent* event)
{
    // A combo box closes its list on Esc, but lets the shortcut through as well.
    if (event->type() == QEvent::ShortcutOverride && QApplication::activePopupWidget() != nullptr &&
        dynamic_cast<QKeyEvent&>(*event).key() == Qt::Key_Escape) {
        event->accept();
    }
    return QMenu::eventFilter(watched, event);
}

void PlayMenu::addTo(QToolBar& bar)
{
    bar.addActions(m_transport);
    addChooser(bar, m_speedMenu, "How fast the game runs");
    bar.addSeparator();
    m_sourceChooser =
        addChooser(bar, m_sourceMenu,
                   "What is played: a level, a stage, a dungeon, a scripted scenario or a replay");
    m_slimeChooser = addChooser(bar, m_slimeMenu, "The slime that is played and tuned");
}

void PlayMenu::drive(Transport& transport)
{
    disconnect(m_drivenStatus);
    m_driven = &transport;
    m_drivenStatus = connect(m_driven, &Transport::statusChanged, this, &PlayMenu::refresh);

    // The lab has its own choice of scenario.
    m_sourceChooser->setVisible(m_driven == &m_play);

    m_sourceMenu->menuAction()->setEnabled(m_driven == &m_play);
    refresh();
}

void PlayMenu::addSpeedMenu()
{
    m_speedMenu = addMenu(QString());
    for (const double speed : {0.05, 0.1, slowSpeed, 0.5, 1.0, 2.0}) {
        QAction* action = m_speedMenu->addAction(QString("%1×").arg(speed), this,
                                                 [this, speed] { m_driven->setSpeed(speed); });
        action->setCheckable(true);
        action->setData(speed);
        m_speeds.addAction(action);
    }
}

void PlayMenu::fillSourceMenu()
{
    m_sourceMenu->clear();
    const Project& project = m_document.project();
    std::optional<PlaySource::Kind> lastKind;
    for (const PlaySource& source : sourcesOf(project, m_lab.settings())) {
        if (std::exchange(lastKind, source.kind) != source.kind) {
            m_sourceMenu->addSeparator();
        }
        QAction* action = m_sourceMenu->addAction(themedIcon(nameOf(source, project)),
                                                  labelOf(source, project), this, [this, source] {
                                                      m_play.play(source);
                                                      parentWidget()->setFocus();
                                                  });
        action->setCheckable(true);
        action->setChecked(labelOf(source, project) == labelOf(m_play.source(), project));
        const auto scenario =
            std::ranges::find(scenariosOf(Body::Swarm), source.key, &ScenarioKind::key);
        if (source.kind == PlaySource::Kind::Scenario) {
            action->setToolTip(toQt(scenario->help));
        }
    }
}

void PlayMenu::fillSlimeMenu()
{
    m_slimeMenu->clear();
    for (const std::string& key : assetKeys(m_document.project(), AssetKind::Slime)) {
        QAction* action =
            m_slimeMenu->addAction(toQt(key), this, [this, key] { onSlimeChosen(key); });
        action->setCheckable(true);
        action->setChecked(key == m_document.current(AssetKind::Slime));
        action->setEnabled(m_driven != &m_play || m_play.mode() != PlayMode::Stage ||
                           sideSlimeNamed(m_document.project(), key));
    }
    m_slimeMenu->addSeparator();
    for (const Body body : allBodies) {
        m_slimeMenu->addAction(themedIcon("add"),
                               QString("Add a %1 Slime").arg(sentenceOf(keyOf(body))), this,
                               [this, body] {
                                   const Edit edit = addSlime(m_document.project(), body);
                                   m_document.perform("Add a slime", edit);
                                   onSlimeChosen(edit.result.asset);
                               });
    }
}

void PlayMenu::refresh()
{
    m_playAction->setChecked(m_driven->isPlaying() && !m_driven->isPaused());
    m_pause->setChecked(m_driven->isPaused());
    m_stop->setEnabled(m_driven->isPlaying());
    m_slowMotion->setChecked(m_driven->speed() < 1.0);
    m_copyResult->setEnabled(m_driven == &m_play && m_play.notice());
    for (QAction* action : m_speeds.actions()) {
        action->setChecked(action->data() == m_driven->speed());
    }
    m_speedMenu->setTitle(QString("Speed: %1×").arg(m_driven->speed()));
    const Level* level = m_play.levelOnShow();
    const bool isPrefab = m_play.mode() == PlayMode::Level && level != nullptr && level->isPrefab;
    m_sourceMenu->setTitle(isPrefab ? "Prefab: " + toQt(m_play.source().key)
                                    : labelOf(m_play.source(), m_document.project()));
    m_sourceMenu->setIcon(themedIcon(nameOf(m_play.source(), m_document.project())));
    // A dungeon names its slime's shape itself.
    if (m_slimeChooser != nullptr) {
        m_slimeChooser->setVisible(m_driven != &m_play || m_play.mode() != PlayMode::Dungeon);
    }
    m_slimeMenu->setTitle("Slime: " + toQt(m_document.current(AssetKind::Slime)));

    // The tool bar has room only for what follows the colon.
    for (const QMenu* menu : {m_speedMenu, m_sourceMenu, m_slimeMenu}) {
        menu->menuAction()->setIconText(menu->title().section(": ", 1));
    }
}

} // namespace slimewright
