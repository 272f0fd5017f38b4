#include "app/cli/command.h"
#include "model/field/value_text.h"
#include "model/rules/progression.h"
#include "model/text/spelling.h"

#include <fmt/format.h>

namespace slimewright::cli {
namespace {

Json stepsOf(const Playthrough& way, const Table& requests)
{
    Json steps = Json::array();
    for (std::size_t index = 1; index < way.steps.size(); ++index) {
        Json& step = steps.emplace_back(
            Json{{"capacity", way.steps[index].capacity}, {"points", way.steps[index].points}});
        if (index <= way.requests.size()) {
            step["request"] = requests.rows[way.requests[index - 1]].key;
        }
    }
    return steps;
}

class ProgressionCommand final : public Command {
public:
    ProgressionCommand()
        : Command("progression", "Gives the capacity and the points over a game")
    {
    }

    std::vector<Argument> arguments() override
    {
        return {projectArgument(m_project),
                {"--awards", &m_awards,
                 "Points to award in turn, such as 1,2,1. By default, those of the requests in the "
                 "table's order"}};
    }

    Report run() override
    {
        const Result<StoredProject> stored = openProject(m_project);
        if (!stored) {
            return failure(stored.error());
        }
        if (const auto refusal =
                refuseErrorsIn(*stored, {fileOf(AssetKind::Table, keyOf(TableKind::Capacity))})) {
            return *refusal;
        }
        const Table& requests = stored->project.table(TableKind::Requests);
        const Progression progression(stored->project.tables);
        const Result<Playthrough> way =
            m_awards.empty() ? progression.inTableOrder() : awarded(progression.ladder());
        if (!way) {
            return failure(way.error());
        }

        Report report{.text = fmt::format("capacity  points  after\n{:>8}  {:>6}  the start\n",
                                          way->steps.front().capacity, 0),
                      .json = {{"steps", stepsOf(*way, requests)}}};
        for (std::size_t index = 1; index < way->steps.size(); ++index) {
            const std::string after = m_awards.empty() ? requests.rows[way->requests[index - 1]].key
                                                       : fmt::format("award {}", index);
            report.text += fmt::format("{:>8}  {:>6}  {}\n", way->steps[index].capacity,
                                       way->steps[index].points, after);
        }
        if (m_awards.empty()) {
            report.json["best"] = stepsOf(progression.best(), requests);
            report.json["worst"] = stepsOf(progression.worst(), requests);
            if (const std::size_t stuck = requests.rows.size() - way->requests.size(); stuck > 0) {
                report.message = fmt::format(
                    "There are never enough slots for {} of the requests. `check` names them.",
                    stuck);
            }
        }
        return report;
    }

private:
    [[nodiscard]] Result<Playthrough> awarded(const CapacityLadder& ladder) const
    {
        Playthrough way{.steps = {ladder.start()}};
        for (const std::string& award : splitAt(',', m_awards)) {
            const int points = asWhole(parseNumber(award).value_or(-1.0)).value_or(-1);
            if (points < 0) {
                return Error{.place = "--awards",
                             .cause = fmt::format("\"{}\" is not a number of points.", award),
                             .cure = "Give whole numbers from 0, such as 1,2,1."};
            }
            way.steps.push_back(ladder.awarded(way.steps.back(), points));
        }
        return way;
    }

    std::string m_project;
    std::string m_awards;
};

} // namespace

std::unique_ptr<Command> makeProgressionCommand()
{
    return std::make_unique<ProgressionCommand>();
}

} // namespace slimewright::cli
