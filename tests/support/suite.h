#pragma once

#include <QObject>
#include <memory>
#include <source_location>

namespace slimewright {

using MakeSuite = std::unique_ptr<QObject> (*)();

void addSuite(const char* file, MakeSuite make) noexcept;

/// A constant of this type makes a Qt Test class runnable under the name of its file.
template <class Test>
struct Suite {
    explicit Suite(std::source_location place = std::source_location::current()) noexcept
    {
        addSuite(place.file_name(),
                 []() -> std::unique_ptr<QObject> { return std::make_unique<Test>(); });
    }
};

/// Runs the suite that the first argument names. The other arguments go to Qt Test.
int runSuite(QStringList arguments);

} // namespace slimewright
