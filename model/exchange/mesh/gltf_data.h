#pragma once

#include "model/exchange/mesh/mesh_gatherer.h"

#include <nlohmann/json.hpp>

#include <stdexcept>

namespace slimewright {

/// Thrown within the glTF reader, as nlohmann's own exceptions are for a file's missing parts.
struct GltfFault : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The numbers of one attribute, in rows of one width.
struct GltfNumbers {
    std::size_t width = 1;
    std::vector<double> values;

    [[nodiscard]] std::size_t count() const { return values.size() / width; }

    /// What the row lacks is 0.
    [[nodiscard]] glm::dvec4 operator[](std::size_t row) const;
};

/// A glTF or GLB file's JSON and the binary data that it refers to, however that is stored: in
/// buffers, sparse, quantized, or compressed by meshoptimizer or Draco.
class GltfData {
public:
    /// The bytes must have been screened, and must outlive it.
    GltfData(std::string_view bytes, const MeshGatherer& gatherer);

    [[nodiscard]] const nlohmann::json& root() const { return m_root; }

    /// The entry of a top-level list, such as "nodes", that the number refers to.
    [[nodiscard]] const nlohmann::json& entry(const char* list, const nlohmann::json& index) const;

    std::string_view view(const nlohmann::json& index);
    GltfNumbers accessor(const nlohmann::json& index);

    /// A primitive's attributes by name, with its indices, if it has any, under "indices".
    std::map<std::string, GltfNumbers> attributesOf(const nlohmann::json& primitive);

private:
    std::string_view buffer(const nlohmann::json& index);
    void spend(std::size_t numbers);
    std::string expanded(const nlohmann::json& compressed);
    void addDracoAttributes(const nlohmann::json& primitive, const nlohmann::json& draco,
                            std::map<std::string, GltfNumbers>& attributes);

    const MeshGatherer& m_gatherer;
    nlohmann::json m_root;
    std::string_view m_binaryChunk;
    std::map<std::size_t, std::string> m_buffers;
    std::map<std::size_t, std::string> m_expandedViews;
    std::size_t m_expandedBytes = 0;
    std::size_t m_numbersRead = 0;
};

/// The member of that name, or an empty object.
const nlohmann::json& memberOf(const nlohmann::json& object, const char* name);

inline const nlohmann::json& extensionOf(const nlohmann::json& object, const char* name)
{
    return memberOf(memberOf(object, "extensions"), name);
}

/// What a "data:" URI holds, or nothing for any other.
std::optional<std::string> bytesInUri(const std::string& uri);

/// The file that any other URI names.
std::string pathInUri(const std::string& uri);

} // namespace slimewright
