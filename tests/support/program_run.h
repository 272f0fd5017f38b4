#pragma once

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <string>
#include <vector>

namespace slimewright {

struct ProgramRun {
    int status = -1; ///< It stays -1 if the program crashed or hung.
    std::string output;
    std::string messages;

    [[nodiscard]] QJsonValue json(const QString& key) const
    {
        return QJsonDocument::fromJson(QByteArray::fromStdString(output)).object().value(key);
    }
};

/// Runs one of the project's own programs to its end, or one whose whole path is given.
inline ProgramRun
runProgram(const QString& name, const std::vector<std::string>& arguments,
           const QProcessEnvironment& environment = QProcessEnvironment::systemEnvironment(),
           const std::string& folder = {})
{
    QStringList words;
    for (const std::string& argument : arguments) {
        words.append(QString::fromStdString(argument));
    }
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(QString::fromStdString(folder));
    process.start(name.startsWith('/') ? name : SLIMEWRIGHT_PROGRAMS "/" + name, words);
    const bool hasEnded =
        process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {hasEnded ? process.exitCode() : -1, process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

/// Runs one of the system's programs in that folder, which is also its home.
inline ProgramRun runTool(const std::string& folder, const std::vector<std::string>& words)
{
    QProcessEnvironment environment;
    environment.insert("PATH", SLIMEWRIGHT_PROGRAMS ":" + qEnvironmentVariable("PATH"));
    environment.insert("HOME", QString::fromStdString(folder));
    environment.insert("LANG", "C.UTF-8");
    return runProgram("/usr/bin/env", words, environment, folder);
}

/// Runs the command line in that folder, with no environment and so no display.
inline ProgramRun runCliIn(const std::string& folder, const QString& line)
{
    std::vector<std::string> arguments;
    for (const QString& word : line.split(' ')) {
        arguments.push_back(word.toStdString());
    }
    return runProgram("slimewright-cli", arguments, {}, folder);
}

} // namespace slimewright
