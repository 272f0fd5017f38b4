#include "widgets/render/stage/stage_painter.h"

#include "model/geometry/stage_shapes.h"
#include "widgets/controls/theme/theme.h"
#include "widgets/render/stage/backdrop_painter.h"
#include "widgets/render/stage/body_painter.h"
#include "widgets/render/stage/device_painter.h"

namespace slimewright {

namespace {

/// One picture, from back to front.
struct Painting {
    QPainter& painter;
    const PlaneView& view;
    const StageSetup& setup;
    const StageFrame& frame;
    const std::vector<LevelObject>& objects = setup.stage.objects;

    void devices(DeviceLayer layer) const
    {
        for (std::size_t index = 0; index < objects.size(); ++index) {
            if (const Device* device = deviceIn(objects[index]);
                device != nullptr && layerOf(*device) == layer) {
                paintDevice(painter, view, objects[index], frame.world.devices[index],
                            frame.seconds, setup.stage.stage.isIndoors);
            }
        }
    }

    /// A live wire is whole and bright, and a dead one broken.
    void wires() const
    {
        painter.setBrush(Qt::NoBrush);
        for (const Connection& connection : connectionsOf(setup.stage)) {
            const Polygon line =
                wireBetween(socketOf(objects[connection.from]), socketOf(objects[connection.to]));
            if (!extentOf(line).overlaps(view.extent())) {
                continue;
            }
            const bool isLive = frame.world.devices[connection.from].isOn;
            painter.setPen(
                QPen(withAlpha(isLive ? paint::live : paint::caution, isLive ? 170 : 110),
                     std::max(1.0, 0.035 * view.scale), isLive ? Qt::SolidLine : Qt::DashLine));
            painter.drawPolyline(view.toPixels(line));
        }
    }

    /// Beams, cones of sight, and the rails of platforms.
    void reaches() const
    {
        std::optional<Surroundings> surroundings;
        for (std::size_t index = 0; index < objects.size(); ++index) {
            const LevelObject& object = objects[index];
            const DeviceState& state = frame.world.devices[index];
            if (isDevice<Laser>(object) && state.isOn) {
                beam(muzzleOf(object), state);
            } else if (isDevice<Platform>(object)) {
                rail(object);
            } else if (isDevice<SecurityCamera>(object) && state.isOn) {
                surroundings =
                    surroundings ? surroundings : surroundingsOf(setup.stage, frame.world);
                sight(object, state, *surroundings);
            }
        }
    }

    void beam(const glm::dvec2& from, const DeviceState& state) const
    {
        if (!Extent::between(from, from + state.aim).grownBy(1.0).overlaps(view.extent())) {
            return;
        }
        const Sketch sketch(painter, view, from, directionOr(state.aim, {0.0, 1.0}));
        const double length = 100.0 * glm::length(state.aim);
        if (state.level < 1.0) {
            sketch.box({-1, 0}, {1, length},
                       withAlpha(paint::danger, 20 + qRound(140.0 * state.level * state.level)));
            return;
        }
        const double flicker = 1.0 + 0.15 * std::sin(45.0 * frame.seconds);
        for (const auto& [half, alpha] : {std::pair(13.0, 34), {7.0, 80}, {3.4, 255}}) {
            sketch.box({-half * flicker, 0}, {half * flicker, length},
                       withAlpha(paint::danger, alpha));
        }
        sketch.box({-1.3, 0}, {1.3, length}, Qt::white);
        sketch.glow({0, length}, 42 * flicker, QColor(255, 150, 140, 230));
    }

    void rail(const LevelObject& platform) const
    {
        const glm::dvec2 travel = 100.0 * std::get<Platform>(deviceIn(platform)->part).travel;
        const Sketch sketch(painter, view, socketOf(platform));
        const QColor colour =
            withAlpha(setup.stage.stage.isIndoors ? paint::steel : paint::wood.darker(170), 190);
        sketch.line({0, 0}, {travel.x, travel.y}, colour, 5);
        sketch.disc({0, 0}, 9, colour);
        sketch.disc({travel.x, travel.y}, 9, colour);
    }

