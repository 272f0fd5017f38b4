#pragma once

#include <QProgressBar>
#include <optional>

namespace slimewright {

/// A thin line that shows how far work has come, and keeps its room while there is none.
class ProgressLine : public QProgressBar {
public:
    ProgressLine()
    {
        setObjectName("progressLine");
        setTextVisible(false);
        setFixedHeight(3);
        setRange(0, steps);
    }

    /// From 0 to 1, or nothing once the work is over.
    void showFraction(std::optional<double> fraction)
    {
        // A sliver shows that it has begun.
        const int step = fraction ? std::clamp(static_cast<int>(*fraction * steps), 2, steps) : 0;
        if (step != value()) {
            // QProgressBar paints at once, and the rest of the window with it. This is often called
            // while an edit is still being announced, when other docks are not fit to be painted.
            setUpdatesEnabled(false);
            setValue(step);
            setUpdatesEnabled(true);
        }
    }

private:
    static constexpr int steps = 200;
};

} // namespace slimewright
