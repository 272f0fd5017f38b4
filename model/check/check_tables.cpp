#include "model/check/check_tables.h"

#include "model/check/reporter.h"
#include "model/rules/census.h"
#include "model/rules/progression.h"
#include "model/text/spelling.h"

#include <fmt/format.h>

namespace slimewright {
namespace {

class TableChecker {
public:
    TableChecker(const Project& project, std::vector<Problem>& problems)
        : m_project(project)
        , m_problems(problems)
        , m_census(project)
        , m_progression(project.tables)
    {
        for (const Row& row : project.table(TableKind::Items).rows) {
            m_items[row.key] = &row.item();
            for (const Placement& instance : m_census.instancesOf(row.key)) {
                ++m_supplyInLevel[{row.key, instance.level}];
            }
        }
    }

    void checkAll()
    {
        for (const Row& row : m_project.table(TableKind::Items).rows) {
            checkItem(row, reporterFor(TableKind::Items, row));
        }
        for (const Row& row : m_project.table(TableKind::Requests).rows) {
            checkRequester(row.request(), reporterFor(TableKind::Requests, row));
            checkNeeds(row, reporterFor(TableKind::Requests, row));
        }
        checkSlots();
        for (const auto& [key, level] : m_project.levels) {
            for (const LevelObject& object : level.objects) {
                checkObject(key, object);
            }
        }
    }

private:
    [[nodiscard]] Reporter reporterFor(TableKind kind, const Row& row) const
    {
        return {m_problems, m_project, addressOf(kind, row.key)};
    }

    void reportMissingItem(const std::string& item, const std::string& key,
                           const Reporter& reporter) const
    {
        // Looking for a near miss among thousands, for each of thousands, would take minutes.
        constexpr std::size_t mostToSearch = 300;
        if (item.empty()) {
            reporter.report(Severity::Error, "missing-item", key,
                            {.cause = "It names no item.", .cure = "Choose one."});
            return;
        }
        std::vector<std::string> known;
        if (m_items.size() <= mostToSearch) {
            std::ranges::transform(m_project.table(TableKind::Items).rows,
                                   std::back_inserter(known), &Row::key);
        }
        const std::optional<std::string> meant = likelyMeant(item, known);
        reporter.report(Severity::Error, "missing-item", key,
                        {.cause = fmt::format("The items table has no \"{}\".", item),
                         .cure = meant ? fmt::format("Did you mean \"{}\"?", *meant)
                                       : "Add it, or choose another."});
    }

    void checkObject(const std::string& level, const LevelObject& object) const
    {
        const auto check = [&]<class Shape>(const Shape& shape) {
            if constexpr (requires { shape.item; }) {
                if (!m_items.contains(shape.item)) {
                    reportMissingItem(
                        shape.item, "item",
                        {m_problems, m_project, {AssetKind::Level, level, object.id}});
                }
            }
        };
        std::visit(check, object.shape);
    }

    void checkItem(const Row& row, const Reporter& reporter) const
    {
        const std::int64_t supply = std::ssize(m_census.instancesOf(row.key));
        const std::int64_t demand = m_census.demandFor(row.key);
        if (!row.item().isUnique) {
            if (demand > supply) {
                reporter.report(
                    Severity::Error, "demand-above-supply", "",
                    {.cause =
                         fmt::format(R"(The requests need {} of "{}", and the levels have {}.)",
                                     demand, row.key, supply),
                     .cure = fmt::format("Place {} more, or ask for fewer.", demand - supply)});
            }
            return;
        }
        if (supply > 1) {
            reporter.report(Severity::Error, "unique-placed-twice", "unique",
                            {.cause = fmt::format(R"("{}" is unique, and is placed {} times.)",
                                                  row.key, supply),
                             .cure = "Delete all but one, or make it common."});
        } else if (supply == 0) {
            reporter.report(
                demand > 0 ? Severity::Error : Severity::Warning, "unique-never-placed", "unique",
                {.cause = fmt::format(R"("{}" is unique, and is in no level.)", row.key),
                 .cure = "Place it."});
        }
        if (m_census.hintCamerasOf(row.key).empty()) {
            reporter.report(Severity::Warning, "missing-hint-camera", "unique",
                            {.cause = fmt::format(
                                 R"("{}" has no hint camera, so requests show its icon.)", row.key),
                             .cure = "Place one near it."});
        }
    }

