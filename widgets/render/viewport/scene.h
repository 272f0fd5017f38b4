#pragma once

#include "model/geometry/figure.h"
#include "physics/bodies/capsule/jump_arc.h"
#include "physics/modes/level/face.h"
#include "physics/modes/level/follow_camera.h"
#include "physics/modes/level/level_frame.h"

#include <QImage>
#include <QString>
#include <memory>

namespace slimewright {

/// The workings of the slime that can be drawn over it.
struct Overlays {
    bool spheres = false;
    bool forces = false;
    bool targets = false;
    bool leash = false;
    bool contacts = false;
    bool rules = false;
    bool arcs = false;
    bool reach = false;
};

struct NamedArc {
    QString name;
    glm::dvec3 heading{0.0};
    JumpArc arc;
};

struct ItemLook {
    static constexpr int side = 128; ///< Of an icon, in pixels.

    QImage icon;
    Colour colour;
};

using ItemLooks = std::vector<ItemLook>;

struct SceneItem {
    glm::dvec3 centre{0.0};
    double radius = 0.0;  ///< m
    std::size_t look = 0; ///< Of the scene's.
    bool isHeld = false;
    double hover = 0.0; ///< m by which it is drawn above its place
};

/// Triangles that lie on the level's surfaces, to colour them.
struct Tints {
    struct Vertex {
        glm::vec3 position{0.0F};
        glm::vec3 colour{0.0F};
        float pattern = 0.0F; ///< 0 is plain, 1 dotted and 2 hatched.
    };

    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
};

/// All that a picture of the game is made from.
struct Scene {
    std::shared_ptr<const Figures> level;
    std::shared_ptr<const StaticWorld> world; ///< For the overlay of the rules.
    LevelFrame frame;
    SwarmSlime slime;
    Face face;
    CameraPose camera;
    Overlays overlays;
    std::vector<NamedArc> arcs;
    std::vector<SceneItem> items;
    std::shared_ptr<const ItemLooks> itemLooks;
    std::shared_ptr<const Tints> tints;
};

} // namespace slimewright
