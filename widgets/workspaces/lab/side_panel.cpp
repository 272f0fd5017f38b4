#include "widgets/workspaces/lab/side_panel.h"

#include "widgets/controls/basic/messages.h"
#include "widgets/workspaces/lab/side_pane.h"

#include <QBoxLayout>
#include <QCheckBox>

namespace slimewright {

SidePanel::SidePanel(LabStudio& lab, LabPlayer& player)
    : LabPanel(lab)
    , m_player(player)
    , m_current(new SidePane(lab, player, Side::Current))
    , m_pinned(new SidePane(lab, player, Side::Pinned))
    , m_inside(addTool("springs", "Inside", QKeySequence("I")))
    , m_pin(addTool("pin", "Pin as A", QKeySequence("P")))
    , m_cures(makeCures())
{
    auto* panes = new QHBoxLayout;
    panes->setSpacing(2);
    panes->addWidget(m_pinned);
    panes->addWidget(m_current);
    auto* contents = new QWidget;
    auto* column = new QVBoxLayout(contents);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addLayout(panes, 1);
    column->addWidget(m_cures);
    fillWithContents(contents);
    m_pinned->hide();
    setFocusPolicy(Qt::ClickFocus);

    m_inside->setToolTip("Show a ring's springs, coloured by strain, or a swarm's spheres (I)");
    m_pin->setToolTip("Keep this tuning, and its engine, to compare the next with. Its curves "
                      "stay, and its ghost plays beside the current one (P)");
    for (QAction* action : actions()) {
        action->setCheckable(true);
        action->setPriority(QAction::HighPriority);
    }
    m_inside->setChecked(true);
    connect(m_inside, &QAction::toggled, this, [this](bool isOn) {
        m_current->setShowsInside(isOn);
        m_pinned->setShowsInside(isOn);
    });
    connect(m_pin, &QAction::triggered, &lab, &LabStudio::setPinned);
}

QWidget* SidePanel::makeCures()
{
    const auto asItIs = [](bool isOn) { return Value(isOn); };
    auto* strip = new QWidget;
    auto* line = new QHBoxLayout(strip);
    line->setContentsMargins(8, 4, 8, 4);
    line->setSpacing(12);
    line->addWidget(makeSwitch("ring.recentre", asItIs));
    line->addWidget(makeSwitch("ring.areaFrequency",
                               [this](bool isOn) { return isOn ? m_areaFrequency : 0.0; }));
    line->addWidget(makeSwitch("ring.sealed", asItIs));
    line->addStretch();
    return strip;
}

QCheckBox* SidePanel::makeSwitch(const std::string& key, const std::function<Value(bool)>& valueFor)
{
    const Field& field = *std::ranges::find(describe(RingSlime{}).fields(), key, &Field::key);
    auto* box = new QCheckBox(toQt(field.label));
    box->setObjectName("switch:" + toQt(key));
    box->setToolTip("<p>" + toQt(field.help) + "</p>");
    box->setFocusPolicy(Qt::TabFocus);
    connect(box, &QCheckBox::clicked, this, [this, key, valueFor, box](bool isOn) {
        Document& document = m_lab.document();
        document.edit(QString("Switch %1 %2").arg(isOn ? "on" : "off", box->text().toLower()),
                      {SetField{{AssetKind::Slime, document.current(AssetKind::Slime)},
                                key,
                                valueFor(isOn)}});
    });
    return m_switches[key] = box;
}

void SidePanel::follow(const TrialSetup& setup)
{
    m_lab.wantShowings();
    m_player.setWatched(true);
    m_pin->setChecked(m_lab.pinnedSetup().has_value());
    m_pinned->setVisible(m_pin->isChecked());
    m_cures->setVisible(setup.slime.kind() == Body::Ring);
    if (setup.slime.kind() == Body::Ring) {
        const RingCures& cures = setup.slime.ring().cures;
        m_switches.at("ring.recentre")->setChecked(cures.recentre);
        m_switches.at("ring.areaFrequency")->setChecked(cures.areaFrequency > 0.0);
        m_switches.at("ring.sealed")->setChecked(cures.sealed);
        // A drag down to 0 passes through values that nobody chose.
        if (cures.areaFrequency > 0.0 && !m_lab.document().isInGesture()) {
            m_areaFrequency = cures.areaFrequency;
        }
    }
}

void SidePanel::rest()
{
    m_player.setWatched(false);
}

} // namespace slimewright
