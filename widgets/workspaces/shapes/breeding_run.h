#pragma once

#include "model/shape/variety.h"
#include "widgets/editing/jobs/background_job.h"
#include "widgets/workspaces/shapes/shape_studio.h"

namespace slimewright {

/// A slime's place in a population.
struct SlimePlace {
    std::size_t generation = 0;
    std::size_t index = 0;

    bool operator==(const SlimePlace&) const = default;
};

/// The project's base shapes bred by both versions, off the interface thread, and the slime of them
/// that the user is looking at.
class BreedingRun : public QObject {
    Q_OBJECT

public:
    explicit BreedingRun(ShapeStudio& studio);

    /// It breeds again after each change, while any dock that shows it is seen.
    void setWatchedBy(const QObject* watcher, bool isWatching);

    /// Its version is the one on show.
    [[nodiscard]] const BreedingPlan& plan() const { return m_plan; }
    void setPlan(const BreedingPlan& plan);

    /// Why the plan cannot be bred, or nothing.
    [[nodiscard]] const QString& fault() const { return m_fault; }

    /// From 0 to 1, while it is breeding.
    [[nodiscard]] const std::optional<double>& progress() const { return m_progress; }

    /// Of the version on show. There are none until the first run ends.
    [[nodiscard]] const std::vector<Generation>& generations() const;
    [[nodiscard]] const std::array<std::vector<Variety>, 2>& varieties() const
    {
        return m_outcome->varieties;
    }

    [[nodiscard]] const BredSlime& slimeAt(const SlimePlace& place) const;
    [[nodiscard]] ShapeDesign designAt(const SlimePlace& place) const;

    /// A founder's name, or any other's number and generation.
    [[nodiscard]] QString titleAt(const SlimePlace& place) const;

    /// There is one whenever there are generations.
    [[nodiscard]] const SlimePlace& chosen() const { return m_chosen; }
    void choose(const SlimePlace& place);

    /// Adds the chosen slime to the shapes. It is no founder until the plan next changes, so that
    /// its population stays on show. Gives its key.
    std::string adoptChosen();

signals:
    void changed();
    void chosenChanged();

private:
    struct Outcome {
        std::vector<std::string> founderKeys;
        std::vector<ShapeDesign> founders;
        BreedingPlan plan;
        std::array<std::vector<Generation>, 2> generations;
        std::array<std::vector<Variety>, 2> varieties;
    };

    void start();
    void finish(std::shared_ptr<const Outcome> outcome);

    ShapeStudio& m_studio;
    BreedingPlan m_plan;
    QSet<const QObject*> m_watchers;
    std::set<std::string> m_adopted;
    QString m_fault;
    std::optional<double> m_progress;
    std::shared_ptr<const Outcome> m_outcome = std::make_shared<Outcome>();
    SlimePlace m_chosen;
    BackgroundJob m_job;
};

} // namespace slimewright
