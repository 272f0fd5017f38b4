#pragma once

#include "model/format/project_folder.h"

#include <QDateTime>
#include <QLockFile>
#include <memory>

namespace slimewright {

/// One editor's unsaved work, in a folder of its own among the user's data. `work` there is an
/// ordinary project, and `base` is the saved one that it began as. It is locked for as long as this
/// lasts, so a lock whose editor has gone marks work that was abandoned.
class Autosave {
public:
    /// The folder that holds them all.
    static std::filesystem::path home();

    /// `origin` is the project's own folder, if it has one, and `base` what was in it.
    static Result<std::unique_ptr<Autosave>> create(const Project& work, const QString& origin,
                                                    const Project& base);

    /// Those that no running editor has, the latest first.
    static std::vector<std::unique_ptr<Autosave>> abandoned();

    explicit Autosave(std::filesystem::path folder);

    /// It writes only what has changed, and all of that or none.
    Result<> update(const Project& work);
    void discard();

    [[nodiscard]] const std::filesystem::path& folder() const { return m_folder; }
    [[nodiscard]] Result<StoredProject> readWork() const { return openProject(m_folder / "work"); }
    [[nodiscard]] Result<StoredProject> readBase() const { return openProject(m_folder / "base"); }

    /// Empty for a project that was never saved.
    [[nodiscard]] QString origin() const;
    [[nodiscard]] QDateTime time() const;

private:
    [[nodiscard]] std::filesystem::path originFile() const { return m_folder / "origin"; }

    std::filesystem::path m_folder;
    QLockFile m_lock;
    StoredProject m_work;
};

} // namespace slimewright
