#include "app/editor/window/views.h"

#include "model/edit/stage_edits.h"
#include "widgets/controls/theme/icons.h"
#include "widgets/panels/view/dungeon_viewport.h"

#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QTimer>
#include <QVBoxLayout>

namespace slimewright {

Views::Views(Document& document, Sessions& sessions, ToolSettings& tools, ReachWatcher& reach)
    : m_document(document)
    , m_sessions(sessions)
    , m_level(new PlayView(document, sessions.levels(), tools, reach))
    , m_stage(new StageViewport(document, sessions.stages(), tools))
    , m_dungeon(new DungeonViewport(sessions.dungeons()))
    , m_offer(makeOffer())
{
    for (QWidget* view : std::initializer_list<QWidget*>{m_level, m_stage, m_dungeon, m_offer}) {
        addWidget(view);
        addActions(view->actions());
    }
    connect(m_level, &PlayView::pictureShown, this, &Views::pictureShown);
    connect(m_stage, &StageViewport::pictureShown, this, &Views::pictureShown);
    connect(m_dungeon, &DungeonViewport::pictureShown, this, &Views::pictureShown);
    connect(&sessions, &Sessions::switched, this, &Views::follow);
    connect(&document, &Document::replaced, this, [this] { m_lastStage.clear(); });
    connect(&document, &Document::selectionChanged, this, &Views::follow);
    follow();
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
    if (!m_sessions.isInDungeon()) {
        m_sessions.isOnStage() ? m_stage->frameSelection() : m_level->frameSelection();
    }
}

void Views::playFromHere()
{
    m_sessions.isOnStage() ? m_stage->playFromHere() : m_level->playFromHere();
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

    QWidget* ifNoStage = m_wantsStage && stageKeys(project).empty() ? m_offer : m_level;
    QWidget* ofLevel = m_sessions.isOnStage() ? m_stage : ifNoStage;
    QWidget* shown = m_sessions.isInDungeon() ? m_dungeon : ofLevel;
    setCurrentWidget(shown);
    setFocusProxy(shown);
    for (QAction* action : actions()) {
        action->setVisible(shown->actions().contains(action));
    }
    m_level->viewMenu()->menuAction()->setVisible(shown == m_level);
}

} // namespace slimewright
