#pragma once

#include "model/field/description.h"

#include <array>
#include <memory>

namespace slimewright {

/// A picture's file, byte for byte. Its key is the whole name of that file, with its ending.
struct Picture {
    static constexpr std::array<std::string_view, 4> endings = {".png", ".svg", ".jpg", ".jpeg"};

    /// Never null. It is shared, so that copying a project stays cheap.
    std::shared_ptr<const std::string> bytes = std::make_shared<const std::string>();

    static Picture of(std::string bytes)
    {
        return {std::make_shared<const std::string>(std::move(bytes))};
    }

    /// The one of `endings` that the name has, in any case, or else nothing.
    static std::string endingOf(const std::string& name);

    bool operator==(const Picture& other) const
    {
        return bytes == other.bytes || *bytes == *other.bytes;
    }
};

/// It has no fields.
const Description<Picture>& describe(const Picture& picture);

} // namespace slimewright
