#pragma once

#include <slimewright/result.h>

#include <QString>
#include <filesystem>
#include <functional>

class QWidget;

namespace slimewright {

/// A job that needs a folder, which need not exist yet.
struct FolderQuestion {
    QString title;
    QString explanation;
    QString verb; ///< On the button.
    std::filesystem::path suggestion;
    std::function<Result<>(const std::filesystem::path& folder)> attempt;
};

/// Asks until an attempt succeeds, showing why each other one failed. False if the user gives up.
bool askForFolder(QWidget* parent, const FolderQuestion& question);

} // namespace slimewright
