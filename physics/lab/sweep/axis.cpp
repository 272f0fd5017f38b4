#include "physics/lab/sweep/axis.h"

#include "model/field/value_text.h"
#include "model/text/spelling.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace slimewright {
namespace {

/// The parameter of "KEY=A:B…", its first and last values, and whatever follows them.
Result<std::pair<Axis, std::vector<std::string>>>
parseStart(const TrialSetup& setup, const std::string& text, const Error& misshapen)
{
    const std::size_t equals = text.find('=');
    if (equals == std::string::npos) {
        return misshapen;
    }
    const Result<Parameter> parameter = Parameter::named(setup, text.substr(0, equals));
    if (!parameter) {
        return parameter.error();
    }
    const std::vector<std::string> parts = splitAt(':', text.substr(equals + 1));
    const Result<double> from = parameter->parse(parts.front());
    const Result<double> to = parameter->parse(parts[parts.size() > 1 ? 1 : 0]);
    if (!from || !to) {
        return from ? to.error() : from.error();
    }
    return std::pair(Axis{*parameter, *from, *to}, parts);
}

} // namespace

Axis Axis::usualFor(const Parameter& parameter, const TrialSetup& setup, std::size_t count)
{
    const double now = parameter.nearest(parameter.in(setup));
    const Range usual = parameter.usualRange();
    return Axis{parameter, std::min(usual.minimum, now), std::max(usual.maximum, now), count};
}

Result<Axis> Axis::parse(const TrialSetup& setup, const std::string& text)
{
    const Error misshapen{.cause = fmt::format("\"{}\" is not a range of steps.", text),
                          .cure = "Write KEY=FROM:TO:COUNT, such as drop.speed=1:20:20."};
    auto start = parseStart(setup, text, misshapen);
    if (!start) {
        return start.error();
    }
    auto& [axis, parts] = *start;
    if (parts.size() == 1) {
        return axis;
    }
    if (parts.size() != 3) {
        return misshapen;
    }
    const double count = parseNumber(parts.back()).value_or(0.0);
    if (asWhole(count) < 1) {
        return Error{.place = axis.parameter.key(),
                     .cause = fmt::format("\"{}\" is not a count of steps.", parts.back()),
                     .cure = "Use a whole number from 1 to two thousand million."};
    }
    axis.count = static_cast<std::size_t>(count);
    return axis;
}

Result<Axis> Axis::parseEnds(const TrialSetup& setup, const std::string& text)
{
    const Error misshapen{.cause = fmt::format("\"{}\" is not a range.", text),
                          .cure = "Write KEY=FROM:TO, such as ring.frequency=1:8."};
    const auto start = parseStart(setup, text, misshapen);
    if (!start || start->second.size() != 2) {
        return start ? misshapen : start.error();
    }
    return Axis{start->first.parameter, start->first.from, start->first.to, 2};
}

std::string Axis::text() const
{
    const std::string first =
        fmt::format("{}={}", parameter.key(), formatValue(parameter.valueOf(from)));
    return count == 1 ? first
                      : fmt::format("{}:{}:{}", first, formatValue(parameter.valueOf(to)), count);
}

double Axis::spacing() const
{
    return count > 1 && to != from ? (to - from) / static_cast<double>(count - 1) : 1.0;
}

double Axis::valueAt(std::size_t step) const
{
    return parameter.nearest(
        roundedTo(figures, to == from ? from : placeOf(static_cast<double>(step))));
}

std::optional<std::size_t> Axis::stepNearest(double number) const
{
    const double step = std::round((number - from) / spacing());
    if (step < 0.0 || step >= static_cast<double>(count)) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(step);
}

Axis Axis::tidied() const
{
    Axis axis = *this;
    if (parameter.field().type != FieldType::Number || to == from) {
        axis.count = std::min(count, static_cast<std::size_t>(std::abs(to - from)) + 1);
    }
    const double steps = std::max(std::abs(from), std::abs(to)) / std::abs(axis.spacing());
    axis.figures = std::clamp(static_cast<int>(std::log10(std::max(steps, 1.0))) + 2, 3, figures);
    return axis;
}

} // namespace slimewright
