#include "model/exchange/mesh/mesh_gatherer.h"

#include "model/exchange/mesh/mesh_screening.h"
#include "model/text/spelling.h"

#include <fmt/format.h>
#include <stb_image.h>

#include <QDir>

namespace slimewright {
namespace {

/// Qt reads few of the forms of TGA that are in use.
QImage readTga(const std::filesystem::path& file)
{
    constexpr int longestSide = 8192;
    const std::string name = file.string();
    int width = 0;
    int height = 0;
    if (stbi_info(name.c_str(), &width, &height, nullptr) == 0 ||
        std::max(width, height) > longestSide) {
        return {};
    }
    stbi_uc* const pixels = stbi_load(name.c_str(), &width, &height, nullptr, STBI_rgb_alpha);
    return {pixels, width, height, QImage::Format_RGBA8888, stbi_image_free, pixels};
}

} // namespace

Result<> MeshGatherer::add(const MeshPart& part, const glm::dmat4& matrix)
{
    Triangles& all = file.triangles;
    if (all.faces.size() + part.triangles.size() > Triangles::most) {
        return tooManyTriangles(all.faces.size() + part.triangles.size());
    }
    if (stop.stop_requested()) {
        return Error{.cause = "The import was cancelled."};
    }
    // A mirrored node turns its triangles inside out.
    const bool isMirrored = glm::determinant(glm::dmat3(matrix)) < 0.0;
    for (std::array<std::uint32_t, 3> corners : part.triangles) {
        if (std::ranges::max(corners) >= part.positions.size()) {
            return unreadableMesh("a triangle names a vertex that is not there");
        }
        if (isMirrored) {
            std::swap(corners[1], corners[2]);
        }
        Triangles::Face& face = all.faces.emplace_back();
        std::array<glm::vec2, 3> places{};
        glm::vec3 colour(0.0F);
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const std::uint32_t index = corners[corner];
            face.corners[corner] = static_cast<std::uint32_t>(all.vertices.size());
            all.vertices.emplace_back(matrix * glm::dvec4(part.positions[index], 1.0));
            places[corner] = index < part.places.size() ? part.places[index] : glm::vec2(0.0F);
            colour += index < part.colours.size() ? part.colours[index] : glm::vec3(1.0F);
        }
        face.colour = part.material.colourOf(places, colour / 3.0F);
    }
    return {};
}

std::optional<std::filesystem::path> MeshGatherer::find(std::string name) const
{
    std::ranges::replace(name, '\\', '/');
    const QDir beside = QFileInfo(QString::fromStdString(file.path.string())).dir();
    const QFileInfo given(beside, QString::fromStdString(name));
    if (given.isFile()) {
        return given.filesystemFilePath();
    }
    constexpr qsizetype mostFolders = 200;
    const QStringList folders =
        QStringList{"."} + beside.entryList(QDir::Dirs | QDir::NoDotAndDotDot).mid(0, mostFolders) +
        QStringList{"../Textures", "../textures"};
    for (const QString& folder : folders) {
        const QDir own(beside.filePath(folder));
        for (const QString& entry : own.entryList(QDir::Files)) {
            if (entry.compare(given.fileName(), Qt::CaseInsensitive) == 0) {
                return QFileInfo(own, entry).filesystemFilePath();
            }
        }
    }
    return std::nullopt;
}

QImage MeshGatherer::textureNamed(const std::string& name)
{
    if (const auto known = m_textures.find(name); known != m_textures.end()) {
        return known->second;
    }
    const std::optional<std::filesystem::path> path = find(name);
    QImage image;
    if (path) {
        const bool isTga = lowerCase(path->extension().string()) == ".tga";
        image = isTga ? readTga(*path) : QImage(QString::fromStdString(path->string()));
    }
    if (image.isNull()) {
        file.warnings.push_back(
            fmt::format("The texture \"{}\" {}, so its colours are left out.", name,
                        path ? "cannot be read" : "was not found beside the mesh"));
    }
    return m_textures[name] = image.convertToFormat(QImage::Format_ARGB32);
}

QImage MeshGatherer::textureIn(const std::string& name, std::string_view bytes)
{
    const auto [known, isNew] = m_textures.try_emplace(name);
    if (isNew) {
        known->second =
            QImage::fromData(QByteArrayView(bytes)).convertToFormat(QImage::Format_ARGB32);
    }
    if (isNew && known->second.isNull()) {
        file.warnings.push_back(
            fmt::format("The texture \"{}\" cannot be read, so its colours are left out.", name));
    }
    return known->second;
}

Error unreadableMesh(const std::string& why)
{
    return {.cause = "The mesh cannot be read (" + why + ").",
            .cure = "Export it again from the program that made it."};
}

} // namespace slimewright
