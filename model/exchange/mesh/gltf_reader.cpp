#include "model/exchange/mesh/gltf_reader.h"

#include "model/exchange/mesh/gltf_data.h"

#include <fmt/format.h>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <numeric>
#include <set>

namespace slimewright {
namespace {

using nlohmann::json;

/// Those that are read, and those that bear on neither shape nor base colour.
bool isUnderstood(const std::string& extension)
{
    constexpr std::array known = {"KHR_mesh_quantization",      "EXT_meshopt_compression",
                                  "KHR_draco_mesh_compression", "EXT_mesh_gpu_instancing",
                                  "KHR_texture_transform",      "EXT_texture_webp",
                                  "KHR_lights_punctual"};
    return extension.starts_with("KHR_materials_") || std::ranges::count(known, extension) > 0;
}

glm::dvec4 vectorUnder(const json& object, const char* key, glm::dvec4 vector)
{
    const auto numbers = object.value(key, std::vector<double>());
    std::copy_n(numbers.begin(), std::min<std::size_t>(numbers.size(), 4), glm::value_ptr(vector));
    return vector;
}

glm::dmat4 matrixOf(const glm::dvec3& translation, const glm::dvec4& rotation,
                    const glm::dvec3& scale)
{
    const glm::dquat turn =
        glm::normalize(glm::dquat(rotation.w, rotation.x, rotation.y, rotation.z));
    return glm::scale(glm::translate(glm::dmat4(1.0), translation) * glm::mat4_cast(turn), scale);
}

glm::dmat4 matrixOfNode(const json& node)
{
    if (node.contains("matrix")) {
        return glm::make_mat4(node.at("matrix").get<std::array<double, 16>>().data());
    }
    return matrixOf(vectorUnder(node, "translation", glm::dvec4(0.0)),
                    vectorUnder(node, "rotation", {0.0, 0.0, 0.0, 1.0}),
                    vectorUnder(node, "scale", glm::dvec4(1.0)));
}

/// Points and lines have none.
std::vector<std::array<std::uint32_t, 3>> trianglesOf(int mode, const std::vector<double>& indices)
{
    constexpr int list = 4;
    constexpr int strip = 5;
    constexpr int fan = 6;
    const auto at = [&](std::size_t place) {
        return indices[place] >= 0.0 && indices[place] < 4e9
                   ? static_cast<std::uint32_t>(indices[place])
                   : ~0U;
    };
    std::vector<std::array<std::uint32_t, 3>> triangles;
    for (std::size_t first = 0; mode >= list && mode <= fan && first + 2 < indices.size();
         first += mode == list ? 3 : 1) {
        const std::size_t flip = mode == strip ? first % 2 : 0;
        triangles.push_back(
            {at(mode == fan ? 0 : first), at(first + 1 + flip), at(first + 2 - flip)});
    }
    return triangles;
}

class GltfScene {
public:
    GltfScene(const std::string& bytes, MeshGatherer& gatherer)
        : m_data(bytes, gatherer)
        , m_gatherer(gatherer)
    {
    }

    Result<> gather()
    {
        for (const std::string& extension :
             m_data.root().value("extensionsRequired", std::vector<std::string>())) {
            if (!isUnderstood(extension)) {
                return Error{
                    .cause = fmt::format("It needs the glTF extension {}, which cannot be read.",
                                         extension),
                    .cure = "Export it again without that."};
            }
        }
        placeNodes();
        Result<> added;
        for (auto node = m_order.begin(); added && node != m_order.end(); ++node) {
            added = addNode(m_data.entry("nodes", *node), m_placed.at(*node));
        }
        return added;
    }

private:
    /// With no scene, it is every node that has no parent.
    [[nodiscard]] json rootNodes() const
    {
        const json& root = m_data.root();
        if (!memberOf(root, "scenes").empty()) {
            return m_data.entry("scenes", root.value("scene", json(0U)))
                .value("nodes", json::array());
        }
        std::set<std::size_t> roots;
        for (std::size_t index = 0; index < memberOf(root, "nodes").size(); ++index) {
            roots.insert(index);
        }
        for (const json& node : memberOf(root, "nodes")) {
            for (const json& child : memberOf(node, "children")) {
                roots.erase(child.get<std::size_t>());
            }
        }
        return roots;
    }

