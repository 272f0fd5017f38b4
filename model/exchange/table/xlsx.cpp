#include "model/exchange/table/xlsx.h"

#include "model/exchange/table/sheet_budget.h"
#include "model/field/value_text.h"

#include <fmt/format.h>
#include <quazipfile.h>

#include <QBuffer>
#include <QDir>
#include <QXmlStreamReader>
#include <functional>
#include <map>

namespace slimewright {
namespace {

constexpr std::size_t mostColumns = SheetBudget::mostColumns;

Error damaged(const QString& what)
{
    return {.cause = "It is not an xlsx workbook, or is damaged: " + what.toStdString() + ".",
            .cure = "Open it in a spreadsheet, and save it again as xlsx or CSV."};
}

/// The text of a string item, which may be in runs. A Japanese one also has its reading, which is
/// left out.
QString textOfItem(QXmlStreamReader& xml, bool isRun = false)
{
    QString text;
    while (xml.readNextStartElement()) {
        if (xml.name() == u"t") {
            text += xml.readElementText();
        } else if (xml.name() == u"r" && !isRun) {
            text += textOfItem(xml, true);
        } else {
            xml.skipCurrentElement();
        }
    }
    return text.remove("_x000D_");
}

/// From a name such as "AB12", counted from 0.
std::size_t columnOf(QStringView cell)
{
    std::size_t column = 0;
    for (const QChar letter : cell) {
        if (letter >= 'A' && letter <= 'Z' && column <= mostColumns) {
            column = 26 * column + static_cast<std::size_t>(letter.unicode() - 'A' + 1);
        }
    }
    return column - 1;
}

class Workbook {
public:
    explicit Workbook(const std::string& bytes)
        : m_zip(&m_buffer)
    {
        m_buffer.setData(QByteArray::fromStdString(bytes));
        m_zip.open(QuaZip::mdUnzip);
    }

    Result<std::vector<Sheet>> read()
    {
        std::map<QString, QString> parts;
        visit("xl/_rels/workbook.xml.rels", u"Relationship", [&](QXmlStreamReader& xml) {
            const QXmlStreamAttributes link = xml.attributes();
            const QString path =
                QDir::cleanPath(QDir("/xl").absoluteFilePath(link.value("Target").toString()))
                    .mid(1);
            parts[link.value("Type").endsWith(u"/sharedStrings") ? "strings"
                                                                 : link.value("Id").toString()] =
                path;
        });
        if (parts.contains("strings")) {
            visit(parts["strings"], u"si", [&](QXmlStreamReader& xml) {
                m_strings.push_back(textOfItem(xml).toStdString());
                spend(m_unzipped, 1);
            });
        }
        std::vector<std::pair<QString, QString>> listed;
        visit("xl/workbook.xml", u"sheet", [&](QXmlStreamReader& xml) {
            const QXmlStreamAttributes sheet = xml.attributes();
            for (const QXmlStreamAttribute& attribute : sheet) {
                if (attribute.name() == u"id" && !sheet.value("state").endsWith(u"idden")) {
                    listed.emplace_back(sheet.value("name").toString(),
                                        parts[attribute.value().toString()]);
                }
            }
        });
        std::vector<Sheet> sheets;
        for (const auto& [name, part] : listed) {
            Sheet& sheet = sheets.emplace_back(Sheet{.name = name.toStdString()});
            m_rowNumber = 0;
            visit(part, u"row", [&](QXmlStreamReader& xml) { readRow(xml, sheet); });
        }
        if (m_failure) {
            return *m_failure;
        }
        return sheets;
    }

private:
    void visit(const QString& part, QStringView element,
               const std::function<void(QXmlStreamReader&)>& onElement)
    {
        QuaZipFile file(&m_zip);
        if (m_failure || !m_zip.isOpen() || !m_zip.setCurrentFile(part) ||
            !file.open(QIODevice::ReadOnly)) {
            m_failure = m_failure.value_or(damaged(part + " cannot be read"));
            return;
        }
        spend(m_unzipped, 1, static_cast<std::size_t>(file.usize()));
        QXmlStreamReader xml(&file);
        while (!xml.atEnd() && !m_failure) {
            // No spreadsheet writes one, and its entities could multiply the text.
            if (xml.readNext() == QXmlStreamReader::DTD) {
                xml.raiseError();
            } else if (xml.isStartElement() && xml.name() == element) {
                onElement(xml);
            }
        }
        if (xml.hasError() && !m_failure) {
            m_failure = damaged(part + " is cut short or malformed");
        }
    }

