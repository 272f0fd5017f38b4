#include "model/project/stage_part_fields.h"

namespace slimewright {
namespace {

template <class Part>
BoundField<Part> timeField(const char* key, const char* label, double Part::* member, double least)
{
    return field(key, member).label(label).unit("s").range(least, 600).usually(least, 10);
}

template <class Part>
BoundField<Part> speedField(const char* key, const char* label, double Part::* member)
{
    return field(key, member).label(label).unit("m/s").range(0.1, 30).usually(0.5, 10);
}

template <class Part>
BoundField<Part> reachField()
{
    return field("reach", &Part::reach).label("Reach").unit("m").range(0.5, 100).usually(1, 20);
}

template <class Part>
BoundField<Part> staysField()
{
    return field("stays", &Part::stays)
        .label("Stays down")
        .help("Once it has been pressed it is on for good.");
}

} // namespace

BoundFields<Crate> crateFields()
{
    return {field("mass", &Crate::mass)
                .label("Mass")
                .unit("kg")
                .range(0.5, 1000)
                .usually(1, 20)
                .help("Heavier is harder to push, and presses harder on a weighted button.")};
}

BoundFields<Door> doorFields()
{
    return {speedField("speed", "Speed", &Door::speed)
                .help("How fast it slides up and down. It waits while anything is in its way.")};
}

BoundFields<Platform> platformFields()
{
    const auto travel = [](const char* key, const char* label, int axis) {
        return fieldAt<Platform>(key,
                                 [axis](auto& platform) -> auto& { return platform.travel[axis]; })
            .label(label)
            .unit("m")
            .range(-1000, 1000)
            .usually(-12, 12);
    };
    return {
        travel("travelX", "Travel right", 0).help("From its home to its far end."),
        travel("travelY", "Travel up", 1).help("From its home to its far end."),
        speedField("speed", "Speed", &Platform::speed).help("How fast it travels."),
        timeField("pause", "Pause", &Platform::pause, 0).help("How long it waits at each end."),
    };
}

BoundFields<Button> buttonFields()
{
    return {staysField<Button>()};
}

BoundFields<WeightedButton> weightedButtonFields()
{
    return {
        field("threshold", &WeightedButton::threshold)
            .label("Needs")
            .unit("kg")
            .range(0.1, 10000)
            .usually(1, 20)
            .help("The weight that must rest on it. The jolt of a landing does not count."),
        staysField<WeightedButton>(),
    };
}

BoundFields<Timer> timerFields()
{
    return {
        timeField("time", "Time", &Timer::time, 0.1)
            .help("How long it stays on after the slime has touched it."),
        field("repeats", &Timer::repeats)
            .label("Runs by itself")
            .help("It needs no touch, and is off and on by turns, each for its time."),
    };
}

BoundFields<Laser> laserFields()
{
    return {
        reachField<Laser>().help(
            "How far the beam goes, unless ground, a door or a crate stops it."),
        timeField("onTime", "On for", &Laser::onTime, 0.1).help("The length of each pulse."),
        timeField("offTime", "Off for", &Laser::offTime, 0)
            .help("The rest between two pulses. With 0 the beam is steady."),
        timeField("delay", "Delay", &Laser::delay, 0)
            .help("How much later than others it pulses, to make a wave of several."),
    };
}

BoundFields<Turret> turretFields()
{
    return {
        reachField<Turret>().help("How far it sees, and how far its bullets go."),
        timeField("interval", "Interval", &Turret::interval, 0.1)
            .help("From one shot to the next."),
        speedField("bulletSpeed", "Bullet speed", &Turret::bulletSpeed)
            .help("Slower is easier to dodge."),
        field("aims", &Turret::aims)
            .label("Aims")
            .help(
                "It fires only at a slime that it sees, where otherwise it fires straight ahead."),
    };
}

BoundFields<SecurityCamera> cameraFields()
{
    return {
        reachField<SecurityCamera>().help("How far it sees. Ground, doors and crates give cover."),
        field("cone", &SecurityCamera::cone)
            .label("Cone")
            .unit("°")
            .range(1, 170)
            .usually(10, 90)
            .help("The whole width of its sight."),
        field("sweep", &SecurityCamera::sweep)
            .label("Sweep")
            .unit("°")
            .range(0, 90)
            .help("How far it turns to each side."),
        timeField("period", "Sweep time", &SecurityCamera::period, 0.5)
            .help("For a sweep there and back."),
        timeField("alarmTime", "Alarm after", &SecurityCamera::alarmTime, 0)
            .usually(0, 3)
            .help("How long it must see the slime to catch it."),
    };
}

BoundFields<Lamp> lampFields()
{
    return {
        reachField<Lamp>().help("How far its light is seen."),
        field("colour", &Lamp::colour).label("Colour").help("The colour of its light."),
    };
}

BoundFields<Tree> treeFields()
{
    return {field("colour", &Tree::colour).label("Colour").help("The colour of its leaves.")};
}

} // namespace slimewright
