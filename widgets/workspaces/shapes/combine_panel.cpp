#include "widgets/workspaces/shapes/combine_panel.h"

#include "model/edit/shape_edits.h"
#include "widgets/controls/basic/actions.h"
#include "widgets/controls/basic/messages.h"
#include "widgets/controls/theme/theme.h"
#include "widgets/workspaces/shapes/shape_files.h"
#include "widgets/workspaces/shapes/shape_grid.h"
#include "widgets/workspaces/shapes/shape_thumbnails.h"

#include <glm/common.hpp>

#include <QAbstractButton>
#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QPainter>
#include <QSlider>
#include <numbers>

namespace slimewright {
namespace {

constexpr int columns = InBetweens::stops + 2;
constexpr int scrubberSteps = 100 * (columns - 1);
constexpr int stripHeight = 46;

QString labelOf(MixMethod method)
{
    constexpr std::array labels = {"Points", "Profile", "Genes"};
    return labels.at(static_cast<std::size_t>(method));
}

QString toolTipOf(MixMethod method, int stop)
{
    const QString what = method == MixMethod::Genes ? QString("A child by inheritance")
                                                    : QString("%1 blended at %2%")
                                                          .arg(labelOf(method))
                                                          .arg(100.0 * InBetweens::mixOfStop(stop));
    return (stop == 0 || stop == columns - 1 ? "A parent" : what) +
           ". Click to copy it to the designer.";
}

} // namespace

/// The shape at the scrubber. It is a button, since a click copies that too.
class CombinePanel::Preview final : public QAbstractButton {
public:
    Preview()
    {
        setObjectName("mixPreview");
        setToolTip("Click to copy this to the designer");
        setAccessibleName("Copy the in-between to the designer");
        setMinimumSize(130, 96);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
    }

    ShapeLook look;
    glm::dvec2 room{1.0}; ///< The size of the largest on the way, so that the scale stays still.

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const ThemeColours& colours = themeColours();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(underMouse() || hasFocus() ? colours.accent : colours.field);
        painter.setBrush(colours.field);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6.0, 6.0);
        const glm::dvec2 corner(-0.5 * room.x, extentOf(look.radii).low.y - 0.08 * room.y);
        paintDrawing(
            painter, drawingOf(look),
            fitting({corner, corner + room}, rect().adjusted(4, fontMetrics().height(), -4, -2)));
        painter.setPen(colours.muted);
        painter.drawText(rect().adjusted(7, 4, 0, 0), text());
    }
};

CombinePanel::CombinePanel(ShapeStudio& studio, ShapeCommands& commands)
    : m_studio(studio)
    , m_commands(commands)
    , m_state(makeLabel({}, "muted"))
    , m_preview(new Preview)
    , m_scrubber(new QSlider(Qt::Horizontal))
{
    makeStrips();
    makeActions(commands);
    m_scrubber->setObjectName("mix");
    m_scrubber->setAccessibleName("Mix");
    m_scrubber->setToolTip("Scrub from one parent to the other");
    m_scrubber->setRange(0, scrubberSteps);
    m_scrubber->setSingleStep(scrubberSteps / 100);

    auto* contents = new QWidget;
    auto* column = new QVBoxLayout(contents);
    column->setContentsMargins(6, 6, 6, 4);
    column->setSpacing(4);
    column->addLayout(makeTop(), 1);
    column->addWidget(m_scrubber);
    column->addWidget(m_strips);
    fillWith(contents, "This shows what lies between two shapes. Add at least two to the gallery.");

    connect(m_scrubber, &QSlider::valueChanged, this, [this](int position) {
        m_morph->setChecked(false);
        showMix(m_method, static_cast<double>(position) / scrubberSteps);
    });
    connect(m_preview, &QAbstractButton::clicked, this, [this] {
        if (m_shownCombo.empty()) {
            copyToDesigner(m_method, m_mix);
        } else {
            m_studio.document().select({AssetKind::Shape, m_shownCombo});
            emit m_studio.designerWanted();
        }
    });
    connect(&studio, &ShapeStudio::pairChanged, this, &CombinePanel::refresh);
    connect(&studio, &ShapeStudio::shapesChanged, this, &CombinePanel::refresh);
    connect(&studio.clock(), &ShapeClock::ticked, this, &CombinePanel::advanceMorph);
    connect(this, &Panel::seenChanged, this, &CombinePanel::refresh);
    refresh();
}

