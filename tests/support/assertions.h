#pragma once

// Qt Test's checks, for the project's own types. Each prints the values when it fails.

#include "tests/support/suite.h"

#include <slimewright/result.h>

#include <QTest>
#include <string>

namespace QTest {

template <>
inline char* toString(const std::string& text)
{
    return qstrdup(text.c_str());
}

} // namespace QTest

namespace slimewright {

/// The message of a failure, and nothing for a success.
template <class T>
std::string messageOf(const Result<T>& result)
{
    return result ? std::string() : result.error().message();
}

/// The part if the text has it, and otherwise the whole text.
inline std::string partOrWhole(const std::string& text, const std::string& part)
{
    return text.find(part) == std::string::npos ? text : part;
}

} // namespace slimewright

#define VERIFY_OK(result) QCOMPARE(messageOf(result), std::string())

#define VERIFY_CONTAINS(text, part) QCOMPARE(partOrWhole(text, part), std::string(part))

#define VERIFY_NEAR(actual, expected, tolerance)                                                   \
    do {                                                                                           \
        const double actualValue = (actual);                                                       \
        QCOMPARE_GE(actualValue, (expected) - (tolerance));                                        \
        QCOMPARE_LE(actualValue, (expected) + (tolerance));                                        \
    } while (false)
