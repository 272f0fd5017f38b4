#pragma once

#include "model/shape/variety.h"
#include "widgets/controls/plots/plot.h"

class QCPGraph;

namespace slimewright {

/// Variety and resemblance against the generation, for both versions of inheritance.
class VarietyPlot : public Plot {
public:
    VarietyPlot();

    /// They are for version 1 and version 2, and are of one length.
    void showVarieties(std::array<std::vector<Variety>, 2> varieties);

    [[nodiscard]] std::string csv() const override;

private:
    /// One quantity.
    struct Pane {
        const char* title = "";
        double Variety::* quantity = nullptr;
        std::size_t firstGeneration = 0;
        double floor = 0.0; ///< Where its axis begins.
        std::array<QCPGraph*, 2> graphs{};
    };

    void prepare() override;
    void preparePane(const Pane& pane);
    void paintCaptions(QPainter& painter) const;

    std::array<std::vector<Variety>, 2> m_varieties;
    std::array<Pane, 2> m_panes = {Pane{"Variety", &Variety::spread},
                                   Pane{"Resemblance", &Variety::resemblance, 1, 0.5}};
    std::optional<std::size_t> m_hovered; ///< A generation.
};

} // namespace slimewright