QLayout* CombinePanel::makeTop()
{
    auto* choices = new QVBoxLayout;
    for (std::size_t index = 0; index < m_parents.size(); ++index) {
        QComboBox* box = m_parents[index] = new QComboBox;
        keepLettersFor(*box);
        box->setObjectName(index == 0 ? "firstParent" : "secondParent");
        box->setAccessibleName(index == 0 ? "First parent" : "Second parent");
        box->setIconSize({22, 22});
        box->setMaxVisibleItems(16);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setFocusPolicy(Qt::TabFocus);
        connect(box, &QComboBox::activated, this, [this, index] { chooseParents(index); });
        choices->addWidget(box);
    }
    m_state->setObjectName("pairState");
    m_state->setWordWrap(true);
    m_state->setAlignment(Qt::AlignTop);
    m_state->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    choices->addWidget(m_state, 1);

    auto* top = new QHBoxLayout;
    top->setSpacing(8);
    top->addLayout(choices, 1);
    top->addWidget(m_preview, 1);
    return top;
}

void CombinePanel::makeStrips()
{
    const auto methodOf = [](int row) { return allMixMethods.at(static_cast<std::size_t>(row)); };
    m_strips = new ShapeGrid([this, methodOf](int row, int stop) {
        const auto index = static_cast<std::size_t>(row) * columns + static_cast<std::size_t>(stop);
        return index >= m_stops.size() ? ShapeCell{}
                                       : ShapeCell{.look = m_stops[index],
                                                   .toolTip = toolTipOf(methodOf(row), stop),
                                                   .isShaded = stop == 0 || stop == columns - 1};
    });
    QStringList names;
    std::ranges::transform(allMixMethods, std::back_inserter(names),
                           [](MixMethod method) { return labelOf(method); });
    m_strips->setObjectName("strips");
    m_strips->setCells(names, columns);
    m_strips->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_strips->verticalHeader()->setDefaultSectionSize(stripHeight);
    m_strips->setFixedHeight(stripHeight * static_cast<int>(names.size()));
    m_strips->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    const auto showStop = [this, methodOf](int row, int stop) {
        showMix(methodOf(row), m_morph->isChecked() ? m_mix : InBetweens::mixOfStop(stop));
    };
    connect(m_strips, &ShapeGrid::cellMarked, this, showStop);
    connect(m_strips, &ShapeGrid::entered, this,
            [showStop](const QModelIndex& cell) { showStop(cell.row(), cell.column()); });
    connect(m_strips, &ShapeGrid::cellPicked, this, [this, methodOf](int row, int stop) {
        copyToDesigner(methodOf(row), InBetweens::mixOfStop(stop));
    });
}

void CombinePanel::makeActions(ShapeCommands& commands)
{
    m_morph = addTool("play", "Play the Morp&h", QKeySequence("O"));
    m_morph->setCheckable(true);
    connect(m_morph, &QAction::toggled, this, [this](bool isOn) {
        m_morphAngle = std::acos(1.0 - 2.0 * m_mix);
        m_studio.clock().setWatchedBy(this, isOn);
        if (isOn) {
            m_studio.clock().play();
        }
    });
    connect(addTool("dice", "&Another Litter", QKeySequence("A")), &QAction::triggered, this,
            [this] {
                ++m_litter;
                m_shownParents.clear();
                m_method = MixMethod::Genes;
                refresh();
            });
    connect(addTool("export", "Export the Morph as a Sprite Sheet…"), &QAction::triggered, this,
            [this] {
                if (const std::optional<ShapePair> pair = m_studio.pair(); pair && m_way) {
                    exportSheet(this, pair->first + "-to-" + pair->second,
                                filmOfMorph(*m_way, m_method, sheetFrames));
                }
            });
    commands.addActions(actions());
    addAction(commands.nextPair);
}

