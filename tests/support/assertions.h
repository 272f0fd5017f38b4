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

} // namespace slimewright

#define VERIFY_OK(result) QCOMPARE(messageOf(result), std::string())

#define VERIFY_CONTAINS(text, part)                                                                \
    do {                                                                                           \
        const std::string& wholeText = (text);                                                     \
        QVERIFY2(wholeText.find(part) != std::string::npos, wholeText.c_str());                    \
    } while (false)

#define VERIFY_NEAR(actual, expected, tolerance)                                                   \
    do {                                                                                           \
        const double actualValue = (actual);                                                       \
        QCOMPARE_GE(actualValue, (expected) - (tolerance));                                        \
        QCOMPARE_LE(actualValue, (expected) + (tolerance));                                        \
    } while (false)
