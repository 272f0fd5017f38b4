#include "model/dungeon/public_map.h"
#include "physics/api/playing.h"
#include "physics/api/public_points.h"
#include "physics/modes/dungeon/dungeon_simulation.h"

namespace slimewright {
namespace {

std::vector<DungeonActor> actorsOf(const DungeonFrame& frame)
{
    const RoomState& room = frame.room;
    std::vector<DungeonActor> actors;
    const auto addCreatures = [&](const char* kind, const auto& creatures, double radius) {
        for (const Creature& one : creatures) {
            actors.push_back({kind, one.id, publicOf(one.place), publicOf(one.heading), radius});
        }
    };
    addCreatures("mob", room.mobs, Creature::mobRadius);
    addCreatures("goon", room.goons, Creature::goonRadius);

    for (int id = 0; const Hunter& hunter : frame.pack) {
        actors.push_back({.kind = "chaser",
                          .id = id++,
                          .place = publicOf(hunter.place),
                          .heading = {std::cos(hunter.angle), std::sin(hunter.angle)},
                          .radius = 0.5 * hunter.kind.size,
                          .key = hunter.key,
                          .name = hunter.kind.name,
                          .colour = hunter.kind.colour.rgb});
    }
    for (int id = 0; const GridPoint& piece : room.board.pieces) {
        const glm::dvec2 place = room.plan->middleOfPuzzleTile(piece) + frame.slideOf(piece);
        if (room.hasPuzzleUp()) {
            actors.push_back(
                {.kind = "piece", .id = id++, .place = publicOf(place), .radius = 0.5});
        }
    }
    for (int id = 0; const Stall& stall : room.stalls) {
        if (!stall.isSold) {
            actors.push_back({.kind = "stall",
                              .id = id,
                              .place = publicOf(stall.place),
                              .radius = Stall::reach,
                              .key = stall.key,
                              .name = stall.ware.name,
                              .cost = stall.ware.cost,
                              .effect = std::string(nameOf(stall.ware.effect)),
                              .amount = stall.ware.amount});
        }
        ++id;
    }
    return actors;
}

class DungeonPlaying final : public Playing {
public:
    explicit DungeonPlaying(const DungeonSetup& setup)
        : m_simulation(setup)
        , m_previousFrame(m_simulation.frame())
    {
    }

    void step(const Input& input) override
    {
        m_previousFrame = m_simulation.frame();
        m_simulation.step(input);
    }

    void resume(const SavedGame& saved) override
    {
        m_simulation.resume(saved);
        m_previousFrame = m_simulation.frame();
    }

    [[nodiscard]] SavedGame saved() const override { return m_simulation.saved(); }
    [[nodiscard]] double tickSeconds() const override { return DungeonSimulation::tickSeconds(); }
    [[nodiscard]] int ticks() const override { return m_simulation.tick(); }
    [[nodiscard]] std::string hash() const override { return m_simulation.hash(); }

    [[nodiscard]] Vector3 position() const override
    {
        const glm::vec2 place = m_simulation.frame().slime.place;
        return {place.x, 0.0F, place.y};
    }

    [[nodiscard]] std::span<const PlayEvent> events() const override
    {
        return m_simulation.events();
    }

    [[nodiscard]] bool isDungeon() const override { return true; }

    [[nodiscard]] DungeonView dungeon(double blend) const override
    {
        const DungeonFrame frame = interpolate(m_previousFrame, m_simulation.frame(), blend);
        const DungeonFloor& floor = *frame.floor;
        const RoomPlan& plan = *frame.room.plan;
        DungeonView view{.dungeon = floor.key,
                         .depth = floor.depth,
                         .room = static_cast<int>(frame.roomIndex),
                         .hasMap = frame.hasMap,
                         .width = plan.width,
                         .height = plan.height,
                         .slime = publicOf(frame.slime.place),
                         .radius = frame.slime.radius(),
                         .size = frame.slime.size,
                         .shape = floor.play.shape,
                         .isInPuzzle = frame.slime.isInPuzzle,
                         .isInAir = frame.slime.isInAir(),
                         .isStuck = frame.isStuck,
                         .mayRestart = frame.mayRestart,
                         .isHeld = frame.pauseTicks > 0,
                         .actors = actorsOf(frame),
                         .puzzleCorner =
                             publicOf(glm::dvec2(plan.puzzleCorner.x, plan.puzzleCorner.y)),
                         .coins = frame.purse.coins,
                         .shields = frame.shields,
                         .powerUps = frame.purse.powerUps};
        for (std::size_t room = 0; room < floor.layout.rooms.size(); ++room) {
            view.visited.push_back(frame.stateOf(room).plan != nullptr);
        }
        if (frame.room.hasPuzzleUp()) {
            view.puzzle = frame.room.board.tiles();
        }
        return view;
    }

    [[nodiscard]] DungeonMap dungeonMap() const override
    {
        const DungeonFloor& floor = *m_simulation.frame().floor;
        const Dungeon& dungeon = m_simulation.setup().dungeons.at(floor.key);
        return mapOf(chosenDungeon(dungeon, static_cast<std::uint64_t>(floor.layout.seed)),
                     dungeon.sizes);
    }

private:
    DungeonSimulation m_simulation;
    DungeonFrame m_previousFrame;
};

} // namespace

std::unique_ptr<Playing> playingOf(const DungeonSetup& setup)
{
    return std::make_unique<DungeonPlaying>(setup);
}

} // namespace slimewright
