#include "widgets/workspaces/shapes/breeding_run.h"

#include "model/edit/shape_edits.h"
#include "widgets/controls/basic/messages.h"

namespace slimewright {

BreedingRun::BreedingRun(ShapeStudio& studio)
    : m_studio(studio)
{
    connect(&studio, &ShapeStudio::shapesChanged, this, &BreedingRun::start);
    connect(&studio.document(), &Document::replaced, this, [this] { setPlan(m_plan); });
}

void BreedingRun::setWatchedBy(const QObject* watcher, bool isWatching)
{
    m_watchers.remove(watcher);
    if (isWatching) {
        m_watchers.insert(watcher);
        start();
    }
}

void BreedingRun::setPlan(const BreedingPlan& plan)
{
    m_plan = plan;
    m_adopted.clear();
    start();
    emit chosenChanged();
}

const std::vector<Generation>& BreedingRun::generations() const
{
    return m_outcome->generations[m_plan.inheritance == Inheritance::PointBlend ? 0 : 1];
}

const BredSlime& BreedingRun::slimeAt(const SlimePlace& place) const
{
    return generations().at(place.generation).at(place.index);
}

ShapeDesign BreedingRun::designAt(const SlimePlace& place) const
{
    if (place.generation == 0) {
        return m_outcome->founders[place.index % m_outcome->founders.size()];
    }
    const BredSlime& slime = slimeAt(place);
    return m_plan.inheritance == Inheritance::PointBlend ? designOf(slime.look)
                                                         : designOf(slime.genes);
}

QString BreedingRun::titleAt(const SlimePlace& place) const
{
    if (place.generation == 0) {
        return toQt(m_outcome->founderKeys[place.index % m_outcome->founderKeys.size()]) +
               ", a founder";
    }
    return QString("Slime %1 of generation %2").arg(place.index + 1).arg(place.generation);
}

void BreedingRun::choose(const SlimePlace& place)
{
    if (std::exchange(m_chosen, place) != place) {
        emit chosenChanged();
    }
}

std::string BreedingRun::adoptChosen()
{
    const Edit edit = addShape(m_studio.project(), "bred", designAt(m_chosen));
    m_adopted.insert(edit.result.asset);
    m_studio.document().perform("Add a bred slime", edit);
    return edit.result.asset;
}

void BreedingRun::start()
{
    if (m_watchers.isEmpty()) {
        return;
    }
    Outcome wanted{.plan = m_plan};
    for (const std::string& key : baseShapeKeys(m_studio.project())) {
        if (!m_adopted.contains(key)) {
            wanted.founderKeys.push_back(key);
            wanted.founders.push_back(m_studio.project().shapes.at(key));
        }
    }
    wanted.plan.inheritance = BreedingPlan{}.inheritance;
    const Result<> sound = checkPlan(wanted.plan, wanted.founders.size());
    m_fault = sound ? QString() : toQt(sound.error().cause + " " + sound.error().cure);
    m_job.cancel();
    if (!sound) {
        finish(std::make_shared<Outcome>());
        return;
    }
    m_progress.reset();
    if (std::tie(wanted.founderKeys, wanted.founders, wanted.plan) !=
        std::tie(m_outcome->founderKeys, m_outcome->founders, m_outcome->plan)) {
        m_progress = 0.0;
        m_job.start([this, wanted](const BackgroundJob::Context& context) {
            const auto outcome = std::make_shared<Outcome>(wanted);
            BreedingPlan plan = wanted.plan;
            for (const std::size_t index : {0U, 1U}) {
                plan.inheritance = index == 0 ? Inheritance::PointBlend : Inheritance::IntactGenes;
                outcome->generations[index] = breedPopulation(wanted.founders, plan, context.stop);
                outcome->varieties[index] = varietyOf(outcome->generations[index]);
                context.post([this, index] {
                    m_progress = 0.5 * static_cast<double>(index + 1);
                    emit changed();
                });
            }
            context.post([this, outcome] { finish(outcome); });
        });
    }
    emit changed();
}

void BreedingRun::finish(std::shared_ptr<const Outcome> outcome)
{
    const bool isFirst = generations().empty();
    m_outcome = std::move(outcome);
    m_progress.reset();
    if (!generations().empty()) {
        // At first it is a slime whose whole tree can be shown.
        m_chosen = {std::min(isFirst ? 3 : m_chosen.generation, generations().size() - 1),
                    std::min(m_chosen.index, generations().front().size() - 1)};
    }
    emit changed();
    emit chosenChanged();
}

} // namespace slimewright