    void sight(const LevelObject& camera, const DeviceState& state,
               const Surroundings& surroundings) const
    {
        const double reach = std::get<SecurityCamera>(deviceIn(camera)->part).reach;
        const glm::dvec2 eye = muzzleOf(camera);
        if (view.extent().grownBy(reach).overlaps({eye, eye})) {
            const QColor colour = mixed(paint::caution, paint::danger, 2.0 * state.level);
            painter.setPen(Qt::NoPen);
            painter.setBrush(gradientOf(view.toPixels(eye), withAlpha(colour, 135),
                                        view.toPixels(eye + state.aim * reach),
                                        withAlpha(colour, 38)));
            painter.drawPolygon(view.toPixels(sightOf(camera, state, surroundings)));
        }
    }

    void bullets() const
    {
        for (const Bullet& bullet : frame.world.bullets) {
            const Sketch sketch(painter, view, bullet.position,
                                directionOr(bullet.velocity, {0.0, 1.0}));
            const double radius = 100.0 * Bullet::radius;
            sketch.shape({{-radius, 0}, {0, -60}, {radius, 0}}, withAlpha(paint::danger, 130));
            sketch.glow({}, 3.5 * radius, QColor(255, 140, 70, 190));
            sketch.disc({}, radius, QColor(0xfff0c2));
        }
    }

    /// Bits that are thrown out from a place so long ago, and fall.
    void burst(const glm::dvec2& from, double age, int count, double speed,
               const std::function<QColor(int)>& colourOfBit) const
    {
        const Sketch sketch(painter, view, from);
        for (int bit = 0; bit < count; ++bit) {
            const glm::dvec2 way =
                turned({0.0, speed * (0.3 + noiseAt(bit, 0))}, 3.6 * (noiseAt(bit, 1) - 0.5));
            const double rise = frame.body.uprightness * (way.y * age - 350.0 * age * age);
            sketch.disc({way.x * age, rise},
                        (5.0 + 9.0 * noiseAt(bit, 2)) * std::max(0.0, 1.0 - age / (speed / 400.0)),
                        colourOfBit(bit));
        }
    }

    void sprays() const
    {
        const BodyPose& body = frame.body;
        const QColor skin = colourOf(setup.look.colour);
        if (frame.secondsDead) {
            burst(body.centre, *frame.secondsDead + 0.03, 26, 340.0,
                  [&](int bit) { return skin.lighter(85 + 12 * (bit % 4)); });
            return;
        }

        if (const auto* contour = std::get_if<ContourDetail>(&body.detail);
            contour != nullptr && contour->isDigging) {
            burst(contour->foot + glm::dvec2(std::clamp(body.velocity.x, -0.6, 0.6), 0.0),
                  std::fmod(frame.seconds, 0.3) + 0.1, 9, 190.0,
                  [](int bit) { return paint::wood.darker(120 + 20 * (bit % 3)); });
        }
        if (frame.finishedAt) {
            burst(body.centre, std::fmod(frame.seconds - *frame.finishedAt, 2.0), 44, 520.0,
                  [](int bit) { return QColor::fromHsv(47 * bit % 360, 170, 255); });
        }
    }
};

} // namespace

void StagePainter::paint(QPainter& painter, const PlaneView& view, const StageSetup& setup,
                         const StageFrame& frame)
{
    const Painting painting{painter, view, setup, frame};
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintBackdrop(painter, view, setup.stage.stage, frame.seconds);
    m_ground.paintBehind(painter, view, frame.world.ground, setup.stage.stage.isIndoors);
    painting.devices(DeviceLayer::Scenery);
    painting.wires();
    painting.reaches();
    painting.devices(DeviceLayer::BehindGround);
    // A ring's collider is a smoothed copy of its shape, so the ground hides what sticks out.
    if (!frame.secondsDead) {
        paintBody(painter, view, frame.body, setup.look, frame.seconds);
    }
    m_ground.paintSolids(painter, view);
    painting.devices(DeviceLayer::BeforeGround);
    painting.sprays();
    painting.bullets();
    painter.restore();
}

} // namespace slimewright
