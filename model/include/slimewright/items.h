#pragma once

#include <slimewright/vector3.h>

#include <cstdint>
#include <string>

namespace slimewright {

/// A row of the items table.
struct ItemInfo {
    std::string key{};
    std::string name{};
    std::string icon{};       ///< A picture's path within the export's folder, or empty.
    std::uint32_t colour = 0; ///< 0xRRGGBB, in sRGB.
    double size = 0.0;        ///< m across
    bool isUnique = false;

    /// The paths of two PNGs that an export makes: the icon, or with none a gem of its colour, and
    /// a unique item's hint picture. That is missing with no hint camera, or no OpenGL to take it.
    std::string iconPng{};
    std::string hintPng{};
};

/// An item that lies in the level, or floats in the slime.
struct WorldItem {
    std::string id{};   ///< Of the instance. It is the same in every game.
    std::string item{}; ///< The key of its type.
    Vector3 centre{};
    double radius = 0.0; ///< m. A held one is drawn smaller if it would not fit in the slime.
    bool isHeld = false;
    int index = 0; ///< Its place among all the level's items, from 0.
};

/// The camera for a unique item's hint picture. Its top is toward the world's up.
struct HintView {
    std::string item{};
    Vector3 eye{};
    Vector3 target{};
    double fieldOfView = 0.0; ///< Degrees, from the bottom of the square to its top.
};

/// A part of a picture, as fractions of its width and height.
struct Crop {
    double left = 0.0;
    double right = 1.0;
    double top = 0.0;
    double bottom = 1.0;
};

/// The part of a picture of any size that makes a hint picture.
Crop centredSquare(int width, int height);

} // namespace slimewright