/// To choose the shape that the other parent is makes the two change places.
void CombinePanel::chooseParents(std::size_t changed)
{
    const ShapePair old = m_studio.pair().value_or(ShapePair{});
    const std::string key = m_parents[changed]->currentText().toStdString();
    const ShapePair pair = changed == 0 ? ShapePair{key, old.second} : ShapePair{old.first, key};
    m_studio.choosePair(pair.first == pair.second ? ShapePair{old.second, old.first} : pair);
}

void CombinePanel::refresh()
{
    const std::optional<ShapePair>& pair = m_studio.pair();
    setEmpty(!pair);
    for (QAction* action : actions().first(3)) {
        action->setEnabled(pair && isSeen());
    }
    if (!pair || !isSeen()) {
        m_morph->setChecked(false);
        return;
    }
    refreshParents();
    const PairEntry entry = m_studio.combos().at(*pair);
    m_state->setText(summaryOf(entry) + (entry.state() == PairState::Computed
                                             ? ". Click one below to author it."
                                             : "."));

    const Assets<ShapeDesign>& shapes = m_studio.project().shapes;
    if (const std::vector parents = {shapes.at(pair->first), shapes.at(pair->second)};
        parents != m_shownParents) {
        m_shownParents = parents;
        const InBetweens& way = m_way.emplace(parents[0], parents[1], m_litter);
        m_stops.clear();
        m_preview->room = glm::dvec2(0.0);
        for (const MixMethod method : allMixMethods) {
            for (int stop = 0; stop < columns; ++stop) {
                m_stops.push_back(lookOf(way.at(method, InBetweens::mixOfStop(stop))));
                m_preview->room = glm::max(m_preview->room, frameOf(m_stops.back()).size());
            }
        }
        m_strips->markCell(-1, -1);
        m_strips->viewport()->update();
        showMix(m_method, m_mix);
    }
    if (!entry.kept.empty() && entry.draft.empty() && !m_morph->isChecked()) {
        m_shownCombo = entry.kept;
        m_preview->look = m_studio.lookOfShape(entry.kept);
        m_preview->room = glm::max(m_preview->room, frameOf(m_preview->look).size());
        m_preview->setText(toQt(entry.kept));
        m_preview->update();
    } else if (!m_shownCombo.empty()) {
        showMix(m_method, m_mix);
    }
}

void CombinePanel::refreshParents()
{
    const ShapePair pair = m_studio.pair().value_or(ShapePair{});
    std::ranges::for_each(m_parents, &QComboBox::clear);
    for (const std::string& key : baseShapeKeys(m_studio.project())) {
        const QIcon icon = iconOf(m_studio.lookOfShape(key), m_parents[0]->iconSize().width());
        for (QComboBox* box : m_parents) {
            box->addItem(icon, toQt(key));
        }
    }
    m_parents[0]->setCurrentText(toQt(pair.first));
    m_parents[1]->setCurrentText(toQt(pair.second));
}

void CombinePanel::showMix(MixMethod method, double mix)
{
    m_method = method;
    m_mix = mix;
    m_shownCombo.clear();
    const QSignalBlocker blocker(m_scrubber);
    m_scrubber->setValue(qRound(mix * scrubberSteps));
    if (m_way) {
        m_preview->look = lookOf(m_way->at(method, mix));
        m_preview->setText(QString("%1 %2%").arg(labelOf(method)).arg(qRound(100.0 * mix)));
        m_preview->update();
    }
}

/// There and back, easing at each end.
void CombinePanel::advanceMorph(double step)
{
    if (m_morph->isChecked()) {
        const double secondsEachWay = m_method == MixMethod::Genes ? 5.0 : 1.8;
        m_morphAngle += step * std::numbers::pi / secondsEachWay;
        showMix(m_method, 0.5 - 0.5 * std::cos(m_morphAngle));
    }
}

void CombinePanel::copyToDesigner(MixMethod method, double mix)
{
    if (const std::optional<ShapePair> pair = m_studio.pair(); pair && m_way) {
        if (!m_studio.combos().at(*pair).draft.empty()) {
            emit m_commands.done("This replaces the pair's draft. Ctrl+Z brings that back.");
        }
        m_studio.performAndShow(toQt("Draft a combo of " + pair->first + " and " + pair->second),
                                draftCombo(m_studio.project(), *pair, m_way->at(method, mix)));
    }
}

} // namespace slimewright
