#include "widgets/render/game/stage_controls.h"

#include "widgets/render/game/finish_text.h"
#include "widgets/render/game/key_positions.h"
#include "widgets/render/hud/hud_canvas.h"

#include <QPainter>

namespace slimewright {

namespace {

QString clockOf(double seconds)
{
    const auto tenths = static_cast<int>(10.0 * seconds);
    return QString("%1:%2.%3")
        .arg(tenths / 600)
        .arg(tenths / 10 % 60, 2, 10, QChar('0'))
        .arg(tenths % 10);
}

QString splatsOf(int deaths)
{
    return QString("%1 splat%2").arg(deaths).arg(deaths == 1 ? "" : "s");
}

} // namespace

QString resultOf(const Finish& finish)
{
    return clockOf(finish.seconds) + " · " + splatsOf(finish.deaths);
}

Input takeStageInput(HeldKeys& keys, const Gamepad::State& pad, const StageHud& state)
{
    const Input typed = keys.takeStageInput();
    const Input& buttons = pad.buttons;

    return {.moveX = std::clamp(typed.moveX + pad.right, -1.0, 1.0),
            .moveZ = state.canDig ? std::clamp(typed.moveZ - pad.forward, -1.0, 1.0) : 0.0,
            .jump = typed.jump || buttons.jump,
            .shrink = state.canShrink && (typed.shrink || buttons.surge),
            .dig = state.canDig && (typed.dig || buttons.surge),
            .raise = state.canDig && (typed.raise || buttons.turnIn),
            .flip = typed.flip || buttons.dropOne,
            .retry = typed.retry || buttons.track};
}

QList<KeyHint> stageHintsFor(const StageHud& state, const HeldKeys& keys, bool hasGamepad)
{
    using Control = HeldKeys::Control;
    const auto cap = [&](const QString& key, const char* button, Control control) {
        return KeyCap{hasGamepad ? button : key, keys.isHeld(control)};
    };

    QList<KeyHint> hints = {
        {{cap(capOf('A'), "←", Control::Left), cap(capOf('D'), "→", Control::Right)},
         QString::fromStdString(state.gait)},
        {{cap("Space", "A", Control::Jump)}, "Jump"}};
    if (state.canShrink) {
        hints.append({{cap("Shift", "X", Control::Surge)}, "Shrink"});
    }
    if (state.canDig) {
        hints.append({{cap("Shift", "X", Control::Surge)}, "Dig"});
        hints.append({{cap(capOf('W'), "↑", Control::Forward), cap(capOf('S'), "↓", Control::Back)},
                      "Aim the dig"});
        hints.append({{cap(capOf('Q'), "Y", Control::Q)}, "Raise"});
    }
    if (state.canFlip) {
        hints.append({{cap(capOf('E'), "B", Control::E)}, "Flip gravity"});
    }
    hints.append({{cap(capOf('R'), "Back", Control::TurnIn)}, "Retry"});
    return hints;
}

void paintStageHud(QPainter& painter, const QRectF& area, const StageHud& state)
{
    const HudCanvas canvas(painter, area, {}, {});
    const auto paintCard = [&](const QRectF& card, const QString& heading, const TextStyle& style,
                               const QString& detail) {
        canvas.panel(card);
        const double split = card.height() * 0.6;
        canvas.line(card.adjusted(0.0, 4.0, 0.0, split - card.height()), heading, style);
        canvas.line(card.adjusted(0.0, split - 4.0, 0.0, -4.0), detail,
                    {.colour = hud::softInk, .side = Qt::AlignHCenter});
    };
    if (state.finish) {
        paintCard({canvas.area().center().x() - 130.0, canvas.area().top() + 40.0, 260.0, 78.0},
                  "You made it!", {26, hud::lit, true, Qt::AlignHCenter}, resultOf(*state.finish));
    } else {
        paintCard({canvas.area().right() - 92.0, canvas.area().top(), 92.0, 50.0},
                  clockOf(state.seconds), {18, hud::ink, true, Qt::AlignHCenter},
                  splatsOf(state.deaths));
    }
}

} // namespace slimewright
