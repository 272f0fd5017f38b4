#include "widgets/panels/graphs/curve_panel.h"

#include "widgets/controls/plots/curve_plot.h"

namespace slimewright {
namespace {

const Field& curveField()
{
    const std::span<const Field> fields = describe(SwarmSlime{}).fields();
    return *std::ranges::find(fields, "swarm.pullCurve", &Field::key);
}

} // namespace

CurvePanel::CurvePanel(Document& document, Sessions& sessions)
    : m_document(document)
    , m_sessions(sessions)
    , m_plot(new CurvePlot(curveField()))
{
    fillWith(m_plot, "Only a swarm has a force curve. Turn to a 3D level, or add one with Edit > "
                     "Add > Swarm Slime.");
    connect(&document, &Document::changed, this, &CurvePanel::refresh);
    connect(&document, &Document::selectionChanged, this, &CurvePanel::refresh);
    connect(&sessions, &Sessions::switched, this, &CurvePanel::refresh);
    const PlaySession& session = sessions.levels();
    connect(&session, &PlaySession::advanced, m_plot, [this, &session] {
        m_plot->showSwarm(session.frame().forces, session.frame().spheres);
    });
    connect(m_plot, &CurvePlot::dragBegan, &document, &Document::beginGesture);
    connect(m_plot, &CurvePlot::dragEnded, &document, &Document::endGesture);
    connect(m_plot, &CurvePlot::edited, this, [this](const Curve& curve) { setCurve(curve); });

    connect(addTool("undo", "Reset the Force Curve"), &QAction::triggered, this,
            [this] { setCurve(curveField().defaultValue); });
    addAction(m_plot->makeExportAction("the Force Curve", "force_curve"));
    refresh();
}

void CurvePanel::refresh()
{
    const bool isIn2d = m_sessions.isOnStage() || m_sessions.isInDungeon();
    const SwarmSlime* slime = isIn2d ? nullptr : m_document.currentSwarm();
    setEmpty(slime == nullptr);
    for (QAction* action : actions()) {
        action->setEnabled(slime != nullptr);
    }
    if (slime != nullptr) {
        m_plot->showCurve(std::get<Curve>(clampToRange(curveField(), slime->response.pullCurve)));
    }
}

void CurvePanel::setCurve(const Value& curve)
{
    const Address slime{AssetKind::Slime, m_document.currentSwarmKey()};
    m_document.edit("Edit the force curve", {SetField{slime, curveField().key, curve}});
}

} // namespace slimewright
