#pragma once

#include "model/field/former_names.h"
#include "model/field/unknown_key.h"
#include "model/format/json_node.h"
#include "model/project/address.h"

namespace slimewright {

/// The values of a record's fields as a file gives them, and all else that was there.
struct RecordContents {
    std::vector<Value> values; ///< A field that the file lacks has its default.
    UnknownKeys unknownKeys;
};

/// Nothing, unless it is a list of three numbers.
std::optional<glm::dvec3> vectorFrom(const nlohmann::json& json);

/// Checks types but not ranges: a value out of range is a listed problem, and is kept.
/// `ownKeys` are those that the caller reads for itself.
Result<RecordContents> readContents(const JsonNode& node, std::span<const Field> fields,
                                    std::span<const std::string_view> ownKeys);

nlohmann::ordered_json jsonOfValue(const Value& value);

void writeFields(nlohmann::ordered_json& json, const RecordView& view);
void writeUnknownKeys(nlohmann::ordered_json& json, const UnknownKeys& unknownKeys);

inline constexpr auto formerNamesKey = "formerNames";

/// Reads the list of texts under that key, if there is one.
Result<> readNames(const JsonNode& record, const char* key, std::vector<std::string>& names);

/// Fills in the described fields and the unknown keys of `record`.
template <class Record>
Result<Record> readRecord(const JsonNode& node, Record record,
                          std::initializer_list<std::string_view> ownKeys)
{
    const Description<Record>& description = describe(record);
    std::vector<std::string_view> readElsewhere(ownKeys);
    if constexpr (requires { record.formerNames; }) {
        readElsewhere.emplace_back(formerNamesKey);
        if (const Result<> read = readNames(node, formerNamesKey, record.formerNames); !read) {
            return read.error();
        }
    }
    Result<RecordContents> contents = readContents(node, description.fields(), readElsewhere);
    if (!contents) {
        return contents.error();
    }
    for (std::size_t index = 0; index < contents->values.size(); ++index) {
        description.write(record, index, contents->values[index]);
    }
    record.unknownKeys = std::move(contents->unknownKeys);
    return record;
}

/// Adds the record's fields, and then its unknown keys, to what `json` holds.
template <class Record>
nlohmann::ordered_json writeRecord(const Record& record, nlohmann::ordered_json json)
{
    writeFields(json, viewOf(record));
    if constexpr (requires { record.formerNames; }) {
        if (!record.formerNames.empty()) {
            json[formerNamesKey] = record.formerNames;
        }
    }
    writeUnknownKeys(json, record.unknownKeys);
    return json;
}

} // namespace slimewright
