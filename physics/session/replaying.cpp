#include "physics/session/replaying.h"

#include "model/project/project.h"

namespace slimewright {

Result<Session> startReplay(const Project& project, const std::string& replay, bool hasSpheres)
{
    if (const Result<> exists = requireAsset(project, AssetKind::Replay, replay); !exists) {
        return exists.error();
    }
    PlayChoice choice = choiceOf(project, project.replays.at(replay));
    choice.hasSpheres = hasSpheres;
    Result<Session> session = Session::start(project, choice);
    if (!session && session.error().file.empty()) {
        session.error().file = fileOf(AssetKind::Replay, replay);
    }
    return session;
}

ReplayOutcome playToEnd(Session& session, const Replay& replay)
{
    PlayEvents events = session.stepThrough(replay.inputForEachTick());
    return {session.tick(), session.hash(), std::move(events)};
}

Result<ReplayOutcome> outcomeOfReplay(const Project& project, const std::string& replay)
{
    Result<Session> session = startReplay(project, replay);
    if (!session) {
        return session.error();
    }
    return playToEnd(*session, project.replays.at(replay));
}

} // namespace slimewright
