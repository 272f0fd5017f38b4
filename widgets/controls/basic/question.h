#pragma once

#include <QStringList>
#include <span>
#include <string>

class QWidget;

namespace slimewright {

/// Asks something that bears on the user's work, and gives the index of the answer. Esc gives the
/// last, and Enter the `usual` one.
int ask(QWidget* parent, const QString& question, const QString& details,
        const QStringList& answers, int usual = 0);

/// A line for each of the first few, and one that counts the rest.
QString listOfFirst(std::span<const std::string> lines);

} // namespace slimewright
