#pragma once

#include "physics/lab/film.h"
#include "physics/lab/sweep/parameter.h"
#include "widgets/editing/document/document.h"
#include "widgets/editing/jobs/background_job.h"

namespace slimewright {

/// A parameter with a value for it.
struct Adjustment {
    Parameter parameter;
    double value = 0.0;

    bool operator==(const Adjustment&) const = default;
};

using Adjustments = std::vector<Adjustment>;

/// Such as "1.5 Hz, 12 m/s".
QString textOf(const Adjustments& adjustments);

/// A trial as it is shown.
struct Showing {
    std::shared_ptr<const Film> film; ///< Null if there is none.
    TrialResult result;               ///< The film's at first, and then that of all the seeds.
};

/// What the lab's docks are all about: the current slime in one scenario on one engine, a tuning
/// that is pinned beside it, and the trial that is on show. None of it is stored in the project.
class LabStudio : public QObject {
    Q_OBJECT

public:
    explicit LabStudio(Document& document);

    [[nodiscard]] Document& document() const { return m_document; }

    /// With every value in range. Nothing if the project has no slime.
    [[nodiscard]] const std::optional<TrialSetup>& setup() const { return m_setup; }
    [[nodiscard]] ScenarioSettings settings() const
    {
        return m_setup ? m_setup->settings : ScenarioSettings{};
    }

    /// One of the current body's, or one that the project keeps.
    void setScenario(const std::string& key);
    void setEngine(Engine engine);
    void setSetting(const std::string& key, const Value& value);

    /// Shows the trial with those values in place of the current ones, until one of them is edited
    /// or another trial is chosen. With none it shows the current one again.
    void preview(Adjustments adjustments);
    [[nodiscard]] const Adjustments& previewed() const { return m_previewed; }
    [[nodiscard]] std::optional<TrialSetup> shownSetup() const;

    /// Gives the slime those values, as one undo step, and the scenario those that are its own.
    void adopt(const QString& description, const Adjustments& adjustments);

    /// Keeps the slime and engine that are on show, to be compared with whatever comes next.
    void setPinned(bool isPinned);

    /// The setup with the pinned slime and engine. Nothing unless one of this body is pinned.
    [[nodiscard]] std::optional<TrialSetup> pinnedSetup() const;

    /// Trials are only run while something wants them. This starts them if they are out of date.
    void wantShowings();
    [[nodiscard]] const Showing& showing() const { return m_current.showing; }
    [[nodiscard]] const Showing& pinnedShowing() const { return m_ghost.showing; }

    /// Whether the trial that is wanted is not on show, and will not be in a moment.
    [[nodiscard]] bool isWaiting() const;

signals:
    /// The setup, the pin or the preview has changed.
    void changed();

    /// Another slime has become the current one, though it may have the same values.
    void slimeChosen();

    /// Another trial was chosen, as against the same one being tuned.
    void trialChosen();

    void showingsChanged();

private:
    /// Keeps one showing up to date.
    struct Projector {
        Showing showing;
        std::optional<TrialSetup> asked; ///< What the job was last given.
        BackgroundJob job;
    };

    void follow();
    [[nodiscard]] TrialSetup setupFor(const Slime& stored);
    [[nodiscard]] std::optional<TrialSetup> withPinned(std::optional<TrialSetup> setup) const;
    void run(Projector& projector, const std::optional<TrialSetup>& setup);

    Document& m_document;
    std::map<Body, std::string> m_scenarios;
    Engine m_engine = Engine::Bullet; ///< As chosen. Not every body runs on it.

    /// Those that were chosen, by index, each with the slime's scale at the time.
    std::map<std::size_t, std::pair<Value, double>> m_settings;
    std::string m_slimeKey;
    std::optional<TrialSetup> m_setup;
    std::optional<TrialSetup> m_pinned;
    Adjustments m_previewed;

    Projector m_current;
    Projector m_ghost;
};

} // namespace slimewright
