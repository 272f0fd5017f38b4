#include "model/project/project.h"
#include "model/project/slimes/body_traits.h"
#include "model/project/slimes/swarm_slime.h"
#include "model/text/spelling.h"

#include <fmt/format.h>

// Finds a project's slime for one use or another. project.h declares these.

namespace slimewright {

Result<SwarmSlime> swarmNamed(const Project& project, const std::string& key)
{
    if (const Result<> exists = requireAsset(project, AssetKind::Slime, key); !exists) {
        return exists.error();
    }
    const Slime& slime = project.slimes.at(key);
    if (slime.kind() != Body::Swarm) {
        return Error{.cause =
                         fmt::format("The slime \"{}\" is a {}, and levels are played by swarms.",
                                     key, keyOf(slime.kind())),
                     .cure = "Choose a swarm slime."};
    }
    return slime.swarm();
}

Result<Slime> sideSlimeNamed(const Project& project, const std::string& key)
{
    if (const Result<> exists = requireAsset(project, AssetKind::Slime, key); !exists) {
        return exists.error();
    }
    const Slime& slime = project.slimes.at(key);
    if (playsStages(slime.kind())) {
        return slime;
    }
    std::vector<std::string> others;
    for (const Body body : allBodies) {
        if (playsStages(body)) {
            others.push_back("a " + keyOf(body));
        }
    }
    return Error{.cause =
                     fmt::format("The slime \"{}\" is a {}, and a stage is played with {} slime.",
                                 key, keyOf(slime.kind()), eitherOf(others)),
                 .cure = "Choose one of those."};
}

} // namespace slimewright
