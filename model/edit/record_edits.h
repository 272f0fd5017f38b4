#pragma once

#include "model/edit/change.h"

namespace slimewright {

/// A list of changes, and the record that it leaves for the user to look at.
struct Edit {
    Changes changes;
    Address result;
};

/// Refuses a key that cannot be a file's name, or that an asset other than the one at the address
/// has.
Result<> checkNewKey(const Project& project, const Address& address, const std::string& key);

/// Adds the asset under that key or, if it is taken, under the same with a number.
Edit addAsset(const Project& project, const Address& wanted, PutAsset::AnyAsset asset);

/// A new level with a floor and a start.
Edit addLevel(const Project& project);

/// A new slime with the default values, but for its step height.
Edit addSlime(const Project& project, Body body);

Result<Edit> duplicateAsset(const Project& project, const Address& address);

/// Renames any record but a table or a row. For an asset, every reference to it follows.
Result<Edit> renameRecord(const Project& project, const Address& address,
                          const std::string& wanted);

/// An asset that is still referred to is refused, with its uses.
Result<Edit> removeAsset(const Project& project, const Address& address);

} // namespace slimewright
