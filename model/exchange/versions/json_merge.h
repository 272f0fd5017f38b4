#pragma once

#include <nlohmann/json.hpp>

#include <optional>

namespace slimewright {

using MergeJson = nlohmann::ordered_json;

/// A value that both sides changed, each in its own way. A side that has none removed it.
struct MergeConflict {
    std::string id;    ///< Of the object, or the key of the row, that it is in.
    std::string title; ///< What a person would call that.
    std::string key;   ///< The field. It is empty if the whole record is in question.
    std::optional<MergeJson> base;
    std::optional<MergeJson> ours;
    std::optional<MergeJson> theirs;
};

struct JsonMerge {
    /// In place of each conflict is an object with only this key, which holds its index.
    static constexpr auto conflictKey = "\x01 conflict";

    MergeJson json;
    std::vector<MergeConflict> conflicts;
};

/// Joins two canonical versions of a file: objects by id, rows by key, and each record by field.
/// There is no base if both sides added the file.
JsonMerge mergeJson(const MergeJson* base, const MergeJson& ours, const MergeJson& theirs);

} // namespace slimewright
