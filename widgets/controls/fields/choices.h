#pragma once

#include "model/project/project.h"

#include <QIcon>

namespace slimewright {

/// One thing that a field may name.
struct Choice {
    QString key;
    QString label;
    QIcon icon;
};

/// The first of those that have the words in their key or their label.
std::vector<Choice> choicesFor(const Field& field, const Project& project,
                               const QString& words = {}, std::size_t most = 1000);

/// The one with that key, which says so if it is missing.
Choice choiceNamed(const Field& field, const Project& project, const std::string& key);

} // namespace slimewright
