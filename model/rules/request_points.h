#pragma once

#include "model/project/table.h"

#include <set>

namespace slimewright {

/// What requests are worth.
class RequestPoints {
public:
    explicit RequestPoints(const Tables& tables);

    [[nodiscard]] int of(const Request& request) const;

private:
    RequestRules m_rules;
    std::set<std::string> m_uniqueItems;
};

} // namespace slimewright
