#include "widgets/controls/fields/slider_scale.h"

#include <algorithm>
#include <cmath>

namespace slimewright {
namespace {

double roundToDecimals(double number, int decimals)
{
    // A whole power of ten is exact, where its inverse is not.
    const double power = std::pow(10.0, std::abs(decimals));
    return decimals >= 0 ? std::round(number * power) / power : std::round(number / power) * power;
}

} // namespace

SliderScale::SliderScale(const Field& field)
    : m_usual(field.usualRange)
    , m_allowed(field.range)
    , m_isWhole(field.type == FieldType::Whole)
    , m_isLogarithmic(m_usual.minimum > 0.0 && m_usual.maximum >= 10.0 * m_usual.minimum)
{
}

int SliderScale::positionOf(double number) const
{
    const double within = std::clamp(number, m_usual.minimum, m_usual.maximum);
    const double fraction =
        m_isLogarithmic
            ? std::log(within / m_usual.minimum) / std::log(m_usual.maximum / m_usual.minimum)
            : (within - m_usual.minimum) / (m_usual.maximum - m_usual.minimum);
    return static_cast<int>(std::lround(fraction * lastPosition));
}

double SliderScale::numberAt(int position) const
{
    const double fraction = static_cast<double>(position) / lastPosition;
    const double exact =
        m_isLogarithmic ? m_usual.minimum * std::pow(m_usual.maximum / m_usual.minimum, fraction)
                        : std::lerp(m_usual.minimum, m_usual.maximum, fraction);
    return std::clamp(roundToDecimals(exact, decimalsNear(exact)), m_usual.minimum,
                      m_usual.maximum);
}

double SliderScale::nudged(double number, int direction) const
{
    const int decimals = decimalsNear(number);
    const double moved = roundToDecimals(number + direction * std::pow(10.0, -decimals), decimals);
    return std::clamp(moved, m_allowed.minimum, m_allowed.maximum);
}

/// Enough for steps of a fiftieth, or less, of the number's own size or of a linear range.
int SliderScale::decimalsNear(double number) const
{
    const double size =
        m_isLogarithmic ? std::max(number, m_usual.minimum) : m_usual.maximum - m_usual.minimum;
    const int decimals = -static_cast<int>(std::floor(std::log10(size / 50.0)));
    return m_isWhole ? std::min(decimals, 0) : decimals;
}

} // namespace slimewright
