#include "model/exchange/junit_report.h"

#include <QRegularExpression>
#include <QXmlStreamWriter>

namespace slimewright {
namespace {

struct TestCase {
    std::string firstCode;
    QStringList errors;
    QStringList warnings;
};

/// XML cannot hold most control characters, even escaped.
QString xmlText(const std::string& text)
{
    return QString::fromStdString(text).replace(
        QRegularExpression(R"([\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}])"), "?");
}

} // namespace

std::string junitOf(const std::vector<std::string>& files, std::span<const Problem> problems)
{
    std::map<std::string, TestCase> cases;
    for (const std::string& file : files) {
        cases.try_emplace(file);
    }
    int failures = 0;
    for (const Problem& problem : problems) {
        TestCase& test = cases[problem.details.file];
        const bool isError = problem.severity == Severity::Error;
        if (isError && test.errors.isEmpty()) {
            test.firstCode = problem.code;
            ++failures;
        }
        (isError ? test.errors : test.warnings)
            .append(xmlText(problem.details.message() + " [" + problem.code + "]"));
    }

    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    for (const char* element : {"testsuites", "testsuite"}) {
        xml.writeStartElement(element);
        xml.writeAttribute("name", "slimewright check");
        xml.writeAttribute("tests", QString::number(cases.size()));
        xml.writeAttribute("failures", QString::number(failures));
        xml.writeAttribute("errors", "0");
    }
    for (const auto& [file, test] : cases) {
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", "slimewright");
        xml.writeAttribute("name", xmlText(file));
        xml.writeAttribute("file", xmlText(file));
        if (!test.errors.isEmpty()) {
            xml.writeStartElement("failure");
            xml.writeAttribute("type", xmlText(test.firstCode));
            xml.writeAttribute("message", test.errors.front());
            xml.writeCharacters(test.errors.join('\n'));
            xml.writeEndElement();
        }
        if (!test.warnings.isEmpty()) {
            xml.writeTextElement("system-out", test.warnings.join('\n'));
        }
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes.toStdString();
}

} // namespace slimewright
