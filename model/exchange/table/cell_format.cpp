#include "model/exchange/table/cell_format.h"

#include <fmt/format.h>

#include <QDate>
#include <QRegularExpression>
#include <cmath>

namespace slimewright {

CellFormat::CellFormat(int number, QString code)
{
    const auto isIn = [&](int first, int last) {
        return code.isEmpty() && number >= first && number <= last;
    };
    // Only the part for positive numbers counts, without its words, colours and locale.
    static const QRegularExpression decoration(R"("[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general)");
    const bool isDate =
        isIn(14, 17) || isIn(22, 22) || isIn(27, 31) || isIn(34, 36) || isIn(50, 58);
    const bool isTime = isIn(18, 21) || isIn(32, 33) || isIn(45, 47);
    const bool isPercent = isIn(9, 10);
    code = code.toLower().remove(decoration).section(';', 0, 0);
    if (isDate || code.contains('y') || code.contains('d') || code.contains("mmm")) {
        m_kind = Kind::Date;
    } else if (isTime || code.contains('h') || code.contains('s')) {
        m_kind = Kind::Time;
    } else if (isPercent || code.contains('%')) {
        m_kind = Kind::Percent;
    } else if (code.size() > 1 && code.count('0') == code.size()) {
        m_kind = Kind::Padded;
        m_digits = static_cast<int>(code.size());
    }
}

std::string CellFormat::textOf(double value, bool countsFrom1904) const
{
    constexpr long long day = 86'400;       // s
    constexpr double lastDay = 2'958'465.0; // the end of 9999
    const long long seconds = std::llround(std::clamp(value, 0.0, lastDay) * day);
    const auto clockOf = [](long long own) {
        const std::string minutes = fmt::format("{:02}:{:02}", own / 3600, own / 60 % 60);
        return own % 60 == 0 ? minutes : fmt::format("{}:{:02}", minutes, own % 60);
    };
    const bool isMoment = value >= 0.0 && value <= lastDay;
    if (m_kind == Kind::Date && isMoment) {
        // The days from 1900 count a 29 February that never was.
        const QDate of1900(1899, 12, value < 60.0 ? 31 : 30);
        const QDate date = (countsFrom1904 ? QDate(1904, 1, 1) : of1900).addDays(seconds / day);
        return date.toString(Qt::ISODate).toStdString() +
               (seconds % day == 0 ? "" : " " + clockOf(seconds % day));
    }
    if (m_kind == Kind::Time && isMoment) {
        return clockOf(seconds);
    }
    if (m_kind == Kind::Padded && value >= 0.0 && value == std::floor(value)) {
        return fmt::format("{:0{}.0f}", value, m_digits);
    }
    // Excel stores 0.3 as 0.29999999999999999, and shows fifteen figures.
    return m_kind == Kind::Percent ? fmt::format("{:.15g}%", 100.0 * value)
                                   : fmt::format("{:.15g}", value);
}

} // namespace slimewright
