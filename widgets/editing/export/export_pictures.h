#pragma once

#include "model/format/project_files.h"
#include "model/geometry/level_solids.h"
#include "widgets/render/viewport/scene_renderer.h"

#include <set>

namespace slimewright {

struct ExportPictures {
    Files files; ///< PNGs, by their paths within the export.
    std::set<std::string> untaken;
    std::string warning; ///< Why some were left out, if any were.
};

/// Makes the icons and the hint pictures of an export. Use it on the interface thread.
class PictureStudio {
public:
    ExportPictures picturesOf(const Project& asStored);

private:
    /// Gives whether every one could be taken.
    bool takeHints(const Project& project, Files& hints);

    std::unique_ptr<SceneRenderer> m_renderer; ///< Made when it is first needed.

    /// The hints are taken again only once what they were taken of has changed.
    Assets<Level> m_levels;
    Meshes m_meshes;
    std::optional<Files> m_hints;
};

} // namespace slimewright
