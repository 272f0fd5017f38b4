#pragma once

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

/// Fills in the described fields and the unknown keys of `record`.
template <class Record>
Result<Record> readRecord(const JsonNode& node, Record record,
                          std::initializer_list<std::string_view> ownKeys)
{
    const Description<Record>& description = describe(record);
    Result<RecordContents> contents = readContents(node, description.fields(), ownKeys);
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
    writeUnknownKeys(json, record.unknownKeys);
    return json;
}

} // namespace slimewright
