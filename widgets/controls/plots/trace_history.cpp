#include "widgets/controls/plots/trace_history.h"

#include <algorithm>
#include <cmath>

namespace slimewright {

void TraceHistory::append(const TraceSample& sample)
{
    // Dropping many at a time keeps the samples in one block without moving them on every tick.
    if (m_samples.size() >= samplesKept + samplesKept / 4) {
        m_samples.erase(m_samples.begin(), m_samples.end() - samplesKept);
    }
    m_samples.push_back(sample);
}

std::span<const TraceSample> TraceHistory::between(double from, double to) const
{
    const auto first = std::ranges::lower_bound(m_samples, from, {}, &TraceSample::seconds);
    const auto last = std::ranges::upper_bound(m_samples, to, {}, &TraceSample::seconds);
    return {std::ranges::prev(first, 1, m_samples.begin()),
            std::ranges::next(last, 1, m_samples.end())};
}

const TraceSample* TraceHistory::nearest(double seconds) const
{
    const std::span<const TraceSample> near = between(seconds, seconds);
    const auto found = std::ranges::min_element(
        near, {}, [&](const TraceSample& sample) { return std::abs(sample.seconds - seconds); });
    return found == near.end() ? nullptr : &*found;
}

double TraceHistory::firstSeconds() const
{
    return m_samples.empty() ? 0.0 : m_samples.front().seconds;
}

double TraceHistory::lastSeconds() const
{
    return m_samples.empty() ? 0.0 : m_samples.back().seconds;
}

std::vector<StateBand> bandsOf(std::span<const TraceSample> samples)
{
    std::vector<StateBand> bands;
    for (const TraceSample& sample : samples) {
        if (bands.empty() || bands.back().state != sample.state) {
            bands.push_back({sample.state, bands.empty() ? sample.seconds : bands.back().to});
        }
        bands.back().to = sample.seconds;
    }
    return bands;
}

} // namespace slimewright
