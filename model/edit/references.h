#pragma once

#include "model/edit/change.h"

#include <set>

namespace slimewright {

/// From old names to new ones.
using Renames = std::map<std::string, std::string>;

/// Every field that names one of those things, with its value. The noun is what a Field's
/// `refersTo` holds.
std::vector<SetField> referencesTo(const Project& project, const std::string& noun,
                                   const std::set<std::string>& names);

/// The changes that make every reference follow.
Changes redirectReferences(const Project& project, const std::string& noun, const Renames& renames);

/// The row that an object stands for, or that first refers to it.
std::optional<Address> rowFor(const Project& project, const LevelObject& object);

/// A request names its requester, so it must follow where the changes rename the last one of that
/// name. This gives the changes to add for that.
Changes requestsFollowing(const Project& project, const Changes& changes);

} // namespace slimewright
