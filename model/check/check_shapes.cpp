#include "model/check/check_shapes.h"

#include "model/check/reporter.h"
#include "model/shape/combos.h"
#include "model/shape/gene_code.h"

#include <fmt/format.h>

namespace slimewright {
namespace {

void checkLayers(const ShapeDesign& design, const Reporter& reporter)
{
    if (!design.offsets.empty() && design.offsets.size() != rayCount) {
        reporter.report(Severity::Error, "offset-count", "offsets",
                        {.cause = fmt::format("There are {} offsets, and an outline has {} points.",
                                              design.offsets.size(), rayCount),
                         .cure = "Give one for each point, or none."});
    }
    if (const Result<Genes> genes = parseGeneCode(design.genes); !genes && !design.genes.empty()) {
        reporter.report(Severity::Warning, "bad-genes", "genes",
                        {.cause = genes.error().cause,
                         .cure = "Put the code right or empty it. Until then the genes are read "
                                 "from the outline."});
    }
}

void checkParents(const ShapeDesign& design, const Reporter& reporter)
{
    const Assets<ShapeDesign>& shapes = reporter.project().shapes;
    const auto isUnfit = [&](const std::string& key) {
        return key.empty() || (shapes.contains(key) && shapes.at(key).isCombo());
    };
    const auto [first, second] = parentsOf(design);
    if (first == second || isUnfit(first) || isUnfit(second)) {
        reporter.report(Severity::Error, "combo-parents", "combo.first",
                        {.cause = "A combo's parents must be two different base shapes.",
                         .cure = "Name two, or make it a base shape."});
    }
}

} // namespace

void checkShapes(const Project& project, std::vector<Problem>& problems)
{
    std::map<ShapePair, std::string> kept;
    for (const auto& [key, design] : project.shapes) {
        const Reporter reporter(problems, project, {AssetKind::Shape, key});
        checkLayers(design, reporter);
        if (!design.isCombo()) {
            continue;
        }
        checkParents(design, reporter);
        if (design.isDraft()) {
            continue;
        }
        if (const auto [other, isFirst] = kept.emplace(parentsOf(design).inOrder(), key);
            !isFirst) {
            reporter.report(
                Severity::Error, "combo-twice", "combo.kept",
                {.cause = fmt::format("\"{}\" is the combo of {} and {} already.", other->second,
                                      design.combo.first, design.combo.second),
                 .cure = "Delete one, or make it a base shape."});
        }
    }
}

} // namespace slimewright
