#include "app/cli/command.h"
#include "model/edit/mesh_edits.h"
#include "model/exchange/mesh/mesh_import.h"
#include "model/field/assignment.h"
#include "model/field/value_text.h"
#include "model/text/spelling.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace slimewright::cli {
namespace {

Report reportOf(const std::string& key, const Triangles& triangles,
                const std::vector<std::string>& warnings)
{
    const auto [low, high] = triangles.bounds();
    return {.text = fmt::format("mesh      {}\ntriangles {}\nmin       {}\nmax       {}\n", key,
                                triangles.faces.size(), formatValue(low), formatValue(high)),
            .json = {{"mesh", key},
                     {"triangles", triangles.faces.size()},
                     {"min", {low.x, low.y, low.z}},
                     {"max", {high.x, high.y, high.z}},
                     {"warnings", warnings}},
            .message = warnings.empty()
                           ? ""
                           : fmt::format("warning: {}", fmt::join(warnings, "\nwarning: "))};
}

class ImportMeshCommand final : public Command {
public:
    ImportMeshCommand()
        : Command("import mesh",
                  "Imports a glTF, GLB, OBJ or FBX file, and places it at a level's origin")
    {
    }

    std::vector<Argument> arguments() override
    {
        return {projectArgument(m_project),
                {"FILE", &m_file, "The mesh's file. Importing the same one again updates it", true},
                {"--level", &m_level, "The level to place it in", true},
                {"--scale", &m_scale,
                 "Metres to one of the file's units. By default, what an FBX states, or else 1"},
                {"--up", &m_up,
                 "The file's up axis: y or z. By default, what an FBX states, or else y"}};
    }

    Report run() override
    {
        Result<StoredProject> stored = openProject(m_project);
        if (!stored) {
            return failure(stored.error());
        }
        if (const Result<> exists = requireAsset(stored->project, AssetKind::Level, m_level);
            !exists) {
            return failure(exists.error());
        }
        if (hasStage(stored->project, m_level)) {
            return failure({.place = "--level",
                            .cause = "\"" + m_level + "\" is a stage, which cannot have meshes.",
                            .cure = "Name a 3D level."});
        }
        const Result<MeshFile> file = readMeshFile(m_file);
        const Result<MeshSource> source = file ? sourceFor(*file, *stored) : file.error();
        const Result<MeshAsset> mesh =
            source ? meshOf(*file, *source) : Result<MeshAsset>(source.error());
        if (!mesh) {
            return failure(mesh.error());
        }

        Project edited = stored->project;
        const Changes changes = addMesh(edited, m_level, *mesh, {}).changes;
        const Result<Changes> applied = applyChanges(edited, changes);
        const Result<> saved = applied ? saveProject(*stored, edited) : Result<>(applied.error());
        return saved ? reportOf(addressOf(changes.front()).asset, *mesh->triangles, file->warnings)
                     : failure(saved.error());
    }

private:
    [[nodiscard]] Result<MeshSource> sourceFor(const MeshFile& file,
                                               const StoredProject& stored) const
    {
        const std::string up = lowerCase(m_up);
        if (!up.empty() && up != "y" && up != "z") {
            return Error{.place = "--up",
                         .cause = "\"" + m_up + "\" is not an up axis.",
                         .cure = "Use y or z."};
        }
        const MeshSource source{sourceNameOf(m_file, stored.folder), file.own.scale,
                                up.empty() ? file.own.isZUp : up == "z"};
        return m_scale.empty() ? source
                               : withAssignments(source, std::array{"source.scale=" + m_scale});
    }

    std::string m_project;
    std::string m_file;
    std::string m_level;
    std::string m_scale;
    std::string m_up;
};

} // namespace

std::unique_ptr<Command> makeImportMeshCommand()
{
    return std::make_unique<ImportMeshCommand>();
}

} // namespace slimewright::cli
