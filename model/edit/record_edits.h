#pragma once

#include "model/edit/change.h"

namespace slimewright {

/// A list of changes, and the record that it leaves for the user to look at.
struct Edit {
    Changes changes;
    Address result;
};

/// A new level with a floor and a start.
Edit addLevel(const Project& project);

/// A new slime with the default values.
Edit addSlime(const Project& project);

/// Adds the object to the end of a level, under a new id and a name that no other there has.
Edit addObject(const Project& project, const std::string& level, LevelObject object);

/// Copies an asset or an object.
Result<Edit> duplicateRecord(const Project& project, const Address& address);

/// Renames any record. For an asset, every reference to it follows.
Result<Edit> renameRecord(const Project& project, const Address& address, const std::string& name);

/// Removes an asset or an object. An asset that is still referred to is refused, with its uses.
Result<Edit> removeRecord(const Project& project, const Address& address);

} // namespace slimewright
