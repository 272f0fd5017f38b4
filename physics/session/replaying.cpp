#include "physics/session/replaying.h"

#include "model/project/project.h"

namespace slimewright {

Result<Session> startReplay(const Project& project, const Replay& replay, bool hasSpheres)
{
    PlayChoice choice = choiceOf(project, replay);
    choice.hasSpheres = hasSpheres;

    // To a session an empty key means the project's default, which the replay was not recorded
    // with.
    if (!replay.isOfDungeon && replay.level.empty()) {
        return Error{.cause = "The replay names no level.", .cure = "Give it one."};
    }
    if (choice.mode == PlayMode::Level && replay.slime.empty()) {
        return Error{.cause = "The replay names no slime.", .cure = "Give it one."};
    }
    return Session::start(project, choice);
}

Result<Session> startReplay(const Project& project, const std::string& replay, bool hasSpheres)
{
    if (const Result<> exists = requireAsset(project, AssetKind::Replay, replay); !exists) {
        return exists.error();
    }
    Result<Session> session = startReplay(project, project.replays.at(replay), hasSpheres);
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
