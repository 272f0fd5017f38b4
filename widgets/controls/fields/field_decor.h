#pragma once

#include "model/field/field.h"

#include <QString>

class QToolButton;

namespace slimewright {

/// What the field does, with its key and range.
QString toolTipOf(const Field& field);

/// A button for going back to the default, which keeps its room while it is hidden.
QToolButton* makeResetButton(const Field& field);

/// A button that adds to a list or removes from it. The name is also its object name.
QToolButton* makeListButton(const QString& icon, const QString& name);

} // namespace slimewright
