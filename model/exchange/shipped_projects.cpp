#include "model/exchange/shipped_projects.h"

#include "model/format/project_files.h"

#include <QDirIterator>

namespace slimewright {
namespace {

Result<Project> shippedProject(const QString& name)
{
    const QDir folder(":/projects/" + name);
    Files files;
    for (QDirIterator paths(folder.path(), QDir::Files, QDirIterator::Subdirectories);
         paths.hasNext();) {
        QFile file(paths.next());
        if (file.open(QIODevice::ReadOnly)) {
            files[folder.relativeFilePath(file.fileName()).toStdString()] =
                file.readAll().toStdString();
        }
    }
    return parseProject(files);
}

} // namespace

std::string shippedText(const std::string& path)
{
    QFile file(":/" + QString::fromStdString(path));
    return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : std::string();
}

Result<Project> starterProject()
{
    return shippedProject("starter");
}

Result<Project> showcaseProject()
{
    return shippedProject("showcase");
}

} // namespace slimewright
