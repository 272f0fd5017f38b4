#pragma once

#include "model/rules/balance.h"
#include "widgets/controls/plots/plot.h"

class QCPGraph;

namespace slimewright {

/// Capacity and points against the number of requests finished, for the best, the worst and random
/// orders of them.
class BalancePlot : public Plot {
public:
    BalancePlot();

    void showBalance(Balance balance);

    [[nodiscard]] const Balance& balance() const { return m_balance; }
    [[nodiscard]] std::string csv() const override { return csvOf(m_balance); }

private:
    /// One quantity.
    struct Pane {
        const char* title = "";
        std::int64_t Standing::* quantity = nullptr;
        QCPGraph* low = nullptr;
        QCPGraph* high = nullptr;
        QCPGraph* middle = nullptr;
        QCPGraph* worst = nullptr;
        QCPGraph* best = nullptr;
    };

    void prepare() override;
    void preparePane(const Pane& pane);
    void paintCaptions(QPainter& painter) const;
    void paintKey(QPainter& painter) const;

    Balance m_balance;
    std::array<Pane, 2> m_panes = {Pane{"Slots", &Standing::capacity},
                                   Pane{"Points earned", &Standing::earned}};
    std::optional<std::size_t> m_hovered; ///< A number of requests.
};

} // namespace slimewright
