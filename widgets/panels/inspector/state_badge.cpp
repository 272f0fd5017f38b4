#include "widgets/panels/inspector/state_badge.h"

#include "widgets/controls/theme/icons.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace slimewright {

StateBadge::StateBadge(PlaySession& session, SlimeState state)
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

    const auto refresh = [&session, state, now, preview] {
        now->setVisible(session.frame().capsule.state == state);
        preview->setChecked(session.previewedState() == state);
    };
    connect(&session, &PlaySession::advanced, this, refresh);
    connect(&session, &PlaySession::statusChanged, this, refresh);
    connect(preview, &QToolButton::clicked, this, [&session, state](bool isOn) {
        session.previewState(isOn ? std::optional(state) : std::nullopt);
    });
    refresh();
}

} // namespace slimewright
