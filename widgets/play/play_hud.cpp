#include "widgets/play/play_hud.h"

#include "physics/swarm/swarm_measures.h"
#include "widgets/hud/hud_painter.h"
#include "widgets/theme/theme.h"

namespace slimewright {
namespace {

using Control = HeldKeys::Control;

KeyHint hint(const QString& key, const QString& meaning)
{
    return {{KeyCap{key}}, meaning};
}

QList<KeyHint> hintsFor(const PlayHud& hud)
{
    const auto cap = [&](const char* label, Control control) {
        return KeyCap{label, hud.keys.isHeld(control)};
    };
    const QList<KeyCap> wasd = {cap("W", Control::Forward), cap("A", Control::Left),
                                cap("S", Control::Back), cap("D", Control::Right)};

    if (!hud.session.isPlaying()) {
        return {hint("F5", "Play"),
                hint("Drag", "Orbit"),
                {hint("Right-drag", "").keys + wasd, "Fly"},
                hint("Wheel", "Zoom"),
                hint("F", "Frame")};
    }
    if (hud.session.isPaused()) {
        return {hint("F5", "Carry on"), hint("F7", "One tick"), hint("Drag", "Look"),
                hint("Esc", "Stop")};
    }
    if (hud.session.source().kind != PlaySource::Kind::Level) {
        return {hint("F6", "Pause"), hint("F8", "Restart"), hint("Drag", "Look"),
                hint("Esc", "Stop")};
    }
    if (!hud.hasFocus) {
        return {hint("F5", "or a click here steers the slime")};
    }
    return {{wasd, "Move"},
            {{cap("Shift", Control::Surge)}, "Surge"},
            {{cap("Space", Control::Jump)}, "Hold to charge a jump"},
            {{KeyCap{"Drag"}, cap("Q", Control::Q), cap("E", Control::E)}, "Look"},
            hint("Esc", "Stop")};
}

QStringList modesOf(const PlaySession& session, const Frame& frame)
{
    QStringList modes;
    if (!session.isPlaying()) {
        modes.append("Stopped");
    }
    if (session.isPaused()) {
        modes.append(QString("Paused at tick %1").arg(frame.tick));
    }
    if (session.speed() != 1.0) {
        modes.append(QString("%1× speed").arg(session.speed()));
    }
    return modes;
}

void paintMeter(QPainter& painter, const Scene& scene, const Projection& projection)
{
    const double charge = scene.frame.capsule.charge;
    const glm::dvec3 centre = centreOf(scene.frame.spheres);
    const std::optional<QPointF> place = projection.project(centre);
    if (charge > 0.0 && place) {
        const double radius = std::clamp(
            1.75 * scene.slime.spheres.heapRadius() * projection.scaleAt(centre), 30.0, 220.0);
        paintChargeMeter(painter, *place, radius, charge, scene.slime.jump.heightAt(charge));
    }
}

} // namespace

void PlayHud::paint(QPainter& painter, const QRectF& view, const Scene& scene,
                    const Projection& projection) const
{
    constexpr double margin = 10.0;
    constexpr double gap = 6.0;
    const QRectF area = view.adjusted(margin, margin, -margin, -margin);
    paintMeter(painter, scene, projection);

    const SlimeState state = scene.frame.capsule.state;
    const QString stateText =
        session.previewedState() ? "Previewing: " + labelOf(state) : labelOf(state);
    QRectF chip = paintChip(painter, area.topLeft(), stateText, colourOf(state));
    for (const QString& mode : modesOf(session, scene.frame)) {
        chip = paintChip(painter, chip.bottomLeft() + QPointF(0.0, gap), mode, Qt::white);
    }
    if (const std::optional<Notice> notice = session.notice()) {
        paintBanner(painter, QRectF(chip.bottomLeft() + QPointF(0.0, gap), area.bottomRight()),
                    notice->heading, notice->text);
    }
    paintKeyHints(painter, area, hintsFor(*this));
}

} // namespace slimewright
