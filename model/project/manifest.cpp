#include "model/project/manifest.h"

namespace slimewright {

const Description<Manifest>& describe(const Manifest& /*manifest*/)
{
    static const Description<Manifest> description = Description<Manifest>().add(
        "Project",
        {
            field("name", &Manifest::name).label("Name").help("The project's title."),
            field("startLevel", &Manifest::startLevel)
                .label("Start level")
                .refersTo("level")
                .help("The level or stage that a game begins in, unless it asks for another."),
            field("playerSlime", &Manifest::playerSlime)
                .label("Player slime")
                .refersTo("slime")
                .help("The swarm that a game plays its levels with, unless it asks for another."),
            field("inheritance", &Manifest::inheritance)
                .label("Inheritance")
                .range(1, 2)
                .help("How two shapes with no authored combo combine. Version 1 blends "
                      "their points, and 2 passes on whole genes."),
        });
    return description;
}

} // namespace slimewright
