#include "physics/lab/film.h"

#include "physics/lab/body_lab.h"

#include <fmt/format.h>

#include <algorithm>

namespace slimewright {

std::pair<std::size_t, std::size_t> Film::squashAndRebound() const
{
    const std::vector<double>& squash = curves.front().values;
    const auto deepest = std::ranges::max_element(squash);
    return {deepest - squash.begin(), std::min_element(deepest, squash.end()) - squash.begin()};
}

std::optional<Film> filmTrial(const TrialSetup& setup, const std::stop_token& stop)
{
    return labOf(setup.slime.kind()).film(setup, stop);
}

std::string csvOf(const Film& film)
{
    const auto& [first, second, third] = film.curves;
    std::string csv = fmt::format("time,{},{},{}\n", first.key, second.key, third.key);
    for (std::size_t tick = 0; tick < first.values.size(); ++tick) {
        csv += fmt::format("{:.4f},{:.6g},{:.6g},{:.6g}\n", film.secondsAt(tick),
                           first.values[tick], second.values[tick], third.values[tick]);
    }
    return csv;
}

std::string csvOfFilm(const TrialSetup& setup)
{
    return csvOf(filmTrial(setup).value_or(Film{}));
}

} // namespace slimewright
