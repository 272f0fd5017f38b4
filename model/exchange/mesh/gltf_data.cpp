#include "model/exchange/mesh/gltf_data.h"

#include "model/exchange/mesh/mesh_screening.h"
#include "model/format/disk_file.h"

#include <draco/compression/decode.h>
#include <fmt/format.h>
#include <meshoptimizer.h>

#include <QtEndian>
#include <limits>

namespace slimewright {
namespace {

using nlohmann::json;

constexpr std::size_t mostElements = 3 * Triangles::most;
constexpr std::size_t mostExpandedBytes = std::size_t{512} << 20U;

std::size_t sizeUnder(const json& object, const char* key, std::size_t otherwise = 0)
{
    const json& value = object.contains(key) ? object.at(key) : json(otherwise);
    if (!value.is_number() || value < 0 || value > std::numeric_limits<std::uint32_t>::max()) {
        throw GltfFault(fmt::format("\"{}\" is not a size", key));
    }
    return value.get<std::size_t>();
}

std::string_view sliceOf(std::string_view bytes, std::size_t offset, std::size_t length)
{
    if (offset + length > bytes.size()) {
        throw GltfFault("its data is shorter than it says, as if it had been cut short");
    }
    return bytes.substr(offset, length);
}

/// One of glTF's types of number.
struct Component {
    std::size_t size = 0;
    double largest = 1.0; ///< What stands for 1, if it is normalized.
    double (*read)(const char* bytes) = nullptr;

