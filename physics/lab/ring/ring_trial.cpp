#include "physics/lab/ring/ring_trial.h"

#include "physics/lab/ring/box2d_ring.h"
#include "physics/lab/scenario.h"

namespace slimewright {

RingEngineMaker engineMakerOf(const TrialSetup& setup)
{
    if (setup.engine == Engine::Bullet) {
        return makeBulletRing;
    }
    return [isContinuous = setup.settings.isContinuous](const RingSlime& slime,
                                                        const RingLayout& layout) {
        return makeBox2dRing(slime, layout, isContinuous);
    };
}

RingTrial::RingTrial(const TrialSetup& setup)
    : m_scenario(std::get<ScenarioKind::RingMaker>(scenarioOf(setup).make)(clampedToRanges(setup)))
    , m_simulation(setup.slime.ring(), m_scenario->scene(), engineMakerOf(setup))
{
    m_record.lastOutline = m_simulation.state().outline();
    m_record.lastCentre = m_simulation.state().discs.back().position;
}

void RingTrial::step()
{
    if (!m_isScriptOver) {
        m_isScriptOver = !m_scenario->direct(m_simulation);
        m_record.scriptTicks = m_simulation.tick();
    }
    m_simulation.step();

    m_scenario->observe(m_simulation);
    m_measures = measureRing(m_simulation.state(), m_simulation.layout().outline);
    m_record.note(m_simulation.tick(), m_measures, m_simulation.state(),
                  m_simulation.slime().world.scale);
    m_record.firstLeakTick = m_scenario->firstLeak();
}

bool RingTrial::isOver() const
{
    const int settled = m_simulation.tick() - m_record.scriptTicks;
    return m_record.explodedTick > 0 ||
           (m_isScriptOver && settled >= settlingTime * m_simulation.slime().world.tickRate);
}

TrialResult RingTrial::result() const
{
    TrialResult result = m_record.judged(m_simulation.slime(), m_scenario->metrics());
    result.hash = m_simulation.hash();
    return result;
}

} // namespace slimewright
