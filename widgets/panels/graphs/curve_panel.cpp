#include "widgets/panels/graphs/curve_panel.h"

#include "widgets/controls/plots/curve_plot.h"
#include "widgets/editing/play/play_frames.h"

namespace slimewright {
namespace {

const Field& curveField()
{
    const std::span<const Field> fields = describe(SwarmSlime{}).fields();
    return *std::ranges::find(fields, "swarm.pullCurve", &Field::key);
}

} // namespace

CurvePanel::CurvePanel(Document& document, PlayController& play)
    : m_document(document)
    , m_play(play)
    , m_plot(new CurvePlot(curveField()))
{
    fillWith(m_plot, "Only a swarm has a force curve. Turn to a 3D level, or add one with Edit > "
                     "Add > Swarm Slime.");
    connect(&document, &Document::changed, this, &CurvePanel::refresh);
    connect(&document, &Document::selectionChanged, this, &CurvePanel::refresh);
    connect(&play, &PlayController::modeChanged, this, &CurvePanel::refresh);

    connect(&play, &PlayController::advanced, m_plot, [this, &play] {
        if (const auto* frame = std::get_if<LevelFrame>(&play.history().shown())) {
            m_plot->showSwarm(frame->forces, frame->spheres);
        }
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
    const SwarmSlime* slime =
        m_play.mode() == PlayMode::Level ? m_document.currentSwarm() : nullptr;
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
