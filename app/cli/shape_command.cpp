#include "app/cli/command.h"
#include "model/exchange/painting/shape_painting.h"
#include "model/exchange/shape/shape_svg.h"
#include "model/exchange/shape/web_export.h"
#include "model/field/value_text.h"
#include "model/format/disk_file.h"
#include "model/shape/combos.h"
#include "model/shape/gene_code.h"
#include "model/shape/in_betweens.h"
#include "model/shape/inheritance.h"
#include "model/text/spelling.h"
#include "widgets/controls/basic/file_export.h"

#include <fmt/format.h>

namespace slimewright::cli {
namespace {

Error misuse(const std::string& option, const std::string& cause, const std::string& cure)
{
    return {.place = option, .cause = cause, .cure = cure};
}

Report reportOf(const ShapeDesign& design)
{
    Report report{.json = Json::parse(webJsonOf(design))};
    report.text = fmt::format("colour  {}\ngenes   {}\n\n       x        y\n",
                              report.json["colour"].get<std::string>(),
                              report.json["genes"].get<std::string>());
    for (const glm::dvec2& point : pointsOf(lookOf(design).radii)) {
        report.text += fmt::format("{:>8.4f} {:>8.4f}\n", point.x + 0.0, point.y + 0.0);
    }
    return report;
}

class ShapeCommand final : public Command {
public:
    ShapeCommand()
        : Command("shape", "Gives the outline of a shape, or of a mix of two")
    {
    }

    std::vector<Argument> arguments() override
    {
        return {
            projectArgument(m_project),
            {"NAME", &m_name, "A shape, or a gene code", true},
            {"--with", &m_other,
             "A second shape or gene code. With no mix and no method, it gives what the pair makes "
             "in a game"},
            {"--mix", &m_mix, "How far to mix, from 0, the first, to 1, the other. 0.5 by default"},
            {"--method", &m_method,
             "How to mix: point, the default, profile, or genes for a child"},
            {"--seed", &m_seed, "Chooses among a pair's children"},
            {"--out", &m_file, "Also write it as .svg, .png or .json"},
            {"--size", &m_side, "The side of a PNG, or of each of its frames, in pixels"},
            {"--frames", &m_frames,
             "Make the PNG a sprite sheet of the wobble or, for two shapes, the morph"}};
    }

    Report run() override
    {
        Result<StoredProject> stored = openProject(m_project);
        if (!stored) {
            return failure(stored.error());
        }
        std::set<std::string> used = {fileOf(AssetKind::Shape, m_name)};
        if (!m_other.empty()) {
            const std::string combo = ComboIndex(stored->project).at({m_name, m_other}).kept;
            used.insert({fileOf(AssetKind::Shape, m_other), fileOf(AssetKind::Shape, combo),
                         fileOf(AssetKind::Manifest, "")});
        }
        if (const auto refusal = refuseErrorsIn(*stored, used)) {
            return *refusal;
        }
        Project& project = stored->project;
        Result<> ready = checkOptions();
        for (const std::string& name : {m_name, m_other.empty() ? m_name : m_other}) {
            ready = ready ? provideShape(project, name) : ready;
        }
        if (!ready) {
            return failure(ready.error());
        }
        const ShapeDesign design = designIn(project);
        const Result<> written = m_file.empty() ? Result<>() : write(project, design);
        return written ? reportOf(design) : failure(written.error());
    }

private:
    /// A gene code is added as a shape of that name.
    static Result<> provideShape(Project& project, const std::string& name)
    {
        if (project.shapes.contains(name) || !looksLikeGeneCode(name)) {
            return requireAsset(project, AssetKind::Shape, name);
        }
        const Result<Genes> genes = parseGeneCode(name);
        if (!genes) {
            return genes.error();
        }
        project.shapes[name] = designOf(*genes);
        return {};
    }

    [[nodiscard]] double mix() const
    {
        return m_mix.empty() ? 0.5 : parseNumber(m_mix).value_or(-1.0);
    }

    [[nodiscard]] std::string ending() const
    {
        return lowerCase(std::filesystem::path(m_file).extension().string());
    }

    [[nodiscard]] MixMethod method() const
    {
        if (m_method == "genes") {
            return MixMethod::Genes;
        }
        return m_method == "profile" ? MixMethod::Profile : MixMethod::Points;
    }

    [[nodiscard]] Result<> checkOptions() const
    {
        const std::vector<std::string> methods = {"point", "profile", "genes"};
        if (m_other.empty() && !(m_mix + m_method).empty()) {
            return misuse("--with", "A mix needs a second shape.", "Name one.");
        }
        if (mix() < 0.0 || mix() > 1.0) {
            return misuse("--mix", fmt::format("\"{}\" is not a mix.", m_mix),
                          "Use a number from 0 to 1.");
        }
        if (!m_method.empty() && std::ranges::count(methods, m_method) == 0) {
            return misuse("--method", fmt::format("There is no method \"{}\".", m_method),
                          suggestChoice(m_method, methods));
        }
        if (m_method == "genes" && !m_mix.empty()) {
            return misuse("--mix", "Genes are not mixed by degrees.",
                          "Choose a child with --seed.");
        }
        if (!m_file.empty() && ending() != ".svg" && ending() != ".png" && ending() != ".json") {
            return misuse("--out", fmt::format("\"{}\" has no known ending.", m_file),
                          "Use .svg, .png or .json.");
        }
        if (m_frames != 1 && ending() != ".png") {
            return misuse("--frames", "Only a PNG has frames.", "Add --out with a .png file.");
        }
        if (m_frames < 1 || m_frames > 64) {
            return misuse("--frames", fmt::format("{} is out of range.", m_frames), "Use 1 to 64.");
        }
        if (const std::uint64_t largest = m_frames > 1 ? 1024 : 4096;
            m_side < 8 || m_side > largest) {
            return misuse("--size", fmt::format("{} is out of range.", m_side),
                          fmt::format("Use 8 to {}.", largest));
        }
        return {};
    }

    [[nodiscard]] ShapeDesign designIn(const Project& project) const
    {
        const ShapeDesign& first = project.shapes.at(m_name);
        if (m_other.empty()) {
            return first;
        }
        if ((m_mix + m_method).empty()) {
            return comboOf(project, {m_name, m_other}, m_seed);
        }
        const ShapeDesign& second = project.shapes.at(m_other);
        return method() == MixMethod::Genes
                   ? designOf(childOf(genesOf(first), genesOf(second), m_seed))
                   : InBetweens(first, second, m_seed).at(method(), mix());
    }

    [[nodiscard]] Result<> write(const Project& project, const ShapeDesign& design) const
    {
        if (ending() != ".png") {
            return replaceFile(m_file,
                               ending() == ".svg" ? svgOf(lookOf(design)) : webJsonOf(design));
        }
        const int frames = static_cast<int>(m_frames);
        const ShapeFilm film =
            m_other.empty() || frames == 1
                ? filmOfWobble(lookOf(design), frames)
                : filmOfMorph({project.shapes.at(m_name), project.shapes.at(m_other), m_seed},
                              method(), frames);
        return replaceFile(m_file, pngOf(sheetOf(film, static_cast<int>(m_side))));
    }

    std::string m_project;
    std::string m_name;
    std::string m_other;
    std::string m_mix;
    std::string m_method;
    std::uint64_t m_seed = 1;
    std::string m_file;
    std::uint64_t m_side = 256;
    std::uint64_t m_frames = 1;
};

} // namespace

std::unique_ptr<Command> makeShapeCommand()
{
    return std::make_unique<ShapeCommand>();
}

} // namespace slimewright::cli
