#pragma once

#include <QString>
#include <string>

class QImage;
class QWidget;

namespace slimewright {

std::string pngOf(const QImage& picture);

/// Asks where to put the file, beginning where the last one went, and writes it or says why not.
void exportFile(QWidget* parent, const QString& suggestedName, const std::string& contents);

} // namespace slimewright
