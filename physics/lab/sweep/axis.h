#pragma once

#include "physics/lab/sweep/parameter.h"

namespace slimewright {

/// Evenly spaced values of a parameter, with both ends.
struct Axis {
    Parameter parameter;
    double from = 0.0;
    double to = 0.0;
    std::size_t count = 1;

    /// Each value is rounded to so many figures. Twelve make 0.1 + 0.2 the 0.3 that a person would
    /// type to repeat the trial.
    int figures = 12;

    /// Over the parameter's usual range, widened to take in its value in the setup.
    static Axis usualFor(const Parameter& parameter, const TrialSetup& setup, std::size_t count);

    /// From "KEY=FROM:TO:COUNT", or "KEY=VALUE" for a single step.
    static Result<Axis> parse(const TrialSetup& setup, const std::string& text);

    /// From "KEY=FROM:TO", with a step at each end.
    static Result<Axis> parseEnds(const TrialSetup& setup, const std::string& text);

    /// As `parse` reads it.
    [[nodiscard]] std::string text() const;

    /// Between two steps. It is negative if they fall, and 1 if there is only one.
    [[nodiscard]] double spacing() const;

    /// Where the step lies, and the nearest value to that which the parameter can hold.
    [[nodiscard]] double placeOf(double step) const { return from + step * spacing(); }
    [[nodiscard]] double valueAt(std::size_t step) const;

    /// Nothing if the number is off the axis.
    [[nodiscard]] std::optional<std::size_t> stepNearest(double number) const;

    /// For picking from: with no more steps than the parameter has values between the ends, and no
    /// more figures than tell them apart.
    [[nodiscard]] Axis tidied() const;

    bool operator==(const Axis&) const = default;
};

} // namespace slimewright
