#pragma once

#include <map>
#include <optional>
#include <string>

namespace slimewright {

/// What it takes to fetch all that a request needs, as found by playing it.
struct RequestRoute {
    std::optional<double> length; ///< m. Nothing unless it has been played.
    std::string hardestMove;      ///< Such as "mantle" or, with no route, the verdict.
    std::string details;

    bool operator==(const RequestRoute&) const = default;
};

/// By the request's key.
using RequestRoutes = std::map<std::string, RequestRoute>;

} // namespace slimewright
