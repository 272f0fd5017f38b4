#include "physics/api/playing.h"
#include "physics/bodies/swarm/skin.h"
#include "physics/modes/level/frame_contents.h"
#include "physics/modes/level/level_simulation.h"

namespace slimewright {
namespace {

class LevelPlaying final : public Playing {
public:
    explicit LevelPlaying(const LevelSetup& setup)
        : m_simulation(setup)
        , m_previousFrame(m_simulation.frame())
    {
    }

    void step(const Input& input) override
    {
        m_previousFrame = m_simulation.frame();
        m_simulation.step(input);
        if (m_simulation.hasJustRespawned()) {
            m_previousFrame = m_simulation.frame();
        }
    }

    void stepAt(const Vector3& position, const Input& input) override
    {
        m_previousFrame = m_simulation.frame();
        m_simulation.stepAt(fromPublic(position), input);
    }

    void resume(const SavedGame& saved) override
    {
        m_simulation.resume(saved);
        m_previousFrame = m_simulation.frame();
    }

    [[nodiscard]] SavedGame saved() const override { return m_simulation.saved(); }
    [[nodiscard]] double tickSeconds() const override
    {
        return m_simulation.slime().world.tickSeconds();
    }
    [[nodiscard]] int ticks() const override { return m_simulation.tick(); }
    [[nodiscard]] std::string hash() const override { return m_simulation.hash(); }
    [[nodiscard]] Vector3 position() const override
    {
        return toPublic(m_simulation.capsule().foot);
    }
    [[nodiscard]] std::span<const PlayEvent> events() const override
    {
        return m_simulation.events();
    }
    [[nodiscard]] double charge() const override { return m_simulation.capsule().charge; }
    [[nodiscard]] Hud hud() const override { return hudOf(m_simulation.frame()); }
    [[nodiscard]] std::vector<HintView> hintViews() const override
    {
        return m_simulation.quests().catalogue->hintViews;
    }

    [[nodiscard]] TriangleMesh skin(double blend) override
    {
        const Mesh& mesh = m_skinBuilder.build(positionsOf(frameAt(blend).spheres),
                                               skinReachOf(m_simulation.slime()));
        TriangleMesh skin{.indices = mesh.indices};
        skin.positions.reserve(mesh.vertices.size());
        skin.normals.reserve(mesh.vertices.size());
        for (const Vertex& vertex : mesh.vertices) {
            skin.positions.push_back(toPublic(vertex.position));
            skin.normals.push_back(toPublic(vertex.normal));
        }
        return skin;
    }

    [[nodiscard]] std::vector<WorldItem> items(double blend) const override
    {
        const Catalogue& catalogue = *m_simulation.quests().catalogue;
        std::vector<WorldItem> items;
        for (const ShownItem& shown : itemsOf(frameAt(blend), m_simulation.slime())) {
            items.push_back({catalogue.instances[shown.instance].id,
                             catalogue.typeOf(shown.instance).key, toPublic(shown.centre),
                             shown.radius, shown.isHeld});
        }
        return items;
    }

private:
    [[nodiscard]] LevelFrame frameAt(double blend) const
    {
        return interpolate(m_previousFrame, m_simulation.frame(), blend);
    }

    LevelSimulation m_simulation;
    LevelFrame m_previousFrame;
    SkinBuilder m_skinBuilder;
};

} // namespace

std::unique_ptr<Playing> playingOf(const LevelSetup& setup)
{
    return std::make_unique<LevelPlaying>(setup);
}

} // namespace slimewright
