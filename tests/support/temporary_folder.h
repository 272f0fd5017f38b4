#pragma once

#include "model/format/schemas.h"

#include <QTemporaryDir>
#include <filesystem>

namespace slimewright {

/// An empty folder that goes when this does.
class TemporaryFolder {
public:
    [[nodiscard]] std::filesystem::path path() const { return m_folder.path().toStdString(); }
    std::filesystem::path operator/(const std::string& name) const { return path() / name; }

    /// Makes the folders that lead to the file.
    void write(const std::string& name, const std::string& text) const;

    /// Replaces the first occurrence in a file, as a person would in a text editor.
    void replace(const std::string& name, const std::string& before,
                 const std::string& after) const;

private:
    QTemporaryDir m_folder;
};

/// Every file below the folder, the hidden ones too.
Files contentsOf(const std::filesystem::path& folder);

/// What a project's folder holds, with its schemas.
inline Files folderContentsFor(const Project& project)
{
    Files files = filesOf(project);
    files.insert(schemaFiles().begin(), schemaFiles().end());
    return files;
}

/// A file or folder of the source tree.
inline std::filesystem::path sourcePath(const std::string& name)
{
    return std::filesystem::path(SLIMEWRIGHT_SOURCE) / name;
}

} // namespace slimewright
