#include "widgets/editing/export/export_pictures.h"

#include "model/exchange/portable_project.h"
#include "model/geometry/prefabs.h"
#include "physics/modes/quests/catalogue.h"
#include "widgets/controls/basic/file_export.h"
#include "widgets/controls/basic/item_images.h"
#include "widgets/render/viewport/scene.h"

#include <ranges>

namespace slimewright {
namespace {

constexpr int side = 256; // pixels

bool places(const Level& level, const std::string& item)
{
    return std::ranges::any_of(level.objects, [&](const LevelObject& object) {
        return object.shape == ObjectShape(PlacedItem{item});
    });
}

} // namespace

ExportPictures PictureStudio::picturesOf(const Project& asStored)
{
    const std::optional<Project> renamed = withPortableNames(asStored, Unportable::CaseTwins);
    const Project& project = renamed ? *renamed : asStored;
    ExportPictures pictures;
    if (m_hints && m_levels == project.levels && m_meshes == project.meshes) {
        pictures.files = *m_hints;
    } else if (takeHints(project, pictures.files)) {
        m_levels = project.levels;
        m_meshes = project.meshes;
        m_hints = pictures.files;
    } else {
        pictures.warning = "The hint pictures were left out, since there is no OpenGL 3.3 to take "
                           "them with. Any from an earlier export were kept.";
    }
    for (const Row& row : project.table(TableKind::Items).rows) {
        if (!pictures.warning.empty()) {
            pictures.untaken.insert(hintFileOf(row.key));
        }
        pictures.files[iconFileOf(row.key)] = pngOf(imageOf(infoOf(row), project.pictures, side));
    }
    return pictures;
}

bool PictureStudio::takeHints(const Project& project, Files& hints)
{
    for (const std::string& key : playableLevels(project)) {
        const Level level = expanded(project.levels.at(key), project.levels);
        std::shared_ptr<const Figures> figures;
        // The first camera counts, so they are gone through from the last.
        for (const LevelObject& object : std::views::reverse(level.objects)) {
            if (!is<HintCamera>(object)) {
                continue;
            }
            const HintView view = hintViewOf(object);
            if (hints.contains(hintFileOf(view.item)) && !places(level, view.item)) {
                continue;
            }
            if (!m_renderer) {
                m_renderer = SceneRenderer::create().value_or(nullptr);
            }
            if (!figures) {
                figures = std::make_shared<const Figures>(figuresOf(level, project.meshes));
            }
            const QImage picture =
                m_renderer
                    ? m_renderer->render({.level = figures, .camera = poseOf(view)}, {{side, side}})
                    : QImage();
            if (picture.isNull()) {
                return false;
            }
            hints[hintFileOf(view.item)] = pngOf(picture.convertToFormat(QImage::Format_RGB32));
        }
    }
    return true;
}

} // namespace slimewright
