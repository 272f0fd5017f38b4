#pragma once

#include "model/exchange/painting/shape_painting.h"
#include "widgets/workspaces/shapes/shape_studio.h"

class QMenu;
class QWidget;

namespace slimewright {

/// Adds a shape from an SVG or PNG file, asking which outline if need be.
void importOutlineFrom(ShapeStudio& studio, const QString& file, QWidget* parent);

/// Asks for the file first.
void askToImportOutline(ShapeStudio& studio, QWidget* parent);

/// Adds a shape from the gene code in a text, or says what is wrong with that.
void importGenes(ShapeStudio& studio, const QString& text, QWidget* parent);

/// Lets SVG files and gene codes be dropped on the widget. Any other file goes to `onOtherFile`, or
/// with none is refused.
void acceptShapeDrops(QWidget& widget, ShapeStudio& studio,
                      const std::function<void(const QString&)>& onOtherFile = {});

/// Adds the ways to export the shape in the designer.
void addShapeExports(QMenu& menu, const ShapeStudio& studio);

/// Asks for a file, and writes a sprite sheet to it.
void exportSheet(QWidget* parent, const std::string& name, const ShapeFilm& film);

/// The frames in a sprite sheet.
inline constexpr int sheetFrames = 16;

} // namespace slimewright