    void spend(SheetBudget& budget, std::size_t cells, std::size_t bytes = 0)
    {
        if (!budget.spend(cells, bytes) && !m_failure) {
            m_failure = budget.refusal();
        }
    }

    void readRow(QXmlStreamReader& xml, Sheet& sheet)
    {
        constexpr int lastRow = 1 << 30;
        m_rowNumber =
            std::max(m_rowNumber + 1, std::min(lastRow, xml.attributes().value("r").toInt()));
        std::vector<std::string> cells;
        for (std::size_t column = 0; !m_failure && xml.readNextStartElement(); ++column) {
            const QString name = xml.attributes().value("r").toString();
            column = name.isEmpty() ? column : columnOf(name);
            Result<std::string> text = readCell(xml);
            if (text && column >= mostColumns && !text->empty()) {
                text = Error{.cause = fmt::format("It is beyond column {}.", mostColumns),
                             .cure = "Delete it."};
            }
            if (!text) {
                text.error().place = fmt::format("sheet \"{}\", row {}, column {}", sheet.name,
                                                 m_rowNumber, column + 1);
                m_failure = m_failure.value_or(text.error());
            } else if (!text->empty()) {
                const std::size_t width = std::max(cells.size(), column + 1);
                spend(m_read, width - cells.size(), text->size());
                cells.resize(width);
                cells[column] = std::move(*text);
            }
        }
        sheet.append(m_rowNumber, std::move(cells));
    }

    Result<std::string> readCell(QXmlStreamReader& xml) const
    {
        const QString type = xml.attributes().value("t").toString();
        QString value;
        bool isFormula = false;
        while (xml.readNextStartElement()) {
            isFormula = isFormula || xml.name() == u"f";
            if (xml.name() == u"v") {
                value = xml.readElementText();
            } else if (xml.name() == u"is") {
                value = textOfItem(xml);
            } else {
                xml.skipCurrentElement();
            }
        }
        if (type == "e" || (isFormula && value.isEmpty() && type != "str")) {
            return Error{.cause = type == "e" ? "Its formula gives " + value.toStdString() + "."
                                              : "Its formula was saved with no value.",
                         .cure = "Put it right in a spreadsheet, and save it again."};
        }
        if (type == "s") {
            return value.toUInt() < m_strings.size()
                       ? Result<std::string>(m_strings[value.toUInt()])
                       : damaged("a text is missing");
        }
        if (type == "b") {
            return std::string(value == "1" ? "true" : "false");
        }
        // Excel stores 0.3 as 0.29999999999999999, and shows fifteen figures.
        const std::optional<double> number =
            type.isEmpty() || type == "n" ? parseNumber(value.toStdString()) : std::nullopt;
        return number ? fmt::format("{:.15g}", *number) : value.toStdString();
    }

    QBuffer m_buffer;
    QuaZip m_zip;
    std::vector<std::string> m_strings;
    SheetBudget m_unzipped;
    SheetBudget m_read; ///< One shared text may stand in many cells.
    int m_rowNumber = 0;
    std::optional<Error> m_failure;
};

} // namespace

Result<std::vector<Sheet>> readWorkbook(const std::string& bytes)
{
    return Workbook(bytes).read();
}

} // namespace slimewright
