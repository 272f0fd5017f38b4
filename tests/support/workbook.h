#pragma once

#include <quazipfile.h>

#include <QBuffer>
#include <map>
#include <string>

namespace slimewright {

inline std::string zipOf(const std::map<std::string, std::string>& parts)
{
    QBuffer buffer;
    QuaZip zip(&buffer);
    zip.open(QuaZip::mdCreate);
    for (const auto& [name, text] : parts) {
        QuaZipFile file(&zip);
        file.open(QIODevice::WriteOnly, QuaZipNewInfo(name.c_str()), nullptr, 0, Z_DEFLATED,
                  Z_BEST_SPEED);
        file.write(text.data(), std::ssize(text));
    }
    zip.close();
    return buffer.data().toStdString();
}

/// An xlsx file of one sheet, from the XML of that and of its shared texts.
inline std::string workbookOf(const std::string& sheet, const std::string& strings = "<sst/>")
{
    return zipOf(
        {{"xl/workbook.xml", R"(<workbook xmlns:r="r"><sheet name="A" r:id="a"/></workbook>)"},
         {"xl/_rels/workbook.xml.rels",
          R"(<Relationships><Relationship Id="a" Target="a.xml"/>)"
          R"(<Relationship Id="b" Type="x/sharedStrings" Target="b.xml"/></Relationships>)"},
         {"xl/a.xml", sheet},
         {"xl/b.xml", strings}});
}

} // namespace slimewright
