#include "widgets/panels/view/play_hud.h"

#include "widgets/controls/theme/theme.h"
#include "widgets/editing/play/play_frames.h"
#include "widgets/render/game/game_hud.h"
#include "widgets/render/game/key_positions.h"
#include "widgets/render/hud/hud_canvas.h"
#include "widgets/render/hud/hud_painter.h"

namespace slimewright {
namespace {

using Control = HeldKeys::Control;

QList<KeyHint> editingHints(const PlayHud& view, const LevelPointer& pointer)
{
    const KeyHint playing = hint("F5", view.play.isPlaying() ? "Carry on" : "Play");
    return hintsForTask(pointer, view.isPlacing, view.play)
        .value_or(QList{
            view.play.levelOnShow()->isPrefab ? hint("Esc", "Back to the level") : playing,
            hint("Click", "Select"), hint("Middle-drag", "Orbit"),
            hint("Right-drag", "Fly, with " + capOf('W') + capOf('A') + capOf('S') + capOf('D')),
            hint("F", "Frame")});
}

QList<KeyHint> movingHints(const PlayHud& view)
{
    const auto cap = [&](const QString& label, Control control) {
        return KeyCap{label, view.keys.isHeld(control)};
    };
    const QList<KeyCap> wasd = {cap(capOf('W'), Control::Forward), cap(capOf('A'), Control::Left),
                                cap(capOf('S'), Control::Back), cap(capOf('D'), Control::Right)};

    if (view.pointer != nullptr) {
        return editingHints(view, *view.pointer);
    }
    if (view.play.isPaused()) {
        return {hint("F5", "Carry on"), hint("F7", "One tick"), hint("Drag", "Look"),
                hint("Esc", "Stop")};
    }
    if (view.play.source().kind != PlaySource::Kind::Level) {
        return {hint("F6", "Pause"), hint("F8", "Restart"), hint("Drag", "Look"),
                hint("Esc", "Stop")};
    }
    if (view.hasGamepad) {
        return {{wasd + hint("Left stick", "").keys, "Move"},
                {{cap("Shift", Control::Surge), KeyCap{"Trigger"}}, "Surge"},
                {{cap("Space", Control::Jump), KeyCap{"A"}}, "Hold to jump"},
                hint("Right stick", "Look")};
    }
    if (!view.hasFocus) {
        return {hint("F5", "or a click here steers the slime")};
    }
    return {{wasd, "Move"},
            {{cap("Shift", Control::Surge)}, "Surge"},
            {{cap("Space", Control::Jump)}, "Hold to jump"},
            {{KeyCap{"Drag"}, cap(capOf('Q'), Control::Q), cap(capOf('E'), Control::E)}, "Look"},
            hint("Esc", "Stop")};
}

QList<KeyHint> hintsFor(const PlayHud& view)
{
    QList<KeyHint> hints = movingHints(view);
    const bool isSteered = view.pointer == nullptr && !view.play.isPaused() &&
                           view.play.source().kind == PlaySource::Kind::Level;
    if (view.hasQuests && isSteered && view.hasFocus && !view.hasGamepad) {
        const HudButtons buttons = hudButtonsFor(false);
        hints.insert(hints.size() - 1, {{KeyCap{buttons.previous}, KeyCap{buttons.next}}, "Slot"});
        hints.insert(hints.size() - 1, hint(buttons.dropOne, "Drop"));
        hints.insert(hints.size() - 1, hint(buttons.menu, "Menu"));
    }
    return hints;
}

QStringList modesOf(const PlayController& play)
{
    QStringList modes;
    if (play.recorder().isRecording()) {
        modes.append("Recording");
    }
    if (play.isPaused()) {
        modes.append(QString("Paused at tick %1").arg(play.shownTick()));
    }
    if (play.speed() != 1.0) {
        modes.append(QString("%1× speed").arg(play.speed()));
    }
    return modes;
}

} // namespace

KeyHint hint(const QString& key, const QString& meaning)
{
    return {{KeyCap{key}}, meaning};
}

std::optional<QList<KeyHint>> hintsForTask(const LevelPointer& pointer, bool isPlacing,
                                           const PlayController& play)
{
    if (pointer.currentDrag() != nullptr) {
        return QList{hint("0-9", "Type an amount"), hint("Ctrl", "No snapping"),
                     hint("Esc", "Take it back")};
    }
    if (isPlacing) {
        return QList{hint("Click", "Place it"), hint("Shift", "Place several"),
                     hint("Esc", "Cancel")};
    }
    if (pointer.isDrawing()) {
        return QList{hint("Click", "Add a point"),
                     hint("Click the first point", "Close the outline"),
                     hint("Ctrl", "No snapping")};
    }
    if (pointer.openEnd()) {
        return QList{hint("Click", "Extend the spline"), hint("Del", "Remove the point"),
                     hint("Esc", play.isPlaying() ? "Stop" : "Done")};
    }
    if (pointer.spline() == nullptr) {
        return std::nullopt;
    }
    QList hints = {hint("Click the curve", "Insert a point"),
                   hint("Drag", "Move or select points")};
    if (!splineIn(*pointer.spline())->isClosed) {
        hints.insert(1, hint("Click an end", "Extend"));
    }
    return hints;
}

QPointF paintStatus(QPainter& painter, const QRectF& area, const PlayController& play,
                    const QString& state, const QColor& colour)
{
    constexpr QPointF gap(0.0, 6.0);
    QRectF chip = paintChip(painter, area.topLeft(), state, colour);
    for (const QString& mode : modesOf(play)) {
        chip = paintChip(painter, chip.bottomLeft() + gap, mode,
                         mode == "Recording" ? Qt::red : Qt::white);
    }
    if (const std::optional<Notice> notice = play.notice()) {
        paintBanner(painter, QRectF(chip.bottomLeft() + gap, area.bottomRight()), notice->heading,
                    notice->text);
    }
    return chip.bottomLeft() + gap;
}

void PlayHud::paint(QPainter& painter, const QRectF& view, const Scene& scene,
                    const Projection& projection) const
{
    constexpr double margin = 10.0;

    // In a narrow view the strip of tools takes the whole of the top, and the game's HUD the rest.
    constexpr double narrow = 570.0;
    constexpr double toolStripHeight = 46.0;
    const bool isNarrow = view.width() < narrow;
    const QRectF area =
        view.adjusted(margin, margin + (isNarrow && pointer != nullptr ? toolStripHeight : 0.0),
                      -margin, -margin);
    paintChargeMeter(painter, scene, projection);

    const SlimeState state = shownFrame<LevelFrame>(play).capsule.state;
    const QString stateText =
        play.previewedState() ? "Previewing: " + labelOf(state) : labelOf(state);
    const Level* level = play.levelOnShow();
    const QString editing = level != nullptr && level->isPrefab ? "Editing a prefab" : "Editing";
    const bool showsState = play.isPlaying() || play.previewedState();
    paintStatus(painter, area, play, showsState ? stateText : editing, colourOf(state));
    paintKeyHints(painter, area,
                  isNarrow && hasQuests && hasFocus && pointer == nullptr
                      ? QList{hint("Tab", "Menu"), hint("F1", "Keys"), hint("Esc", "Stop")}
                      : hintsFor(*this));
}

} // namespace slimewright
