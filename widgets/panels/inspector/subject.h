#pragma once

#include "widgets/editing/document/document.h"

namespace slimewright {

/// What the inspector shows: one record, or several objects at once.
struct Subject {
    /// The first gives the fields and the values on show.
    std::vector<Address> addresses;

    static Subject selectedIn(const Document& document);

    /// The first record's fields that all the others have too.
    [[nodiscard]] std::vector<const Field*> sharedFields(const Project& project) const;

    /// The value that each has for the field.
    [[nodiscard]] std::vector<Value> valuesOf(const Project& project, const std::string& key) const;

    bool operator==(const Subject&) const = default;
};

} // namespace slimewright
