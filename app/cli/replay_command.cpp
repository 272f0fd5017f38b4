#include "app/cli/command.h"
#include "model/field/assignment.h"
#include "model/field/value_text.h"
#include "model/format/disk_file.h"
#include "physics/lab/swarm/trace.h"
#include "physics/session/replaying.h"

#include <fmt/format.h>

namespace slimewright::cli {
namespace {

Report reportOf(const ReplayOutcome& outcome)
{
    Report report{
        .text = fmt::format("ticks {}\nhash {}\n", outcome.ticks, outcome.hash),
        .json = {{"ticks", outcome.ticks}, {"hash", outcome.hash}, {"events", Json::array()}}};
    for (const PlayEvent& event : outcome.events) {
        Json json = {{"tick", event.tick}, {"type", nameOf(event.type)}};
        report.text += fmt::format("{:>7}  {}", event.tick, nameOf(event.type));
        if (!event.subject.empty()) {
            json[std::string(subjectNameOf(event.type))] = event.subject;
            report.text += " " + event.subject;
        }
        if (const std::string amount(amountNameOf(event.type)); !amount.empty()) {
            const std::optional<int> whole = asWhole(event.amount);
            json[amount] = whole ? Json(*whole) : Json(event.amount);
            report.text += fmt::format(", {} {:.{}f}", amount, event.amount, whole ? 0 : 2);
        }
        report.text += '\n';
        report.json["events"].push_back(json);
    }
    return report;
}

class ReplayCommand final : public Command {
public:
    ReplayCommand()
        : Command("replay", "Plays a stored replay")
    {
    }

    std::vector<Argument> arguments() override
    {
        return {
            projectArgument(m_project),
            {"NAME", &m_replay, "The replay to play", true},
            setArgument(m_assignments),
            {"--trace", &m_traceFile, "Also write the measures of every tick to this CSV file"}};
    }

    Report run() override
    {
        Result<StoredProject> stored = openProject(m_project);
        if (!stored) {
            return failure(stored.error());
        }
        Project& project = stored->project;
        if (const Result<> exists = requireAsset(project, AssetKind::Replay, m_replay); !exists) {
            return failure(exists.error());
        }
        const Replay& replay = project.replays.at(m_replay);
        const Result<> adjusted = replay.isOfDungeon ? adjust(project.dungeons, replay.dungeon)
                                                     : adjust(project.slimes, replay.slime);
        if (!adjusted) {
            return failure(adjusted.error());
        }

        const std::set<std::string> used = {
            fileOf(AssetKind::Replay, m_replay), fileOf(project, AssetKind::Level, replay.level),
            fileOf(AssetKind::Slime, replay.slime), fileOf(AssetKind::Dungeon, replay.dungeon)};
        if (const auto refusal = refuseErrorsIn(*stored, used)) {
            return *refusal;
        }

        if (const Result<> written = m_traceFile.empty() ? Result<>() : writeTrace(project);
            !written) {
            return failure(written.error());
        }
        const Result<ReplayOutcome> outcome = outcomeOfReplay(project, m_replay);
        return outcome ? reportOf(*outcome) : failure(outcome.error());
    }

private:
    [[nodiscard]] Result<> writeTrace(const Project& project) const
    {
        Result<Session> session = startReplay(project, m_replay);
        const std::optional<Body> body = session ? session->body() : std::nullopt;
        if (!body) {
            return session ? Error{.place = "--trace",
                                   .cause = "A dungeon's slime has no body to measure.",
                                   .cure = "Leave it out."}
                           : session.error();
        }
        std::vector<TraceSample> trace;
        for (const Input& input : project.replays.at(m_replay).inputForEachTick()) {
            session->stepThrough({&input, 1});
            trace.push_back(latestSampleOf(*session).value_or(TraceSample{}));
        }
        return replaceFile(m_traceFile, csvOf(trace, *body));
    }

    template <class Asset>
    Result<> adjust(Assets<Asset>& assets, const std::string& key) const
    {
        if (const auto asset = assets.find(key); asset != assets.end()) {
            const Result<Asset> adjusted = withAssignments(asset->second, m_assignments);
            if (!adjusted) {
                return adjusted.error();
            }
            asset->second = *adjusted;
        }
        return {};
    }

    std::string m_project;
    std::string m_replay;
    std::string m_traceFile;
    std::vector<std::string> m_assignments;
};

} // namespace

std::unique_ptr<Command> makeReplayCommand()
{
    return std::make_unique<ReplayCommand>();
}

} // namespace slimewright::cli