    template <class Number>
    static Component of()
    {
        return {sizeof(Number),
                std::is_integral_v<Number> ? static_cast<double>(std::numeric_limits<Number>::max())
                                           : 1.0,
                [](const char* bytes) {
                    return static_cast<double>(qFromLittleEndian<Number>(bytes));
                }};
    }
};

const Component& componentOf(const json& owner)
{
    static const std::map<std::size_t, Component> all = {
        {5120, Component::of<qint8>()},   {5121, Component::of<quint8>()},
        {5122, Component::of<qint16>()},  {5123, Component::of<quint16>()},
        {5125, Component::of<quint32>()}, {5126, Component::of<float>()}};
    const auto found = all.find(sizeUnder(owner, "componentType"));
    if (found == all.end()) {
        throw GltfFault("an accessor has an unknown componentType");
    }
    return found->second;
}

std::size_t widthOf(const json& accessor)
{
    static const std::map<std::string, std::size_t> widths = {
        {"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}, {"MAT4", 16}};
    const auto found = widths.find(accessor.value("type", ""));
    if (found == widths.end()) {
        throw GltfFault("an accessor has an unknown type");
    }
    return found->second;
}

GltfNumbers numbersIn(std::string_view view, const json& owner, const Component& component,
                      std::size_t count, std::size_t width, std::size_t stride = 0)
{
    stride = stride > 0 ? stride : width * component.size;
    const std::string_view bytes =
        sliceOf(view, sizeUnder(owner, "byteOffset"),
                count > 0 ? (count - 1) * stride + width * component.size : 0);
    GltfNumbers numbers{width};
    numbers.values.reserve(count * width);
    for (std::size_t index = 0; index < count * width; ++index) {
        numbers.values.push_back(
            component.read(&bytes[index / width * stride + index % width * component.size]));
    }
    return numbers;
}

void normalize(GltfNumbers& numbers, const json& accessor)
{
    if (accessor.value("normalized", false)) {
        const double largest = componentOf(accessor).largest;
        for (double& value : numbers.values) {
            value = std::max(value / largest, -1.0);
        }
    }
}

bool isRead(const std::string& attribute)
{
    return attribute == "POSITION" || attribute == "COLOR_0" || attribute == "JOINTS_0" ||
           attribute == "WEIGHTS_0" || (attribute >= "TEXCOORD_0" && attribute <= "TEXCOORD_7");
}

} // namespace

glm::dvec4 GltfNumbers::operator[](std::size_t row) const
{
    glm::dvec4 vector(0.0);
    for (std::size_t part = 0; row < count() && part < std::min<std::size_t>(width, 4); ++part) {
        vector[static_cast<int>(part)] = values[row * width + part];
    }
    return vector;
}

GltfData::GltfData(std::string_view bytes, const MeshGatherer& gatherer)
    : m_gatherer(gatherer)
{
    const GlbChunks chunks = bytes.starts_with("glTF") ? chunksOfGlb(bytes) : GlbChunks{bytes};
    m_root = json::parse(chunks.json);
    m_binaryChunk = chunks.binary;
}

const json& GltfData::entry(const char* list, const json& index) const
{
    const json& entries = memberOf(m_root, list);
    if (!entries.is_array() || !index.is_number_unsigned() || index >= entries.size()) {
        throw GltfFault(fmt::format("\"{}\" has no entry {}", list, index.dump().substr(0, 20)));
    }
    return entries[index.get<std::size_t>()];
}

std::string_view GltfData::buffer(const json& index)
{
    const json& buffer = entry("buffers", index);
    if (!buffer.contains("uri")) {
        return m_binaryChunk;
    }
    const auto [known, isNew] = m_buffers.try_emplace(index.get<std::size_t>());
    if (isNew) {
        const auto uri = buffer.at("uri").get<std::string>();
        std::optional<std::string> bytes = bytesInUri(uri);
        // Many models call it scene.bin, so it is not searched for as a texture is.
        const std::filesystem::path path = m_gatherer.file.path.parent_path() / pathInUri(uri);
        if (std::error_code ignored; !bytes && is_regular_file(path, ignored)) {
            bytes = readFile(path).value_or("");
        }
        if (!bytes) {
            throw GltfFault(
                fmt::format("its data, \"{}\", was not found beside it", pathInUri(uri)));
        }
        known->second = std::move(*bytes);
    }
    return known->second;
}

std::string_view GltfData::view(const json& index)
{
    const json& view = entry("bufferViews", index);
    const json& compressed = extensionOf(view, "EXT_meshopt_compression");
    if (compressed.empty()) {
        return sliceOf(buffer(view.at("buffer")), sizeUnder(view, "byteOffset"),
                       sizeUnder(view, "byteLength"));
    }
    const auto [known, isNew] = m_expandedViews.try_emplace(index.get<std::size_t>());
    if (isNew) {
        known->second = expanded(compressed);
    }
    return known->second;
}

std::string GltfData::expanded(const json& compressed)
{
    const std::string_view source =
        sliceOf(buffer(compressed.at("buffer")), sizeUnder(compressed, "byteOffset"),
                sizeUnder(compressed, "byteLength"));
    const std::size_t count = sizeUnder(compressed, "count");
    const std::size_t stride = sizeUnder(compressed, "byteStride");
    const std::string mode = compressed.value("mode", "");
    const std::string filter = compressed.value("filter", "NONE");

    // The library only asserts these.
    const bool isIndices = (mode == "INDICES" || (mode == "TRIANGLES" && count % 3 == 0)) &&
                           (stride == 2 || stride == 4) && filter == "NONE";
    const bool isAttributes =
        mode == "ATTRIBUTES" && stride % 4 == 0 && stride > 0 && stride <= 256 &&
        (filter == "NONE" || filter == "EXPONENTIAL" || (filter == "OCTAHEDRAL" && stride <= 8) ||
         (filter == "QUATERNION" && stride == 8));
    m_expandedBytes += count * stride;
    if ((!isIndices && !isAttributes) || m_expandedBytes > mostExpandedBytes) {
        throw GltfFault("its EXT_meshopt_compression data is of an unknown form, or too large");
    }
    std::string bytes(count * stride, '\0');
    using Decode = int (*)(void*, std::size_t, std::size_t, const unsigned char*, std::size_t);
    const Decode ofIndices = mode == "TRIANGLES" ? Decode{meshopt_decodeIndexBuffer}
                                                 : Decode{meshopt_decodeIndexSequence};
    const Decode decode = isAttributes ? Decode{meshopt_decodeVertexBuffer} : ofIndices;
    if (decode(bytes.data(), count, stride, reinterpret_cast<const unsigned char*>(source.data()),
               source.size()) != 0) {
        throw GltfFault("its EXT_meshopt_compression data is damaged");
    }
    if (filter == "EXPONENTIAL") {
        meshopt_decodeFilterExp(bytes.data(), count, stride);
    } else if (filter == "OCTAHEDRAL") {
        meshopt_decodeFilterOct(bytes.data(), count, stride);
    } else if (filter == "QUATERNION") {
        meshopt_decodeFilterQuat(bytes.data(), count, stride);
    }
    return bytes;
}

/// A small file can name one large accessor any number of times.
void GltfData::spend(std::size_t numbers)
{
    m_numbersRead += numbers;
    if (m_numbersRead > 60 * Triangles::most || m_gatherer.stop.stop_requested()) {
        throw GltfFault("it has too many vertices");
    }
}

GltfNumbers GltfData::accessor(const json& index)
{
    const json& accessor = entry("accessors", index);
    const std::size_t count = std::min(sizeUnder(accessor, "count"), mostElements);
    const std::size_t width = widthOf(accessor);
    const Component& component = componentOf(accessor);
    spend(count * width);
    GltfNumbers numbers{width};
    if (accessor.contains("bufferView")) {
        const json& own = accessor.at("bufferView");
        numbers = numbersIn(view(own), accessor, component, count, width,
                            sizeUnder(entry("bufferViews", own), "byteStride"));
    }
    numbers.values.resize(count * width);

    if (const json& sparse = memberOf(accessor, "sparse"); !sparse.empty()) {
        const std::size_t changed = std::min(sizeUnder(sparse, "count"), count);
        const json& where = sparse.at("indices");
        const json& what = sparse.at("values");
        const GltfNumbers rows =
            numbersIn(view(where.at("bufferView")), where, componentOf(where), changed, 1);
        const GltfNumbers values =
            numbersIn(view(what.at("bufferView")), what, component, changed, width);
        for (std::size_t part = 0; part < changed * width; ++part) {
            if (const double row = rows.values[part / width];
                row >= 0.0 && row < static_cast<double>(count)) {
                numbers.values[static_cast<std::size_t>(row) * width + part % width] =
                    values.values[part];
            }
        }
    }
    normalize(numbers, accessor);
    return numbers;
}

std::map<std::string, GltfNumbers> GltfData::attributesOf(const json& primitive)
{
    std::map<std::string, GltfNumbers> attributes;
    if (const json& draco = extensionOf(primitive, "KHR_draco_mesh_compression"); !draco.empty()) {
        addDracoAttributes(primitive, draco, attributes);
    } else if (primitive.contains("indices")) {
        attributes["indices"] = accessor(primitive.at("indices"));
    }
    for (const auto& [name, index] : primitive.at("attributes").items()) {
        if (isRead(name) && !attributes.contains(name)) {
            attributes[name] = accessor(index);
        }
    }
    return attributes;
}

void GltfData::addDracoAttributes(const json& primitive, const json& draco,
                                  std::map<std::string, GltfNumbers>& attributes)
{
    const std::string_view bytes = view(draco.at("bufferView"));
    draco::DecoderBuffer source;
    source.Init(bytes.data(), bytes.size());
    const auto decoded = draco::Decoder().DecodeMeshFromBuffer(&source);
    if (!decoded.ok()) {
        throw GltfFault("its KHR_draco_mesh_compression data is damaged");
    }
    const draco::Mesh& mesh = *decoded.value();
    spend(std::size_t{3} * mesh.num_faces());
    std::vector<double>& indices = attributes["indices"].values;
    for (draco::FaceIndex face(0); face < mesh.num_faces(); ++face) {
        for (const draco::PointIndex& corner : mesh.face(face)) {
            indices.push_back(corner.value());
        }
    }
    for (const auto& [name, id] : draco.at("attributes").items()) {
        const draco::PointAttribute* attribute =
            mesh.GetAttributeByUniqueId(id.get<std::uint32_t>());
        if (attribute == nullptr || !isRead(name)) {
            continue;
        }
        const json& accessor = entry("accessors", primitive.at("attributes").at(name));
        GltfNumbers& numbers = attributes[name] = {widthOf(accessor)};
        spend(numbers.width * mesh.num_points());
        numbers.values.resize(numbers.width * mesh.num_points());
        for (draco::PointIndex point(0); point < mesh.num_points(); ++point) {
            attribute->ConvertValue(attribute->mapped_index(point),
                                    static_cast<std::int8_t>(numbers.width),
                                    &numbers.values[numbers.width * point.value()]);
        }
        if (!attribute->normalized()) {
            normalize(numbers, accessor);
        }
    }
}

const json& memberOf(const json& object, const char* name)
{
    static const json none = json::object();
    const auto found = object.find(name);
    return found != object.end() ? *found : none;
}

std::optional<std::string> bytesInUri(const std::string& uri)
{
    if (!uri.starts_with("data:")) {
        return std::nullopt;
    }
    return QByteArray::fromBase64(QByteArray::fromStdString(uri.substr(uri.find(',') + 1)))
        .toStdString();
}

std::string pathInUri(const std::string& uri)
{
    return QByteArray::fromPercentEncoding(QByteArray::fromStdString(uri)).toStdString();
}

} // namespace slimewright
