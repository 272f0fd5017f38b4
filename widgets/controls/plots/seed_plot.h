#pragma once

#include "model/dungeon/seed_survey.h"
#include "widgets/controls/plots/plot.h"

class QCPBars;

namespace slimewright {

/// A histogram over the seeds for each of a dungeon's figures.
class SeedPlot : public Plot {
public:
    /// The seeds of one bar.
    struct Bar {
        std::size_t kind = 0; ///< Of `figureKinds`.
        int least = 0;
        int most = 0;

        [[nodiscard]] bool holds(const DungeonFigures& figures) const
        {
            const int value = figures.*figureKinds.at(kind).figure;
            return value >= least && value <= most;
        }

        /// Such as "Dead ends: 3".
        [[nodiscard]] QString wording() const;

        bool operator==(const Bar&) const = default;
    };

    SeedPlot();

    /// The seeds count from 1. The dungeon on show is marked, and the picked bar stands out.
    void showSurvey(std::vector<DungeonFigures> seeds, const std::optional<DungeonFigures>& shown,
                    const std::optional<Bar>& picked);

    [[nodiscard]] std::string csv() const override;

    std::function<void(const Bar&)> onBarClicked;

private:
    struct Pane {
        QCPBars* bars = nullptr;
        QCPBars* picked = nullptr;
        int binWidth = 1;
    };

    void prepare() override;
    [[nodiscard]] QString subject() const override;
    void preparePane(std::size_t kind);
    void paintCaption(QPainter& painter, std::size_t kind) const;
    [[nodiscard]] std::optional<Bar> barAt(const QPointF& place) const;
    [[nodiscard]] double percentIn(const Bar& bar) const;

    std::vector<DungeonFigures> m_seeds;
    std::optional<DungeonFigures> m_shown;
    std::optional<Bar> m_picked;
    std::optional<Bar> m_hovered;
    std::array<Pane, figureKinds.size()> m_panes;
};

} // namespace slimewright
