#pragma once

#include "model/field/field.h"

#include <QString>
#include <set>

namespace slimewright {

/// The keys of the fields whose name or key holds every word of the query. If there are none, the
/// group is searched too, and then the help, so that "puddle" finds the frequency.
std::set<std::string> searchFields(std::span<const Field> fields, const QString& query);

} // namespace slimewright
