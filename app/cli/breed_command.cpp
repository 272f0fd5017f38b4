#include "app/cli/command.h"
#include "model/field/value_text.h"
#include "model/shape/combos.h"
#include "model/shape/gene_code.h"
#include "model/shape/variety.h"

#include <fmt/format.h>

namespace slimewright::cli {
namespace {

Json jsonOf(const Generation& generation, bool areFounders, Inheritance inheritance)
{
    Json slimes = Json::array();
    for (const BredSlime& slime : generation) {
        Json& json =
            slimes.emplace_back(Json{{"radii", slime.look.radii},
                                     {"parents", areFounders ? Json::array() : Json(slime.parents)},
                                     {"colour", formatValue(slime.look.colour)}});
        if (inheritance == Inheritance::IntactGenes) {
            json["genes"] = codeOf(slime.genes);
        }
    }
    return slimes;
}

Report reportOf(const std::vector<Generation>& generations, Inheritance inheritance)
{
    Report report{.text = "generation  spread  resemblance  near copies\n"};
    const std::vector<Variety> varieties = varietyOf(generations);
    for (std::size_t index = 0; index < generations.size(); ++index) {
        const auto [spread, resemblance, nearCopies] = varieties[index];
        report.json["generations"].push_back(jsonOf(generations[index], index == 0, inheritance));
        Json& figures = report.json["variety"].emplace_back(Json{{"spread", spread}});
        report.text += fmt::format("{:>10}  {:>6.3f}", index, spread);
        if (index > 0) {
            figures.update({{"resemblance", resemblance}, {"nearCopies", nearCopies}});
            report.text += fmt::format("  {:>11.3f}  {:>11.3f}", resemblance, nearCopies);
        }
        report.text += '\n';
    }
    return report;
}

class BreedCommand final : public Command {
public:
    BreedCommand()
        : Command("breed", "Breeds a population from the base shapes, by random pairing")
    {
    }

    std::vector<Argument> arguments() override
    {
        return {projectArgument(m_project),
                {"--population", &m_population, "Slimes in each generation"},
                {"--generations", &m_generations, "How many follow the founders"},
                {"--seed", &m_seed, "Decides the pairings and the children"},
                {"--algorithm", &m_algorithm,
                 "v1 blends the parents' outlines, and v2 passes on whole genes. By default, the "
                 "project's"}};
    }

    Report run() override
    {
        const Result<StoredProject> stored = openProject(m_project);
        if (!stored) {
            return failure(stored.error());
        }
        std::set<std::string> files = {fileOf(AssetKind::Manifest, "")};
        for (const std::string& key : baseShapeKeys(stored->project)) {
            files.insert(fileOf(AssetKind::Shape, key));
        }
        if (const auto refusal = refuseErrorsIn(*stored, files)) {
            return *refusal;
        }
        const std::string algorithm = m_algorithm.empty()
                                          ? fmt::format("v{}", stored->project.manifest.inheritance)
                                          : m_algorithm;
        if (algorithm != "v1" && algorithm != "v2") {
            return failure({.place = "--algorithm",
                            .cause = fmt::format("There is no algorithm \"{}\".", algorithm),
                            .cure = "Use v1 or v2."});
        }
        const BreedingPlan plan{m_population, m_generations, m_seed,
                                algorithm == "v1" ? Inheritance::PointBlend
                                                  : Inheritance::IntactGenes};
        const std::vector<ShapeDesign> founders = baseShapes(stored->project);
        if (const Result<> sound = checkPlan(plan, founders.size()); !sound) {
            return failure(sound.error());
        }
        Report report = reportOf(breedPopulation(founders, plan), plan.inheritance);
        std::vector<std::string> keys = baseShapeKeys(stored->project);
        if (keys.size() > plan.population) {
            report.message =
                fmt::format("The population has room for only the first {} of the {} base shapes.",
                            plan.population, keys.size());
            keys.resize(plan.population);
        }
        report.json["founders"] = keys;
        report.json["algorithm"] = algorithm;
        return report;
    }

private:
    std::string m_project;
    std::uint64_t m_population = BreedingPlan{}.population;
    std::uint64_t m_generations = BreedingPlan{}.generations;
    std::uint64_t m_seed = 1;
    std::string m_algorithm;
};

} // namespace

std::unique_ptr<Command> makeBreedCommand()
{
    return std::make_unique<BreedCommand>();
}

} // namespace slimewright::cli
