#pragma once

#include <QString>
#include <string>

namespace slimewright {

/// A workbook's number as text, in the way that its format shows it: a date, a time, a percentage,
/// or a code with leading zeros. No figure is rounded away, and any other format is ignored.
class CellFormat {
public:
    CellFormat() = default;

    /// `code` is empty for one of the formats that a workbook names only by its number.
    CellFormat(int number, QString code);

    [[nodiscard]] std::string textOf(double value, bool countsFrom1904) const;

private:
    enum class Kind { Plain, Percent, Padded, Date, Time };

    Kind m_kind = Kind::Plain;
    int m_digits = 0;
};

} // namespace slimewright
