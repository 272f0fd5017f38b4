#include "app/cli/command.h"
#include "model/edit/naming.h"
#include "model/edit/shape_edits.h"
#include "model/exchange/shape/outline_import.h"
#include "model/field/value_text.h"
#include "model/text/spelling.h"

#include <fmt/format.h>

namespace slimewright::cli {
namespace {

/// In the file's own units, with Y down as it is there.
Json jsonOf(const PictureOutline& outline)
{
    const auto [low, high] = extentOf(outline.corners);
    return {{"min", {low.x, -high.y}},
            {"max", {high.x, -low.y}},
            {"colour", formatValue(outline.colour)}};
}

class ImportShapeCommand final : public Command {
public:
    ImportShapeCommand()
        : Command("import shape", "Traces an outline in an SVG or PNG file, with its colour")
    {
    }

    std::vector<Argument> arguments() override
    {
        return {
            projectArgument(m_project),
            {"FILE", &m_file, "The SVG or PNG file", true},
            {"--name", &m_name, "The shape's name. By default, the file's"},
            {"--path", &m_path, "Which outline to take, from 1, which is the likeliest body"},
            {"--replace", &m_replaces, "Give the outline and colour to the shape of that name"}};
    }

    Report run() override
    {
        Result<StoredProject> stored = openProject(m_project);
        if (!stored) {
            return failure(stored.error());
        }

        const Result<std::vector<PictureOutline>> outlines = readOutlines(m_file);
        if (!outlines) {
            return failure(outlines.error());
        }
        if (m_path < 1 || m_path > outlines->size()) {
            return failure({.file = m_file,
                            .place = "--path",
                            .cause = fmt::format("It has no outline {}.", m_path),
                            .cure = fmt::format("Use a number from 1 to {}.", outlines->size())});
        }

        const PictureOutline& outline = (*outlines)[m_path - 1];
        const Tracing tracing = trace(outline.corners);
        Project edited = stored->project;
        const Result<Edit> edit = editFor(edited, designOf(outline, tracing));
        const Result<Changes> applied = edit ? applyChanges(edited, edit->changes) : edit.error();
        const Result<> saved = applied ? saveProject(*stored, edited) : Result<>(applied.error());
        return saved ? reportOf(edit->result.asset, *outlines, tracing) : failure(saved.error());
    }

private:
    [[nodiscard]] Result<Edit> editFor(const Project& project, ShapeDesign design) const
    {
        const std::string key =
            m_name.empty() ? asAssetKey(std::filesystem::path(m_file).stem().string()) : m_name;
        if (const auto old = project.shapes.find(key); m_replaces && old != project.shapes.end()) {
            design.face = old->second.face;
            design.combo = old->second.combo;
            return Edit{redesign(project, key, design), {AssetKind::Shape, key}};
        }
        if (const Result<> allowed = checkNewKey(project, {AssetKind::Shape}, key); !allowed) {
            Error error = allowed.error();
            error.place = "--name";
            error.cure = project.shapes.contains(key) ? "Choose another name, or add --replace."
                                                      : error.cure;
            return error;
        }
        return addShape(project, key, std::move(design));
    }

    [[nodiscard]] Report reportOf(const std::string& key,
                                  const std::vector<PictureOutline>& outlines,
                                  const Tracing& tracing) const
    {
        Report report{
            .text = fmt::format("Traced the shape \"{}\".\n", key),
            .json = {{"shape", key}, {"misfit", tracing.misfit}, {"warnings", Json::array()}},
            .message = tracing.warning()};
        report.json.update(jsonOf(outlines[m_path - 1]));
        if (!report.message.empty()) {
            report.json["warnings"].push_back(report.message);
        }
        report.text += outlines.size() > 1 ? "--path chooses among the file's outlines:\n" : "";
        for (std::size_t index = 0; index < outlines.size(); ++index) {
            const glm::dvec2 size = extentOf(outlines[index].corners).size();
            report.json["paths"].push_back(jsonOf(outlines[index]));
            report.text +=
                fmt::format("{} {:>2}  {}  {:.1f} × {:.1f}\n", index + 1 == m_path ? '*' : ' ',
                            index + 1, formatValue(outlines[index].colour), size.x, size.y);
        }
        return report;
    }

    std::string m_project;
    std::string m_file;
    std::string m_name;
    std::uint64_t m_path = 1;
    bool m_replaces = false;
};

} // namespace

std::unique_ptr<Command> makeImportShapeCommand()
{
    return std::make_unique<ImportShapeCommand>();
}

} // namespace slimewright::cli
