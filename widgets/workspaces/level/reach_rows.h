#pragma once

#include "model/project/address.h"
#include "physics/reach/level_reach.h"

#include <QString>

namespace slimewright {

/// A line of the Reach dock.
struct ReachRow {
    QString id; ///< It stays the same from one analysis to the next.
    QString name;
    QString brief;
    QString details;
    std::optional<reach::Verdict> verdict; ///< Nothing while it is awaited, or if it has none.
    std::optional<Address> address;
    std::shared_ptr<const reach::Proof> proof;
    std::vector<ReachRow> children;
};

/// A group each for the goals, the requests and the gaps. Goals of one name are gathered, and what
/// is wrong comes first.
std::vector<ReachRow> rowsOf(const reach::LevelReach& reach, const std::string& level);

} // namespace slimewright
