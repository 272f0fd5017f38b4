#pragma once

#include <cmath>
#include <span>
#include <string>
#include <string_view>

namespace slimewright {

/// What a figure of a trial means.
struct MetricKind {
    std::string_view key;
    std::string_view label;
    std::string_view unit; ///< "%" for a fraction, which is held from 0 to 1 and shown out of 100.
    std::string_view help;
    double limit = HUGE_VAL; ///< The scenario stops waiting here, so the true value is greater.

    /// From what is held to what is shown.
    [[nodiscard]] double shownScale() const { return unit == "%" ? 100.0 : 1.0; }

    /// For people, such as "31.2%" or "0.62 s".
    [[nodiscard]] std::string text(double value) const;
};

/// The key must be one that a scenario gives.
const MetricKind& metricKind(std::string_view key);

struct Metric {
    std::string_view key;
    double value = 0.0;
    double spread = 0.0; ///< The standard deviation over the seeds, if there were several.

    [[nodiscard]] bool isAtLimit() const { return value >= metricKind(key).limit - 1e-6; }

    /// Such as "31.2% ± 1.5" or "over 10 s".
    [[nodiscard]] std::string text() const;

    bool operator==(const Metric&) const = default;
};

/// To three figures, and without an exponent.
std::string roughly(double number);

} // namespace slimewright
