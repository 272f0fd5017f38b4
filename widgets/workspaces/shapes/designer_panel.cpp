#include "widgets/workspaces/shapes/designer_panel.h"

#include "widgets/controls/basic/file_dialogs.h"
#include "widgets/controls/basic/messages.h"
#include "widgets/controls/basic/panel_bar.h"
#include "widgets/controls/fields/field_editor.h"
#include "widgets/controls/theme/icons.h"
#include "widgets/workspaces/shapes/shape_canvas.h"
#include "widgets/workspaces/shapes/shape_files.h"
#include "widgets/workspaces/shapes/shape_thumbnails.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolBar>
#include <QToolButton>

namespace slimewright {

DesignerPanel::DesignerPanel(ShapeStudio& studio, ShapeCommands& commands)
    : m_studio(studio)
    , m_canvas(new ShapeCanvas(studio))
    , m_onionMenu(new QMenu("Onion S&kin", this))
    , m_comboText(makeLabel({}))
{
    m_onionMenu->setIcon(themedIcon("onion"));
    m_onionMenu->menuAction()->setToolTip("Show another shape or a picture, to draw by");
    commands.insertMenu(commands.smooth, m_onionMenu);

    auto* contents = new QWidget;
    auto* column = new QVBoxLayout(contents);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(makeTools(commands));
    column->addWidget(m_canvas, 1);
    QToolBar* swatches = makePanelBar();
    swatches->addActions(commands.colours->actions());
    column->addWidget(swatches);
    column->addWidget(makeComboBar(commands));
    fillWith(contents, "Design a 2D slime here, or drop an SVG file to trace.",
             {commands.add, commands.importOutline});
    addActions({commands.copyGenes, commands.dropInLab, commands.exports->menuAction()});
    setFocusProxy(m_canvas);
    acceptShapeDrops(*this, studio, [this](const QString& file) { loadPicture(file); });

    connect(m_onionMenu, &QMenu::aboutToShow, this, &DesignerPanel::fillOnionMenu);
    connect(&studio, &ShapeStudio::designChanged, this, &DesignerPanel::refresh);
    connect(&studio, &ShapeStudio::pairChanged, this, &DesignerPanel::refresh);
    connect(this, &Panel::seenChanged, this, [this, &commands](bool isSeen) {
        commands.setDesignerSeen(isSeen);
        m_studio.clock().setWatchedBy(this, isSeen);
        refresh();
    });
    refresh();
}

QToolBar* DesignerPanel::makeTools(ShapeCommands& commands)
{
    const Field softness = field("softness", &SculptBrush::softness)
                               .label("Softness")
                               .range(0, SculptBrush::softest)
                               .field;
    FieldEditor* editor = FieldEditor::create(softness, m_studio.project());
    editor->setObjectName("softness");
    editor->setToolTip("Softness: how many points on either side follow the one that you pull");
    editor->setMaximumWidth(170);
    const auto showSoftness = [this, editor] { editor->showValue(m_studio.brush.softness); };
    connect(m_canvas, &ShapeCanvas::brushChanged, editor, showSoftness);
    connect(editor, &FieldEditor::edited, this, [this, showSoftness](const Value& value) {
        m_studio.brush.softness = numberIn(value);
        showSoftness();
    });
    showSoftness();

    QToolBar* bar = makePanelBar();
    addNamed(*bar, commands.surprise);
    addNamed(*bar, commands.locks->menuAction());
    bar->addSeparator();
    bar->addActions({commands.mirror, commands.smooth, m_onionMenu->menuAction()});
    qobject_cast<QToolButton*>(bar->widgetForAction(m_onionMenu->menuAction()))
        ->setPopupMode(QToolButton::InstantPopup);
    bar->addSeparator();
    bar->addWidget(makeLabel("Softness"));
    bar->addWidget(editor);
    return bar;
}

QWidget* DesignerPanel::makeComboBar(ShapeCommands& commands)
{
    auto* keep = new QPushButton(commands.keep->icon(), "Keep as the Combo");
    keep->setObjectName("keepCombo");
    keep->setToolTip(commands.keep->toolTip());
    keep->setFocusPolicy(Qt::TabFocus);
    keep->setDefault(true);
    QSizePolicy policy = keep->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    keep->setSizePolicy(policy);
    keep->setVisible(commands.keep->isEnabled());
    connect(keep, &QPushButton::clicked, commands.keep, &QAction::trigger);
    connect(commands.keep, &QAction::enabledChanged, keep, &QWidget::setVisible);

    m_comboText->setObjectName("comboText");
    m_comboText->setWordWrap(true);
    m_comboText->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* bar = new QWidget;
    bar->setFixedHeight(2 * fontMetrics().lineSpacing() + 10);
    auto* line = new QHBoxLayout(bar);
    line->setContentsMargins(10, 0, 8, 4);
    line->addWidget(m_comboText, 1);
    line->addWidget(keep);
    return bar;
}

void DesignerPanel::fillOnionMenu()
{
    OnionSkin& skin = m_canvas->onionSkin;
    const auto addSwitch = [&](const QString& text, bool isOn,
                               const std::function<void(bool)>& set) {
        QAction* action = m_onionMenu->addAction(text, this, [this, set](bool isNowOn) {
            set(isNowOn);
            m_canvas->update();
        });
        action->setCheckable(true);
        action->setChecked(isOn);
    };
    m_onionMenu->clear();
    m_onionMenu
        ->addAction("&None", this,
                    [this, &skin] {
                        skin = {};
                        m_canvas->update();
                    })
        ->setEnabled(skin.hasPicture() || skin.showsParents || !skin.shapes.empty());
    addSwitch("A Reference &Picture…", skin.hasPicture(), [this, &skin](bool isOn) {
        skin.dropPicture();
        if (isOn) {
            loadPicture(askForFileToOpen(this, "Picture", "Choose a Reference Picture",
                                         "Pictures (*.png *.jpg *.jpeg *.svg *.bmp *.gif)"));
        }
    });
    addSwitch("A &Combo's Parents", skin.showsParents,
              [&skin](bool isOn) { skin.showsParents = isOn; });
    m_onionMenu->addSeparator();
    for (const std::string& key : baseShapeKeys(m_studio.project())) {
        addSwitch(toQt(key), std::ranges::count(skin.shapes, key) > 0, [&skin, key](bool isOn) {
            std::erase(skin.shapes, key);
            if (isOn) {
                skin.shapes.push_back(key);
            }
        });
    }
}

void DesignerPanel::loadPicture(const QString& file)
{
    if (file.isEmpty()) {
        return;
    }
    if (const Result<> loaded = m_canvas->onionSkin.loadPicture(file); !loaded) {
        showError(this, "The picture cannot be shown.", loaded.error());
    }
    m_canvas->update();
}

void DesignerPanel::refresh()
{
    const ShapeDesign* design = m_studio.design();
    setEmpty(design == nullptr);
    if (design == nullptr || !isSeen()) {
        return;
    }
    const QString pair = toQt(design->combo.first + " + " + design->combo.second);
    const PairEntry entry =
        design->isCombo() ? m_studio.combos().at(parentsOf(*design)) : PairEntry{};
    QString text = "A base shape: " + toQt(m_studio.key());
    if (design->isDraft()) {
        text = QString("A draft for %1. Adjust it, and keep it%2.")
                   .arg(pair, entry.kept.empty() ? "" : " in place of the one there is");
    } else if (entry.state() == PairState::Outdated) {
        text =
            QString("%1: %2. Keep it again once it suits.").arg(pair, summaryOf(entry).toLower());
    } else if (design->isCombo()) {
        text = QString("The authored combo of %1.").arg(pair);
    }
    if (const std::optional<ShapePair>& chosen = m_studio.pair();
        chosen && design->isCombo() && chosen->inOrder() != parentsOf(*design).inOrder()) {
        text = QString("This is still %1. Click an in-between in Combine to begin %2.")
                   .arg(pair, toQt(chosen->first + " + " + chosen->second));
    }
    m_comboText->setText(text);
}

} // namespace slimewright