    void placeNodes()
    {
        std::vector<std::pair<json, glm::dmat4>> waiting;
        const auto wait = [&](const json& nodes, const glm::dmat4& parent) {
            for (auto node = nodes.rbegin(); node != nodes.rend(); ++node) {
                waiting.emplace_back(*node, parent);
            }
        };
        for (wait(rootNodes(), glm::dmat4(1.0)); !waiting.empty();) {
            const auto [index, parent] = waiting.back();
            waiting.pop_back();
            const json& node = m_data.entry("nodes", index);
            const glm::dmat4 matrix = parent * matrixOfNode(node);
            if (!m_placed.emplace(index, matrix).second) {
                throw GltfFault("a node is in the scene twice, or within itself");
            }
            m_order.push_back(index);
            wait(memberOf(node, "children"), matrix);
        }
    }

    Result<> addNode(const json& node, const glm::dmat4& matrix)
    {
        if (!node.contains("mesh")) {
            return {};
        }
        const json& mesh = m_data.entry("meshes", node.at("mesh"));
        // A skinned mesh goes where its joints put it, wherever its own node is.
        const std::vector<glm::dmat4> joints = jointsOf(node);
        const std::vector<glm::dmat4> instances = instancesOf(node);
        const auto weights = node.value("weights", mesh.value("weights", std::vector<double>()));
        for (const json& primitive : mesh.at("primitives")) {
            const MeshPart part = partOf(primitive, weights, joints);
            for (auto instance = instances.begin();
                 !part.triangles.empty() && instance != instances.end(); ++instance) {
                if (Result<> added =
                        m_gatherer.add(part, joints.empty() ? matrix * *instance : *instance);
                    !added) {
                    return added;
                }
            }
        }
        return {};
    }

    std::vector<glm::dmat4> instancesOf(const json& node)
    {
        std::map<std::string, GltfNumbers> parts;
        std::size_t count = 1;
        for (const auto& [name, index] :
             memberOf(extensionOf(node, "EXT_mesh_gpu_instancing"), "attributes").items()) {
            count = (parts[name] = m_data.accessor(index)).count();
        }
        std::vector<glm::dmat4> instances;
        for (std::size_t index = 0; index < count; ++index) {
            const auto partOr = [&](const char* name, const glm::dvec4& usual) {
                return parts.contains(name) ? parts.at(name)[index] : usual;
            };
            instances.push_back(matrixOf(partOr("TRANSLATION", glm::dvec4(0.0)),
                                         partOr("ROTATION", {0.0, 0.0, 0.0, 1.0}),
                                         partOr("SCALE", glm::dvec4(1.0))));
        }
        return instances;
    }

    std::vector<glm::dmat4> jointsOf(const json& node)
    {
        if (!node.contains("skin")) {
            return {};
        }
        const json& skin = m_data.entry("skins", node.at("skin"));
        const GltfNumbers binds = skin.contains("inverseBindMatrices")
                                      ? m_data.accessor(skin.at("inverseBindMatrices"))
                                      : GltfNumbers();
        std::vector<glm::dmat4> joints;
        for (const json& joint : skin.at("joints")) {
            const std::size_t first = 16 * joints.size();
            const auto placed = m_placed.find(joint);
            joints.push_back((placed != m_placed.end() ? placed->second : glm::dmat4(1.0)) *
                             (first + 16 <= binds.values.size()
                                  ? glm::make_mat4(&binds.values[first])
                                  : glm::dmat4(1.0)));
        }
        return joints;
    }

    MeshPart partOf(const json& primitive, std::span<const double> weights,
                    std::span<const glm::dmat4> joints)
    {

        std::map<std::string, GltfNumbers> attributes = m_data.attributesOf(primitive);
        const GltfNumbers& positions = attributes["POSITION"];

        MeshPart part;
        for (std::size_t index = 0; index < positions.count(); ++index) {
            part.positions.emplace_back(positions[index]);
        }
        const json& targets = memberOf(primitive, "targets");
        for (std::size_t target = 0; target < std::min(weights.size(), targets.size()); ++target) {
            if (weights[target] != 0.0 && targets.at(target).contains("POSITION")) {
                const GltfNumbers moves = m_data.accessor(targets.at(target).at("POSITION"));
                for (std::size_t index = 0; index < part.positions.size(); ++index) {
                    part.positions[index] += weights[target] * glm::dvec3(moves[index]);
                }
            }
        }
        pose(part.positions, joints, attributes["JOINTS_0"], attributes["WEIGHTS_0"]);

        if (!attributes.contains("indices")) {
            std::vector<double>& indices = attributes["indices"].values;
            indices.resize(positions.count());
            std::iota(indices.begin(), indices.end(), 0.0);
        }
        part.triangles = trianglesOf(part.positions.empty() ? 0 : primitive.value("mode", 4),
                                     attributes["indices"].values);
        colour(part, primitive, attributes);
        return part;
    }

