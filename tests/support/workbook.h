#pragma once

#include <zip.h>

#include <map>
#include <string>

namespace slimewright {

inline std::string zipOf(const std::map<std::string, std::string>& parts)
{
    zip_source_t* memory = zip_source_buffer_create(nullptr, 0, 0, nullptr);
    zip_source_keep(memory);
    zip_t* zip = zip_open_from_source(memory, ZIP_TRUNCATE, nullptr);
    for (const auto& [name, text] : parts) {
        const zip_int64_t index =
            zip_file_add(zip, name.c_str(), zip_source_buffer(zip, text.data(), text.size(), 0), 0);
        zip_set_file_compression(zip, static_cast<zip_uint64_t>(index), ZIP_CM_DEFLATE, 1);
    }
    zip_close(zip);

    zip_stat_t whole;
    zip_source_stat(memory, &whole);
    std::string bytes(whole.size, '\0');
    zip_source_open(memory);
    zip_source_read(memory, bytes.data(), bytes.size());
    zip_source_close(memory);
    zip_source_free(memory);
    return bytes;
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
