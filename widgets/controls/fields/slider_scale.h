#pragma once

#include "model/field/field.h"

namespace slimewright {

/// Lays a number's usual range along a slider. A range of a factor of ten or more is laid out
/// logarithmically, so that its small values get their fraction of the travel.
class SliderScale {
public:
    static constexpr int lastPosition = 1000;

    explicit SliderScale(const Field& field);

    /// A value beyond the usual range is at the nearer end.
    [[nodiscard]] int positionOf(double number) const;

    /// Rounded to the few digits that a drag can mean, so that files stay tidy.
    [[nodiscard]] double numberAt(int position) const;

    /// The number one press of an arrow key further up (1) or down (-1), within the field's range.
    [[nodiscard]] double nudged(double number, int direction) const;

private:
    [[nodiscard]] int decimalsNear(double number) const;

    Range m_usual;
    Range m_allowed;
    bool m_isWhole = false;
    bool m_isLogarithmic = false;
};

} // namespace slimewright
