#include "widgets/editing/autosave/autosave.h"

#include "model/edit/naming.h"
#include "model/format/disk_file.h"
#include "widgets/controls/basic/messages.h"

#include <QDir>
#include <QStandardPaths>

namespace slimewright {

namespace fs = std::filesystem;

fs::path Autosave::home()
{
    return toPath(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)) /
           "Slimewright" / "autosaves";
}

Result<std::unique_ptr<Autosave>> Autosave::create(const Project& work, const QString& origin,
                                                   const Project& base)
{
    std::error_code code;
    if (fs::create_directories(home(), code); code) {
        return diskError(home(), "create", code);
    }
    auto autosave = std::make_unique<Autosave>(home() / newObjectId());
    if (!autosave->m_lock.tryLock(0)) {
        return Error{.file = home().string(), .cause = "Nothing can be written there."};
    }
    Result<StoredProject> stored = StoredProject{};
    if (!origin.isEmpty()) {
        stored = createProject(autosave->m_folder / "base", base);
    }
    if (stored) {
        stored = createProject(autosave->m_folder / "work", work);
    }
    // This file comes last, and so says that the rest is whole.
    const Result<> written =
        stored ? replaceFile(autosave->originFile(), origin.toStdString()) : stored.error();
    if (!written) {
        autosave->discard();
        return written.error();
    }
    autosave->m_work = std::move(*stored);
    return autosave;
}

std::vector<std::unique_ptr<Autosave>> Autosave::abandoned()
{
    std::vector<std::unique_ptr<Autosave>> found;
    for (const QString& name :
         QDir(textOfPath(home())).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        auto autosave = std::make_unique<Autosave>(home() / toPath(name));
        if (!autosave->m_lock.tryLock(0)) {
            continue;
        }
        if (autosave->time().isValid()) {
            found.push_back(std::move(autosave));
        } else {
            autosave->discard();
        }
    }
    std::ranges::sort(found, std::greater(), &Autosave::time);
    return found;
}

Autosave::Autosave(fs::path folder)
    : m_folder(std::move(folder))
    , m_lock(textOfPath(m_folder) + ".lock")
{
    // A lock is never stale by age alone.
    m_lock.setStaleLockTime(0);
}

Result<> Autosave::update(const Project& work)
{
    Result<> saved = saveProject(m_work, work, {.mayOverwrite = true});
    if (saved) {
        std::error_code ignored;
        fs::last_write_time(originFile(), fs::file_time_type::clock::now(), ignored);
    }
    return saved;
}

void Autosave::discard()
{
    std::error_code ignored;
    fs::remove(originFile(), ignored);
    fs::remove_all(m_folder, ignored);
}

QString Autosave::origin() const
{
    return toQt(readFile(originFile()).value_or(""));
}

QDateTime Autosave::time() const
{
    return QFileInfo(textOfPath(originFile())).lastModified();
}

} // namespace slimewright
