#pragma once

#include "physics/lab/film.h"

#include <optional>
#include <stop_token>

namespace slimewright {

// The loops that the trials of every body share. Each gives nothing if it was stopped.

/// No more frames are kept once they hold this many discs or spheres.
inline constexpr std::size_t mostFilmedBodies = 1'000'000;

template <class Trial>
std::optional<TrialResult> finishTrial(Trial trial, const std::stop_token& stop)
{
    while (!trial.isOver()) {
        if (stop.stop_requested()) {
            return std::nullopt;
        }
        trial.step();
    }
    return trial.result();
}

template <class Trial>
std::optional<TrialResult> runToEnd(const TrialSetup& setup, const std::stop_token& stop)
{
    return finishTrial(Trial(setup), stop);
}

/// `noteTick` adds to the film's curves and frames.
template <class Trial>
std::optional<Film> filmToEnd(Film film, Trial& trial, void (&noteTick)(Film&, const Trial&),
                              const std::stop_token& stop)
{
    noteTick(film, trial);
    while (!trial.isOver()) {
        if (stop.stop_requested()) {
            return std::nullopt;
        }
        trial.step();
        noteTick(film, trial);
    }
    film.result = trial.result();
    film.scriptTime = trial.scriptTime();
    return film;
}

} // namespace slimewright
