#pragma once

#include <cmath>
#include <limits>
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
    double limit = HUGE_VAL; ///< The scenario stops waiting here, and the metric then has no value.

    /// From what is held to what is shown.
    [[nodiscard]] double shownScale() const { return unit == "%" ? 100.0 : 1.0; }

    /// For people, such as "31.2%" or "0.62 s".
    [[nodiscard]] std::string text(double value) const;
};

/// The key must be one that a scenario gives.
const MetricKind& metricKind(std::string_view key);

/// What a metric has if the trial gave it no value, such as the crossing time of a slime that never
/// crossed. Any sum or mean that it goes into has none either.
inline constexpr double noValue = std::numeric_limits<double>::quiet_NaN();

/// If the leash moves more than this fraction of a swarm, it is the leash that did the work.
inline constexpr double mostLeashed = 0.25;

struct Metric {
    std::string_view key;
    double value = 0.0;
    double spread = 0.0; ///< The standard deviation over the seeds, if there were several.

    [[nodiscard]] bool hasValue() const { return !std::isnan(value); }

    /// Such as "31.2% ± 1.5" or "none".
    [[nodiscard]] std::string text() const;

    bool operator==(const Metric& other) const;
};

/// A time that was waited for, or no value if that reached the metric's limit.
Metric waitedFor(std::string_view key, double seconds);

/// As a cell of a CSV file, which is empty for no value.
std::string cellOf(double value);

/// To three figures, and without an exponent.
std::string roughly(double number);

} // namespace slimewright