    static void pose(std::vector<glm::dvec3>& positions, std::span<const glm::dmat4> joints,
                     const GltfNumbers& which, const GltfNumbers& weights)
    {
        for (std::size_t index = 0; !joints.empty() && index < positions.size(); ++index) {
            glm::dvec4 sum(0.0);
            for (int part = 0; part < 4; ++part) {
                if (const double joint = which[index][part];
                    joint >= 0.0 && joint < static_cast<double>(joints.size())) {
                    sum += weights[index][part] * (joints[static_cast<std::size_t>(joint)] *
                                                   glm::dvec4(positions[index], 1.0));
                }
            }
            positions[index] = sum.w > 0.0 ? glm::dvec3(sum) / sum.w : positions[index];
        }
    }

    void colour(MeshPart& part, const json& primitive,
                std::map<std::string, GltfNumbers>& attributes)
    {
        const GltfNumbers& colours = attributes["COLOR_0"];
        for (std::size_t index = 0; index < colours.count(); ++index) {
            part.colours.emplace_back(colours[index]);
        }
        part.material.isLinear = true;
        if (!primitive.contains("material")) {
            return;
        }
        const json& material = m_data.entry("materials", primitive.at("material"));
        const json& glossy = extensionOf(material, "KHR_materials_pbrSpecularGlossiness");
        const json& surface = glossy.empty() ? memberOf(material, "pbrMetallicRoughness") : glossy;
        part.material.tint = vectorUnder(
            surface, glossy.empty() ? "baseColorFactor" : "diffuseFactor", glm::dvec4(1.0));
        const json& use = memberOf(surface, glossy.empty() ? "baseColorTexture" : "diffuseTexture");
        if (use.empty()) {
            return;
        }
        takeTexture(part.material, m_data.entry("textures", use.at("index")));

        const json& transform = extensionOf(use, "KHR_texture_transform");
        const glm::dvec2 offset = vectorUnder(transform, "offset", glm::dvec4(0.0));
        const glm::dvec2 scale = vectorUnder(transform, "scale", glm::dvec4(1.0));
        const double angle = transform.value("rotation", 0.0);
        const glm::dmat2 turn(std::cos(angle), -std::sin(angle), std::sin(angle), std::cos(angle));
        const GltfNumbers& places = attributes[fmt::format(
            "TEXCOORD_{}", transform.value("texCoord", use.value("texCoord", 0)))];
        for (std::size_t index = 0; index < places.count(); ++index) {
            part.places.emplace_back(offset + turn * (scale * glm::dvec2(places[index])));
        }
    }

    void takeTexture(MeshMaterial& material, const json& texture)
    {
        if (texture.contains("sampler")) {
            const auto wrapOf = [&](const char* key) {
                constexpr int clamp = 33071;
                constexpr int mirror = 33648;
                const int code = m_data.entry("samplers", texture.at("sampler")).value(key, 0);
                const auto otherwise =
                    code == mirror ? MeshMaterial::Wrap::Mirror : MeshMaterial::Wrap::Repeat;
                return code == clamp ? MeshMaterial::Wrap::Clamp : otherwise;
            };
            material.wraps = {wrapOf("wrapS"), wrapOf("wrapT")};
        }
        const json& holder =
            texture.contains("source") ? texture : extensionOf(texture, "EXT_texture_webp");
        if (!holder.contains("source")) {
            material.texture = m_gatherer.textureIn(texture.value("name", "without a picture"), {});
            return;
        }
        const json& image = m_data.entry("images", holder.at("source"));
        const std::string name = "image " + holder.at("source").dump();
        const std::string uri = image.value("uri", "");
        if (image.contains("bufferView")) {
            material.texture = m_gatherer.textureIn(name, m_data.view(image.at("bufferView")));
        } else if (const std::optional<std::string> bytes = bytesInUri(uri)) {
            material.texture = m_gatherer.textureIn(name, *bytes);
        } else {
            material.texture = m_gatherer.textureNamed(pathInUri(uri));
        }
    }

    GltfData m_data;
    MeshGatherer& m_gatherer;
    std::map<json, glm::dmat4> m_placed; ///< Each node of the scene, by its index.
    std::vector<json> m_order;
};

} // namespace

Result<> readGltf(const std::string& bytes, MeshGatherer& gatherer)
{
    try {
        return GltfScene(bytes, gatherer).gather();
    } catch (const GltfFault& fault) {
        return unreadableMesh(fault.what());
    } catch (const json::exception& fault) {
        const std::string words = fault.what();
        return unreadableMesh("it is not valid glTF:" + words.substr(words.find(']') + 1));
    }
}

} // namespace slimewright
