#include "model/exchange/table/zip_archive.h"

#include <zip.h>

namespace slimewright {

ZipArchive::ZipArchive(const std::string& bytes)
    : m_zip(nullptr, zip_discard)
{
    zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
    m_zip.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
    if (!m_zip) {
        zip_source_free(source);
    }
}

std::optional<std::size_t> ZipArchive::sizeOf(const std::string& name) const
{
    zip_stat_t entry;
    const bool isThere = m_zip && zip_stat(m_zip.get(), name.c_str(), ZIP_FL_NOCASE, &entry) == 0;
    return isThere ? std::optional<std::size_t>(entry.size) : std::nullopt;
}

std::optional<std::string> ZipArchive::read(const std::string& name, std::size_t size) const
{
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
        zip_fopen(m_zip.get(), name.c_str(), ZIP_FL_NOCASE), zip_fclose);
    // To read on to the end is what checks the entry's checksum.
    std::string bytes(size + 1, '\0');
    if (!file ||
        zip_fread(file.get(), bytes.data(), bytes.size()) != static_cast<zip_int64_t>(size) ||
        zip_fread(file.get(), &bytes.back(), 1) != 0) {
        return std::nullopt;
    }
    bytes.pop_back();
    return bytes;
}

} // namespace slimewright
