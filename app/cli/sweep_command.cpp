#include "app/cli/sweep_picture.h"
#include "app/cli/trial_arguments.h"
#include "model/field/value_text.h"
#include "model/format/disk_file.h"
#include "model/text/spelling.h"
#include "physics/lab/scenario.h"
#include "physics/lab/sweep/margin.h"

#include <fmt/format.h>

namespace slimewright::cli {
namespace {

Result<Shard> parseShard(const std::string& text)
{
    const std::vector<std::string> parts = splitAt('/', text);
    const int number = asWhole(parseNumber(parts.front()).value_or(0.0)).value_or(0);
    const int count = asWhole(parseNumber(parts.back()).value_or(0.0)).value_or(0);
    if (parts.size() != 2 || number < 1 || number > count) {
        return Error{.place = "--shard",
                     .cause = fmt::format("\"{}\" is not a part of a whole.", text),
                     .cure = "Write K/N, with K from 1 to N, such as 2/8."};
    }
    return Shard{static_cast<std::size_t>(number - 1), static_cast<std::size_t>(count)};
}

void addVerdictCounts(Report& report, const Sweep& sweep)
{
    std::map<Verdict, std::size_t> counts;
    for (std::size_t cell = 0; cell < sweep.plan().cellCount(); ++cell) {
        ++counts[sweep.resultOf(cell)->verdict];
    }
    report.json["verdicts"] = Json::object();
    for (const auto& [verdict, count] : counts) {
        report.text += fmt::format("{:>9} {}\n", count, nameOf(verdict));
        report.json["verdicts"][nameOf(verdict)] = count;
    }
}

Report reportOf(const Sweep& sweep, const std::optional<Margin>& margin, const std::string& file)
{
    const SweepPlan& plan = sweep.plan();
    Report report{.text = fmt::format("Wrote {} cells to {}\n", plan.cellCount(), file),
                  .json = {{"file", file},
                           {"cells", plan.cellCount()},
                           {"engine", lowerCase(solverLabelOf(plan.base))},
                           {"madeBy", plan.usesKernel() ? "kernel" : "engine"}}};
    addVerdictCounts(report, sweep);
    report.text += sweep.maker() + "\n";
    if (const std::optional<Audit>& audit = sweep.audit) {
        report.text += sweep.agreement() + "\n";
        report.json["agreement"] = {{"cells", audit->cells},
                                    {"sameVerdicts", audit->sameVerdicts},
                                    {"squashDifference", audit->squashDifference}};
    }
    if (margin) {
        report.text += fmt::format("As tuned: {}\n", wordsFor(*margin, plan));
    }
    return report;
}

class SweepCommand final : public Command {
public:
    SweepCommand()
        : Command("sweep", "Runs a grid of trials, and writes it as a table or a map")
    {
    }

    std::vector<Argument> arguments() override
    {
        return m_trial.with({
            {"--x", &m_x, "The first axis, as KEY=FROM:TO:COUNT, evenly spaced, with both ends",
             true},
            {"--y", &m_y,
             "The second axis, in the same form, for a map. Without it the sweep is a curve"},
            {"--out", &m_file, "The file to write, which ends in .csv, .png or .pdf", true},
            {"--metric", &m_metric,
             "What a picture shows. The verdict by default, or for a curve maxSquash"},
            {"--exact", &m_isExact, "Use the real engine for every cell, and never the kernel"},
            {"--shard", &m_shard, "K/N: only the Kth of N equal parts, from 1, as CSV"},
        });
    }

    Report run() override
    {
        const auto setup = m_trial.setUp();
        if (!setup) {
            return setup.error();
        }
        const Result<SweepPlan> plan = planFor(*setup);
        if (!plan) {
            return failure(plan.error());
        }
        const Result<std::string_view> metric = m_metric.empty() || m_metric == "verdict"
                                                    ? std::string_view()
                                                    : metricNamed(*setup, m_metric);
        if (!metric) {
            return failure(metric.error());
        }
        if (const Result<> writable = checkFile(plan->shard); !writable) {
            return failure(writable.error());
        }

        ProgressReport progress;
        std::size_t done = 0;
        const Sweep sweep =
            runSweep(*plan, m_trial.options(), [&](const std::vector<CellResult>& cells) {
                done += cells.size();
                progress(static_cast<double>(done) / static_cast<double>(plan->cellCount()));
            }).value_or(Sweep(*plan));
        const std::optional<Margin> margin =
            plan->shard.count == 1 ? measureMargin(*plan, m_trial.options()) : std::nullopt;
        const PictureFormat format = ending() == ".png" ? PictureFormat::Png : PictureFormat::Pdf;
        const Result<> written = replaceFile(
            m_file, ending() == ".csv" ? csvOf(sweep) : pictureOf(sweep, margin, *metric, format));
        return written ? reportOf(sweep, margin, m_file) : failure(written.error());
    }

private:
    [[nodiscard]] std::string ending() const
    {
        return lowerCase(std::filesystem::path(m_file).extension().string());
    }

    [[nodiscard]] Result<SweepPlan> planFor(const TrialSetup& setup) const
    {
        const Result<Axis> x = Axis::parse(setup, m_x);
        const Result<Shard> shard = parseShard(m_shard);
        if (!x || !shard) {
            return x ? shard.error() : x.error();
        }
        SweepPlan plan{.base = setup, .x = *x, .isExact = m_isExact, .shard = *shard};
        if (!m_y.empty()) {
            const Result<Axis> y = Axis::parse(setup, m_y);
            if (!y) {
                return y.error();
            }
            plan.y = *y;
        }
        Result<> feasible =
            plan.requireFeasible(m_trial.options().threads(), m_trial.mostSeconds());
        if (!feasible) {
            if (feasible.error().place.empty()) {
                feasible.error().cure =
                    "Use fewer cells, split it with --shard, or raise --max-minutes.";
            }
            return feasible.error();
        }
        return plan;
    }

    /// What can be known before the work is done.
    [[nodiscard]] Result<> checkFile(const Shard& shard) const
    {
        if (ending() != ".csv" && ending() != ".png" && ending() != ".pdf") {
            return Error{.file = m_file,
                         .cause = "Its ending is not that of a known format.",
                         .cure = "Use .csv, .png or .pdf."};
        }
        if (ending() != ".csv" && shard.count > 1) {
            return Error{.file = m_file,
                         .cause = "A shard is only a part of a picture.",
                         .cure = "Write it as .csv."};
        }
        std::error_code ignored;
        if (!std::filesystem::is_directory(std::filesystem::absolute(m_file, ignored).parent_path(),
                                           ignored)) {
            return Error{.file = m_file,
                         .cause = "Its folder does not exist.",
                         .cure = "Make the folder first."};
        }
        return {};
    }

    TrialArguments m_trial;
    std::string m_x;
    std::string m_y;
    std::string m_file;
    std::string m_metric;
    std::string m_shard = "1/1";
    bool m_isExact = false;
};

} // namespace

std::unique_ptr<Command> makeSweepCommand()
{
    return std::make_unique<SweepCommand>();
}

} // namespace slimewright::cli
