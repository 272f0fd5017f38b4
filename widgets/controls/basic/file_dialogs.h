#pragma once

#include <QString>

class QWidget;

namespace slimewright {

// These begin in the folder that was last used for the same `purpose`, such as "Puzzle". Until
// there is one they begin beside the project, whose folder is the main window's file path. Each
// gives the file's path, or nothing if the user cancels.

QString askForFileToOpen(QWidget* parent, const QString& purpose, const QString& title,
                         const QString& filter);

/// The suggested name's ending is the kind of file.
QString askForFileToWrite(QWidget* parent, const QString& purpose, const QString& suggestedName);

} // namespace slimewright
