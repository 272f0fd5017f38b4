#pragma once

#include "widgets/editing/document/document.h"

namespace slimewright {

/// Asks for a file, shows what it would do, and imports it as one undo step.
void askAndImportTable(QWidget* parent, Document& document, TableKind kind);

/// Asks for a picture, and copies it into the project as the icon of those items.
void askAndImportIcon(QWidget* parent, Document& document, const std::set<std::size_t>& items);

} // namespace slimewright
