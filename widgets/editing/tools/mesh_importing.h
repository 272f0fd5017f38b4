#pragma once

#include "widgets/editing/document/document.h"

class QWidget;

namespace slimewright {

/// Asks for a file, its scale and its up axis, and places the mesh there in the current level.
void askAndImportMesh(QWidget* parent, Document& document, const glm::dvec3& position);

/// Reads the mesh's source again, with the settings that it now has.
void importMeshAgain(QWidget* parent, Document& document, const std::string& mesh);

} // namespace slimewright
