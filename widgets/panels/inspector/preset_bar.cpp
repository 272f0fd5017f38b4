#include "widgets/panels/inspector/preset_bar.h"

#include "model/project/slimes/presets.h"
#include "widgets/controls/basic/messages.h"
#include "widgets/controls/theme/icons.h"

#include <QAction>
#include <QHBoxLayout>
#include <QToolButton>

namespace slimewright {

PresetBar::PresetBar(Document& document)
    : m_document(document)
{
    auto* line = new QHBoxLayout(this);
    line->setContentsMargins(0, 0, 0, 0);
    line->setSpacing(2);
    for (std::size_t index = 0; index < presets().size(); ++index) {
        const Preset& preset = presets()[index];
        const QColor colour = QColor::fromRgb(withPreset({}, preset).look.colour.rgb);
        auto* action = new QAction(slimeIcon(colour), toQt(preset.name), this);
        action->setCheckable(true);
        action->setToolTip(
            toQt(preset.help) +
            "\nIt uses the particle solver. Its size, speeds and jumps stay as they are, and "
            "so does a look that you have changed.");
        connect(action, &QAction::triggered, this, [this, index] { apply(index); });
        addAction(action);

        auto* button = new QToolButton;
        button->setObjectName(action->text());
        button->setDefaultAction(action);
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setIconSize({24, 24});
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        // Space is for jumping. The Tuning menu has the presets for the keyboard.
        button->setFocusPolicy(Qt::NoFocus);
        line->addWidget(button, 1);
    }
    connect(&document, &Document::changed, this, &PresetBar::refresh);
    connect(&document, &Document::selectionChanged, this, &PresetBar::refresh);
    refresh();
}

void PresetBar::apply(std::size_t index)
{
    if (const SwarmSlime* before = m_document.currentSwarm()) {
        const Preset& preset = presets()[index];
        const Address address{AssetKind::Slime, m_document.currentSwarmKey()};
        m_document.edit(
            "Use the preset " + toQt(preset.name),
            changesBetween(address, viewOf(*before), viewOf(withPreset(*before, preset))));
    }
    refresh();
}

void PresetBar::refresh()
{
    const SwarmSlime* slime = m_document.currentSwarm();
    const Preset* preset = presets().data();
    for (QAction* action : actions()) {
        action->setEnabled(slime != nullptr);
        action->setChecked(slime != nullptr && *slime == withPreset(*slime, *preset));
        ++preset;
    }
}

} // namespace slimewright
