#include "widgets/panels/inspector/state_badge.h"

#include "widgets/controls/theme/icons.h"
#include "widgets/editing/play/play_frames.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace slimewright {

StateBadge::StateBadge(PlayController& play, SlimeState state)
{
    QLabel* now = makeLabel("now", "accent");
    QSizePolicy policy = now->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    now->setSizePolicy(policy);

    auto* preview = new QToolButton;
    preview->setObjectName("preview");
    preview->setIcon(themedIcon("preview"));
    preview->setCheckable(true);
    preview->setFocusPolicy(Qt::TabFocus);
    preview->setAccessibleName("Preview " + labelOf(state));
    preview->setToolTip("Hold the spheres in this state, to tune it without playing");

    auto* line = new QHBoxLayout(this);
    line->setContentsMargins(0, 0, 0, 0);
    line->addWidget(now);
    line->addWidget(preview);

    const auto refresh = [&play, state, now, preview] {
        now->setVisible(shownFrame<LevelFrame>(play).capsule.state == state);
        preview->setChecked(play.previewedState() == state);
    };
    connect(&play, &PlayController::advanced, this, refresh);
    connect(&play, &PlayController::statusChanged, this, refresh);
    connect(preview, &QToolButton::clicked, this, [&play, state](bool isOn) {
        play.previewState(isOn ? std::optional(state) : std::nullopt);
    });
    refresh();
}

} // namespace slimewright
