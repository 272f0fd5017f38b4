#include "model/project/mesh_asset.h"

namespace slimewright {

Bounds Triangles::bounds() const
{
    Bounds all = vertices.empty() ? Bounds{} : Bounds::around(vertices.front());
    for (const glm::dvec3& vertex : vertices) {
        all.include(vertex);
    }
    return all;
}

bool MeshAsset::operator==(const MeshAsset& other) const
{
    return source == other.source && unknownKeys == other.unknownKeys &&
           formerNames == other.formerNames &&
           (triangles == other.triangles || *triangles == *other.triangles);
}

const Description<MeshSource>& describe(const MeshSource& /*source*/)
{
    static const Description<MeshSource> description = Description<MeshSource>().add(
        "Used when it is imported again",
        {
            field("source.file", &MeshSource::file)
                .label("File")
                .help("The file that it came from, relative to the project's folder."),
            field("source.scale", &MeshSource::scale)
                .label("Scale")
                .range(1e-6, 1e6)
                .usually(0.01, 100)
                .help("Metres to one of the file's units."),
            field("source.zUp", &MeshSource::isZUp)
                .label("Z is up")
                .help("The file has Z up, as CAD programs do, and not Y."),
        });
    return description;
}

const Description<MeshAsset>& describe(const MeshAsset& /*mesh*/)
{
    static const Description<MeshAsset> description =
        Description<MeshAsset>().addDescribed(&MeshAsset::source, describe(MeshSource{}));
    return description;
}

} // namespace slimewright
