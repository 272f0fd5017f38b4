#pragma once

#include "model/field/description.h"

#include <slimewright/result.h>

namespace slimewright {

struct Assignment {
    std::size_t index = 0; ///< Of the field.
    Value value;
};

/// The index of the field with that key, or what was probably meant.
Result<std::size_t> requireKey(std::span<const Field> fields, std::string_view key);

/// Reads "KEY=VALUE" as an allowed value for one of the fields.
Result<Assignment> parseAssignment(std::span<const Field> fields, std::string_view text);

/// Applies each "KEY=VALUE" to a copy of the record.
template <class Record>
Result<Record> withAssignments(Record record, std::span<const std::string> texts)
{
    const Description<Record>& description = describe(record);
    for (const std::string& text : texts) {
        const Result<Assignment> assignment = parseAssignment(description.fields(), text);
        if (!assignment) {
            return assignment.error();
        }
        description.write(record, assignment->index, assignment->value);
    }
    return record;
}

} // namespace slimewright
