#include "widgets/workspaces/shapes/breeding_panel.h"

#include "widgets/controls/basic/messages.h"
#include "widgets/controls/basic/progress_line.h"
#include "widgets/controls/fields/value_box.h"
#include "widgets/controls/plots/variety_plot.h"
#include "widgets/controls/theme/theme.h"
#include "widgets/workspaces/shapes/shape_grid.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>

namespace slimewright {
namespace {

/// A whole number of a plan that can be typed.
struct Setting {
    const char* label;
    const char* help;
    Range range;
    std::size_t BreedingPlan::* member;
};

constexpr std::array settings = {
    Setting{
        "Slimes", "How many there are in each generation", {2, 10'000}, &BreedingPlan::population},
    Setting{"Generations", "How many follow the founders", {1, 1000}, &BreedingPlan::generations},
    Setting{
        "Seed", "Another gives other pairs and other children", {0, 999'999}, &BreedingPlan::seed}};

SlimePlace placeOf(int row, int column)
{
    return {static_cast<std::size_t>(row), static_cast<std::size_t>(column)};
}

} // namespace

BreedingPanel::BreedingPanel(BreedingRun& run)
    : m_run(run)
    , m_grid(new ShapeGrid([&run](int row, int column) {
        const SlimePlace place = placeOf(row, column);
        return ShapeCell{run.slimeAt(place).look, run.titleAt(place)};
    }))
    , m_fault(makeLabel({}, "warning"))
    , m_progress(new ProgressLine)
{
    constexpr int side = 48;
    m_grid->setObjectName("generations");
    m_grid->horizontalHeader()->setDefaultSectionSize(side);
    m_grid->verticalHeader()->setDefaultSectionSize(side);
    m_grid->verticalHeader()->setDefaultAlignment(Qt::AlignCenter);
    m_fault->setWordWrap(true);
    setFocusProxy(m_grid);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 2, 2);
    column->setSpacing(3);
    column->addLayout(makeSettings());
    column->addWidget(m_fault);
    column->addWidget(m_progress);
    column->addWidget(m_grid, 1);

    connect(m_grid, &ShapeGrid::cellMarked, this,
            [this](int row, int index) { m_run.choose(placeOf(row, index)); });
    connect(&run, &BreedingRun::changed, this, &BreedingPanel::refresh);
    connect(&run, &BreedingRun::chosenChanged, this, [this] {
        m_grid->markCell(static_cast<int>(m_run.chosen().generation),
                         static_cast<int>(m_run.chosen().index));
    });
    connect(this, &Panel::seenChanged, this,
            [this](bool isSeen) { m_run.setWatchedBy(this, isSeen); });
    refresh();
}

QLayout* BreedingPanel::makeSettings()
{
    auto* version = new QComboBox;
    version->setObjectName("version");
    version->setToolTip(
        "The version of inheritance that is shown. The project's own is in its settings");
    version->addItems({"v1, point blend", "v2, genes"});
    version->setCurrentIndex(1);
    connect(version, &QComboBox::currentIndexChanged, this, [this](int index) {
        BreedingPlan plan = m_run.plan();
        plan.inheritance = static_cast<Inheritance>(index + 1);
        m_run.setPlan(plan);
    });

    auto* line = new QHBoxLayout;
    line->addWidget(version);
    for (const Setting& setting : settings) {
        const int usual = static_cast<int>(m_run.plan().*setting.member);
        auto* box = new ValueBox({.key = setting.label,
                                  .label = setting.label,
                                  .type = FieldType::Whole,
                                  .defaultValue = usual,
                                  .range = setting.range,
                                  .usualRange = {0, 50}});
        box->setObjectName(setting.label);
        box->setToolTip(setting.help);
        box->setFixedWidth(fontMetrics().horizontalAdvance("00000") + 14);
        box->showValue(usual);
        connect(box, &ValueBox::entered, this, [this, box, setting](const Value& value) {
            BreedingPlan plan = m_run.plan();
            plan.*setting.member = static_cast<std::size_t>(std::get<int>(value));
            box->showValue(value);
            m_run.setPlan(plan);
        });
        connect(box, &ValueBox::faultChanged, this, [this](const QString& fault) {
            m_fault->setText(fault.isEmpty() ? m_run.fault() : fault);
            m_fault->setVisible(!m_fault->text().isEmpty());
        });
        line->addSpacing(4);
        line->addWidget(makeLabel(setting.label, "muted"));
        line->addWidget(box);
    }
    line->addStretch();
    return line;
}

void BreedingPanel::refresh()
{
    const std::vector<Generation>& generations = m_run.generations();
    QStringList names;
    while (names.size() < std::ssize(generations)) {
        names.append(QString::number(names.size()));
    }
    m_grid->setCells(names, generations.empty() ? 0 : static_cast<int>(generations.front().size()));
    m_fault->setText(m_run.fault());
    m_fault->setVisible(!m_run.fault().isEmpty());
    m_progress->showFraction(m_run.progress());
}

VarietyPanel::VarietyPanel(BreedingRun& run)
{
    auto* plot = new VarietyPlot;
    plot->setObjectName("variety");
    fillWith(plot,
             "This plots how much variety a population keeps. Add some shapes to breed from.");
    addAction(plot->makeExportAction("the Variety", "variety"));
    const auto refresh = [this, plot, &run] {
        setEmpty(run.generations().empty());
        actions().front()->setEnabled(isSeen() && !run.generations().empty());
        plot->showVarieties(run.varieties());
    };
    connect(&run, &BreedingRun::changed, this, refresh);
    connect(this, &Panel::seenChanged, this, [this, &run, refresh](bool isSeen) {
        run.setWatchedBy(this, isSeen);
        refresh();
    });
    refresh();
}

} // namespace slimewright
