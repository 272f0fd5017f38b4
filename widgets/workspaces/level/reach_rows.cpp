#include "widgets/workspaces/level/reach_rows.h"

#include "physics/reach/project_reach.h"
#include "widgets/controls/basic/messages.h"

#include <QStringList>

namespace slimewright {
namespace {

using reach::Verdict;

/// The worse come first.
int rankOf(const ReachRow& row)
{
    if (!row.verdict) {
        return 2;
    }
    constexpr std::array ranks = {3, 0, 1};
    return ranks.at(static_cast<std::size_t>(*row.verdict));
}

QString detailsOf(const reach::Proof& proof)
{
    const reach::ProvedMove* hardest = proof.hardestMove();
    return QString("Reachable: a route of %1 m, played in %2 s. %3.")
        .arg(proof.length(), 0, 'f', 0)
        .arg(proof.seconds, 0, 'f', 0)
        .arg(hardest != nullptr ? "Hardest move: " + toQt(hardest->words()) : "It is all walking");
}

ReachRow rowOf(const QString& id, const std::string& name, const reach::Finding& finding)
{
    ReachRow row{.id = id, .name = toQt(name), .verdict = finding.verdict, .proof = finding.proof};
    if (finding.proof) {
        row.brief = QString("%1 m").arg(finding.proof->length(), 0, 'f', 0);
        row.details = detailsOf(*finding.proof);
    } else if (finding.reason.empty()) {
        row.brief = "…";
        row.details = "The bot is looking for a route.";
        row.verdict.reset();
    } else {
        row.brief = toQt(finding.miss ? finding.miss->amount() : nameOf(finding.verdict));
        row.details = sentenceOf(nameOf(finding.verdict)) + ": " + toQt(finding.reason) + ".";
    }
    return row;
}

/// It has the worst of its children's verdicts, and says how many of the `leaves` are reachable.
ReachRow groupOf(const QString& name, std::vector<ReachRow> children,
                 const std::vector<ReachRow>& leaves)
{
    std::ranges::stable_sort(children, {}, rankOf);
    const auto reached = std::ranges::count(leaves, Verdict::Reachable, &ReachRow::verdict);
    const QString brief = QString("%1 of %2").arg(reached).arg(leaves.size());
    return {.id = name,
            .name = name,
            .brief = brief,
            .details = brief + " are proved reachable.",
            .verdict = children.front().verdict,
            .children = std::move(children)};
}

ReachRow goalsOf(const reach::LevelReach& reach, const std::string& level)
{
    std::vector<ReachRow> all;
    std::map<QString, std::vector<ReachRow>> byName;
    for (const auto& [target, finding] : reach.goals) {
        ReachRow row = rowOf("goal " + toQt(target.id), target.name, finding);
        row.address = reach::addressInLevel(level, target.id);
        all.push_back(row);
        byName[row.name].push_back(row);
    }
    std::vector<ReachRow> rows;
    for (const auto& [name, namesakes] : byName) {
        rows.push_back(namesakes.size() == 1 ? namesakes.front()
                                             : groupOf(name, namesakes, namesakes));
        rows.back().id.prepend(namesakes.size() == 1 ? "" : "goals named ");
    }
    return groupOf("Goals", std::move(rows), all);
}

ReachRow requestsOf(const reach::LevelReach& reach)
{
    const RequestRoutes routes = reach::routesOf(reach);
    std::vector<ReachRow> rows;
    for (const reach::RequestReach& request : reach.requests) {
        ReachRow row = rowOf("request " + toQt(request.key), request.title, request.finding);
        row.address = addressOf(TableKind::Requests, request.key);
        if (const auto route = routes.find(request.key); row.proof && route != routes.end()) {
            row.brief = QString("%1 m").arg(route->second.length.value_or(0.0), 0, 'f', 0);
            row.details =
                QString("Reachable: %1 to fetch each need and come back. Hardest move: %2.")
                    .arg(row.brief, toQt(route->second.hardestMove));
        }
        for (const reach::NeedReach& need : request.needs) {
            row.children.push_back(rowOf(row.id + " " + toQt(need.item), need.name, need.finding));
            row.children.back().name += QString(" ×%1").arg(need.count);
            row.children.back().address = row.address;
        }
        rows.push_back(std::move(row));
    }
    ReachRow group = groupOf("Requests", rows, rows);
    const ReachRow all = rowOf({}, {}, reach.allRequests);
    group.verdict = all.verdict;
    group.proof = all.proof;
    group.details = all.details;
    if (all.proof) {
        QStringList titles;
        for (const std::string& key : reach.order) {
            titles.append(
                toQt(std::ranges::find(reach.requests, key, &reach::RequestReach::key)->title));
        }
        group.details = "All can be finished, in this order: " + titles.join(", ") + ".";
    }
    return group;
}

ReachRow gapsOf(const reach::LevelReach& reach, const std::string& level)
{
    ReachRow group{.id = "Gaps",
                   .name = "Gaps",
                   .brief = QString::number(reach.gaps.size()),
                   .details = "An item that is too large for a gap is left behind there."};
    for (const reach::GapFit& fit : reach.gaps) {
        const QString place = QString("It is at X %1, Z %2.")
                                  .arg(fit.gap.middle.x, 0, 'f', 1)
                                  .arg(fit.gap.middle.z, 0, 'f', 1);
        group.children.push_back({.id = QString("gap %1").arg(group.children.size()),
                                  .name = toQt(fit.gap.name),
                                  .brief = toQt(reach::metresText(fit.gap.narrows.width)),
                                  .details = toQt(fit.title() + ": " + fit.words() + ". ") + place,
                                  .address = reach::addressInLevel(level, fit.gap.object)});
    }
    return group;
}

} // namespace

std::vector<ReachRow> rowsOf(const reach::LevelReach& reach, const std::string& level)
{
    std::vector<ReachRow> rows;
    if (!reach.goals.empty()) {
        rows.push_back(goalsOf(reach, level));
    }
    if (!reach.requests.empty()) {
        rows.push_back(requestsOf(reach));
    }
    if (!reach.gaps.empty()) {
        rows.push_back(gapsOf(reach, level));
    }
    return rows;
}

} // namespace slimewright
