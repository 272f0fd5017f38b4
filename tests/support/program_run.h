#pragma once

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <string>
#include <vector>

namespace slimewright {

struct ProgramRun {
    int status = -1; ///< It stays -1 if the program did not exit by itself.
    std::string output;
    std::string messages;

    [[nodiscard]] QJsonValue json(const QString& key) const
    {
        return QJsonDocument::fromJson(QByteArray::fromStdString(output)).object().value(key);
    }
};

/// Waits for a started program to end. A hang or a crash fails the test, whatever the caller goes
/// on to look at. To be killed is no crash, since tests do that on purpose.
ProgramRun finish(QProcess& process);

/// Runs one of the project's own programs to its end, or one whose whole path is given.
ProgramRun
runProgram(const QString& name, const std::vector<std::string>& arguments,
           const QProcessEnvironment& environment = QProcessEnvironment::systemEnvironment(),
           const std::string& folder = {});

/// Runs one of the system's programs in that folder, which is also its home.
ProgramRun runTool(const std::string& folder, const std::vector<std::string>& words);

/// Runs the command line in that folder, with no environment and so no display.
ProgramRun runCliIn(const std::string& folder, const QString& line);

} // namespace slimewright
