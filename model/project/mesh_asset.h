#pragma once

#include "model/field/description.h"
#include "model/field/former_names.h"
#include "model/field/unknown_key.h"
#include "model/geometry/vectors.h"

#include <memory>

namespace slimewright {

/// Plain triangles, wound anticlockwise as seen from outside.
struct Triangles {
    /// It bounds the time and memory that a level can take.
    static constexpr std::size_t most = 200'000;

    struct Face {
        std::array<std::uint32_t, 3> corners{};
        Colour colour;

        bool operator==(const Face&) const = default;
    };

    std::vector<glm::dvec3> vertices;
    std::vector<Face> faces;

    [[nodiscard]] Bounds bounds() const;

    bool operator==(const Triangles&) const = default;
};

/// How a mesh was imported, so that it can be imported again.
struct MeshSource {
    std::string file; ///< Relative to the project's folder, if it had one.
    double scale = 1.0;
    bool isZUp = false;

    bool operator==(const MeshSource&) const = default;
};

/// An imported mesh, in metres with Y up.
struct MeshAsset {
    MeshSource source;
    /// Never null. It is shared, so that copying a project stays cheap.
    std::shared_ptr<const Triangles> triangles = std::make_shared<const Triangles>();
    UnknownKeys unknownKeys;
    FormerNames formerNames;

    bool operator==(const MeshAsset& other) const;
};

const Description<MeshSource>& describe(const MeshSource& source);
const Description<MeshAsset>& describe(const MeshAsset& mesh);

} // namespace slimewright
