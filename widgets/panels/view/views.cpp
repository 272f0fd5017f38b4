#include "widgets/panels/view/views.h"

#include "model/edit/stage_edits.h"
#include "widgets/controls/theme/icons.h"
#include "widgets/panels/view/dungeon_viewport.h"
#include "widgets/panels/view/play_view.h"
#include "widgets/panels/view/stage_viewport.h"

#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QTimer>
#include <QVBoxLayout>

namespace slimewright {

Views::Views(Document& document, PlayController& play, ToolSettings& tools, ReachWatcher& reach)
    : m_document(document)
    , m_play(play)
    , m_level(new PlayView(document, play, tools, reach))
    , m_stage(new StageViewport(document, play, tools))
    , m_dungeon(new DungeonViewport(play))
    , m_offer(makeOffer())
{
    for (QWidget* view : std::initializer_list<QWidget*>{m_level, m_stage, m_dungeon, m_offer}) {
        addWidget(view);
        addActions(view->actions());
    }
    connect(m_level, &PlayView::pictureShown, this, &Views::pictureShown);
    connect(m_stage, &StageViewport::pictureShown, this, &Views::pictureShown);
    connect(m_dungeon, &DungeonViewport::pictureShown, this, &Views::pictureShown);
    connect(&play, &PlayController::modeChanged, this, &Views::follow);
    connect(&document, &Document::replaced, this, [this] { m_lastStage.clear(); });
    connect(&document, &Document::selectionChanged, this, &Views::follow);
    play.setPlayer([this] { return takeInput(); });
    follow();
}

Views::~Views()
{
    m_play.setPlayer({});
}

void Views::turnTo(bool wantsStage)
{
    m_wantsStage = wantsStage;
    const Project& project = m_document.project();
    const std::vector<std::string> keys = wantsStage ? stageKeys(project) : playableLevels(project);
    if (!keys.empty() && hasStage(project, m_document.current(AssetKind::Level)) != wantsStage) {
        const std::array wanted = {wantsStage ? m_lastStage : m_lastLevel,
                                   project.manifest.startLevel, keys.front()};
        m_document.makeCurrent(AssetKind::Level, *std::ranges::find_first_of(wanted, keys));
    }
    follow();
}

void Views::setContextActions(const QList<QAction*>& actions)
{
    m_level->contextActions = m_stage->contextActions = actions;
}

void Views::frameSelection()
{
    switch (m_play.mode()) {
    case PlayMode::Level:
        m_level->frameSelection();
        break;
    case PlayMode::Stage:
        m_stage->frameSelection();
        break;
    case PlayMode::Dungeon:
        // The whole room is always in view.
        break;
    }
}

void Views::playFromHere()
{
    switch (m_play.mode()) {
    case PlayMode::Level:
        m_level->playFromHere();
        break;
    case PlayMode::Stage:
        m_stage->playFromHere();
        break;
    case PlayMode::Dungeon:
        emit roomWanted();
        break;
    }
}

Input Views::takeInput()
{
    switch (m_play.mode()) {
    case PlayMode::Level:
        break;
    case PlayMode::Stage:
        return m_stage->takeInput();
    case PlayMode::Dungeon:
        return m_dungeon->takeInput();
    }
    return m_level->takeInput();
}

QWidget* Views::makeOffer()
{
    auto* button = new QPushButton(themedIcon("add"), "Add a Stage");
    button->setObjectName("addStage");
    connect(button, &QPushButton::clicked, this,
            [this] { m_document.perform("Add a stage", addStage(m_document.project())); });

    auto* offer = new QWidget;
    auto* column = new QVBoxLayout(offer);
    column->addStretch();
    column->addWidget(
        makeLabel("A stage is a side-view level for a ring or a contour slime.", "muted"), 0,
        Qt::AlignHCenter);
    column->addWidget(button, 0, Qt::AlignHCenter);
    column->addStretch();
    return offer;
}

void Views::follow()
{
    const Project& project = m_document.project();
    const std::string current = m_document.current(AssetKind::Level);
    if (m_wantsStage && !m_lastStage.empty() && !project.levels.contains(m_lastStage)) {
        // It has been deleted, and the edit is still being announced.
        m_lastStage.clear();
        QTimer::singleShot(0, this, [this] { turnTo(true); });
    }
    (hasStage(project, current) ? m_lastStage : m_lastLevel) = current;

    QWidget* shown = nullptr;
    switch (m_play.mode()) {
    case PlayMode::Level:
        shown = m_wantsStage && stageKeys(project).empty() ? m_offer : m_level;
        break;
    case PlayMode::Stage:
        shown = m_stage;
        break;
    case PlayMode::Dungeon:
        shown = m_dungeon;
        break;
    }
    setCurrentWidget(shown);
    setFocusProxy(shown);
    for (QAction* action : actions()) {
        action->setVisible(shown->actions().contains(action));
    }
    m_level->viewMenu()->menuAction()->setVisible(shown == m_level);
}

} // namespace slimewright