    void checkRequester(const Request& request, const Reporter& reporter)
    {
        if (m_census.requestersNamed(request.requester).empty()) {
            reporter.report(Severity::Error, "missing-requester", "requester",
                            {.cause = request.requester.empty()
                                          ? "Nobody asks for it."
                                          : fmt::format("No level has a requester named \"{}\".",
                                                        request.requester),
                             .cure = "Place a requester, and choose it here."});
            return;
        }
        for (const Need& need : tallied(request.needs)) {
            const auto hasEnough = [&](const Placement& requester) {
                return m_supplyInLevel[{need.item, requester.level}] >= need.count;
            };
            if (m_items.contains(need.item) &&
                std::ranges::none_of(m_census.requestersNamed(request.requester), hasEnough) &&
                std::ssize(m_census.instancesOf(need.item)) >= m_census.demandFor(need.item)) {
                reporter.report(
                    Severity::Warning, "supply-in-another-level", "needs",
                    {.cause = fmt::format(
                         R"(The requester's level has too few of "{}", and items stay in their own level.)",
                         need.item),
                     .cure = "Place more there."});
            }
        }
    }

    void checkNeeds(const Row& row, const Reporter& reporter)
    {
        const CapacityRules& rules = m_progression.ladder().rules();
        if (row.request().needs.empty()) {
            reporter.report(Severity::Warning, "request-needs-nothing", "needs",
                            {.cause = "It needs nothing, so it can be turned in at once.",
                             .cure = "List some items."});
        }
        for (const auto& [item, count] : tallied(row.request().needs)) {
            const auto type = m_items.find(item);
            if (type == m_items.end()) {
                reportMissingItem(item, "needs", reporter);
            } else if (type->second->isUnique) {
                const std::string& first = m_firstToAsk.try_emplace(item, row.key).first->second;
                if (count > 1 || first != row.key) {
                    reporter.report(
                        Severity::Error, "unique-asked-twice", "needs",
                        {.cause =
                             count > 1
                                 ? fmt::format(R"("{}" is unique, and {} are needed.)", item, count)
                                 : fmt::format(R"("{}" is unique, and "{}" needs it too.)", item,
                                               first),
                         .cure = "Ask for it once, or make it common."});
                }
            } else if (!rules.isSlotForEach && rules.stackLimit > 0 && count > rules.stackLimit) {
                reporter.report(
                    Severity::Error, "above-stack-limit", "needs",
                    {.cause = fmt::format(R"(It needs {} of "{}", and a slot holds {}.)", count,
                                          item, rules.stackLimit),
                     .cure = "Ask for fewer, or raise the stack limit."});
            }
        }
    }

    void checkSlots() const
    {
        const Playthrough best = m_progression.best();
        const std::int64_t most = best.steps.back().capacity;
        for (const Row& row : m_project.table(TableKind::Requests).rows) {
            if (const std::int64_t slots = m_progression.ladder().slotsFor(row.request().needs);
                slots > most) {
                reporterFor(TableKind::Requests, row)
                    .report(Severity::Error, "too-few-slots", "needs",
                            {.cause = fmt::format("It needs {} slots at once, and the most that "
                                                  "can be earned before it is {}.",
                                                  slots, most),
                             .cure = "Ask for less, or let the capacity table give more."});
            }
        }
    }

    const Project& m_project;
    std::vector<Problem>& m_problems;
    Census m_census;
    Progression m_progression;
    std::unordered_map<std::string_view, const ItemType*> m_items;
    std::map<std::pair<std::string, std::string>, int> m_supplyInLevel; ///< By item and level.
    std::unordered_map<std::string, std::string> m_firstToAsk; ///< For each unique item, a request.
};

} // namespace

void checkTables(const Project& project, std::vector<Problem>& problems)
{
    TableChecker(project, problems).checkAll();
}

} // namespace slimewright
