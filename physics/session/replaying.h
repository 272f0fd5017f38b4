#pragma once

#include "physics/session/session.h"

namespace slimewright {

/// Starts a session of what a stored replay was recorded in. An error names the replay's file.
Result<Session> startReplay(const Project& project, const std::string& replay,
                            bool hasSpheres = true);

/// The same for a replay that need not be stored in the project.
Result<Session> startReplay(const Project& project, const Replay& replay, bool hasSpheres = true);

/// What playing a list of inputs came to.
struct ReplayOutcome {
    int ticks = 0;
    std::string hash;
    PlayEvents events;
};

ReplayOutcome playToEnd(Session& session, const Replay& replay);

/// Plays a stored replay from its start to its end.
Result<ReplayOutcome> outcomeOfReplay(const Project& project, const std::string& replay);

} // namespace slimewright
