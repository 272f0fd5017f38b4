#include "tests/support/temporary_folder.h"

#include "model/format/disk_file.h"

namespace slimewright {

void TemporaryFolder::write(const std::string& name, const std::string& text) const
{
    writeFileDurably(path() / name, text).map_error([](const Error& error) {
        throw std::runtime_error(error.message());
    });
}

void TemporaryFolder::replace(const std::string& name, const std::string& before,
                              const std::string& after) const
{
    std::string text = readFile(path() / name).value();
    write(name, text.replace(text.find(before), before.size(), after));
}

Files contentsOf(const std::filesystem::path& folder)
{
    Files files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file()) {
            files[entry.path().lexically_relative(folder).generic_string()] =
                readFile(entry.path()).value();
        }
    }
    return files;
}

} // namespace slimewright
