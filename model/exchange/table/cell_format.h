#pragma once

#include <QString>
#include <string>

namespace slimewright {

/// A workbook's number as text, in the way that its format shows it: a date, a time, a percentage,
/// a code such as ID-042, or a length in cm or mm. No figure is rounded away, and any other format
/// is ignored.
class CellFormat {
public:
    CellFormat() = default;

    /// `code` is empty for one of the formats that a workbook names only by its number.
    CellFormat(int number, QString code);

    [[nodiscard]] std::string textOf(double value, bool countsFrom1904) const;

private:
    enum class Kind { Plain, Percent, Code, Date, Time, Minutes };

    Kind m_kind = Kind::Plain;
    std::string m_unit; ///< Of a length that is not in metres.
    QString m_mask;     ///< Of a code: its own text, with a null where each digit goes.
};

} // namespace slimewright
