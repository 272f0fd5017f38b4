#pragma once

#include "model/exchange/slime_film.h"
#include "model/format/project_files.h"

namespace slimewright {

/// A GLB for each level, and for each film one of its level with the slime.
Files gltfFilesOf(const Project& project, const SlimeFilms& films);

/// A GLB for each of the project's meshes, at its `meshFileOf`.
Files meshFilesOf(const Project& project);

} // namespace slimewright
