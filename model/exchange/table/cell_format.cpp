#include "model/exchange/table/cell_format.h"

#include <fmt/format.h>

#include <QDate>
#include <QRegularExpression>
#include <cmath>

namespace slimewright {
namespace {

/// It is empty unless the format pads a whole number with zeros.
QString maskOf(const QString& code)
{
    static const QRegularExpression part(R"re("([^"]*)"|\\(.)|([-/() ])|(0)|(.))re");
    QString mask;
    for (const QRegularExpressionMatch& match : part.globalMatch(code)) {
        if (match.hasCaptured(5)) {
            return {};
        }
        mask += match.hasCaptured(4) ? QString(QChar()) : match.captured(match.lastCapturedIndex());
    }
    return mask.count(QChar()) > 1 ? mask : QString();
}

/// The first place takes any digits that are left over.
std::string codeOf(QString mask, double value)
{
    QString digits = QString::number(value, 'f', 0).rightJustified(mask.count(QChar()), '0');
    while (mask.count(QChar()) > 1) {
        mask[mask.lastIndexOf(QChar())] = digits.back();
        digits.chop(1);
    }
    return mask.replace(QChar(), digits).toStdString();
}

/// Such as "07" or "07.25".
std::string secondsOf(long long milliseconds)
{
    const std::string fraction = fmt::format("{}", static_cast<double>(milliseconds % 1000) / 1e3);
    return fmt::format("{:02}{}", milliseconds / 1000 % 60, fraction.substr(1));
}

} // namespace

CellFormat::CellFormat(int number, QString code)
    : m_mask(maskOf(code.section(';', 0, 0)))
{
    const auto isIn = [&](int first, int last) {
        return code.isEmpty() && number >= first && number <= last;
    };
    static const QRegularExpression length(R"re("\s*([cm]m)"$)re");
    m_unit = length.match(code.section(';', 0, 0)).captured(1).toStdString();
    // Only the part for positive numbers counts, without its words, colours and locale.
    static const QRegularExpression decoration(R"("[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general)");
    const bool isDate =
        isIn(14, 17) || isIn(22, 22) || isIn(27, 31) || isIn(34, 36) || isIn(50, 58);
    const bool isTime = isIn(18, 21) || isIn(32, 33) || isIn(45, 47);
    const bool isMinutes = isIn(45, 45) || isIn(47, 47);
    const bool isPercent = isIn(9, 10);
    code = code.toLower().remove(decoration).section(';', 0, 0);
    if (isDate || code.contains('y') || code.contains('d') || code.contains("mmm")) {
        m_kind = Kind::Date;
    } else if (isMinutes || (code.contains('s') && !code.contains('h'))) {
        m_kind = Kind::Minutes;
    } else if (isTime || code.contains('h') || code.contains('s')) {
        m_kind = Kind::Time;
    } else if (isPercent || code.contains('%')) {
        m_kind = Kind::Percent;
    } else if (!m_mask.isEmpty()) {
        m_kind = Kind::Code;
    }
}

std::string CellFormat::textOf(double value, bool countsFrom1904) const
{
    constexpr long long day = 86'400'000;   // ms
    constexpr double lastDay = 2'958'465.0; // the end of 9999
    const long long moment = std::llround(std::clamp(value, 0.0, lastDay) * day);
    const auto clockOf = [](long long own) {
        const std::string minutes = fmt::format("{:02}:{:02}", own / 3'600'000, own / 60'000 % 60);
        return own % 60'000 == 0 ? minutes : minutes + ":" + secondsOf(own);
    };
    const bool isMoment = value >= 0.0 && value <= lastDay;
    if (m_kind == Kind::Date && isMoment) {
        // The days from 1900 count a 29 February that never was.
        const QDate of1900(1899, 12, value < 60.0 ? 31 : 30);
        const QDate date = (countsFrom1904 ? QDate(1904, 1, 1) : of1900).addDays(moment / day);
        return date.toString(Qt::ISODate).toStdString() +
               (moment % day == 0 ? "" : " " + clockOf(moment % day));
    }
    if (m_kind == Kind::Time && isMoment) {
        return clockOf(moment);
    }
    if (m_kind == Kind::Minutes && isMoment) {
        return fmt::format("{:02}:{}", moment / 60'000, secondsOf(moment));
    }
    if (m_kind == Kind::Code && value >= 0.0 && value == std::floor(value)) {
        return codeOf(m_mask, value);
    }
    // Excel stores 0.3 as 0.29999999999999999, and shows fifteen figures.
    return m_kind == Kind::Percent
               ? fmt::format("{:.15g}%", 100.0 * value)
               : fmt::format("{:.15g}{}{}", value, m_unit.empty() ? "" : " ", m_unit);
}

} // namespace slimewright
