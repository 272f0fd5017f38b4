#pragma once

#include "model/field/field.h"

#include <memory>
#include <vector>

namespace slimewright {

// The part of a Description that is the same for every type of record. It is not a template, so
// that it is compiled once. Only description.h uses it, and that header keeps the types straight.

/// Reads and writes one field of a record.
class FieldAccess {
public:
    virtual ~FieldAccess() = default;
    [[nodiscard]] virtual Value read(const void* record) const = 0;
    virtual void write(void* record, const Value& value) const = 0;
};

/// Finds one part of a record.
class PartAccess {
public:
    virtual ~PartAccess() = default;
    [[nodiscard]] virtual const void* find(const void* record) const = 0;
    [[nodiscard]] virtual void* find(void* record) const = 0;
};

/// A Field with the means to read and write it.
struct AccessibleField {
    AccessibleField(std::string_view key, FieldType type, std::unique_ptr<const FieldAccess> means);
    AccessibleField(const AccessibleField& other);
    AccessibleField& operator=(const AccessibleField& other);
    ~AccessibleField();

    void setText(std::string Field::* part, std::string_view text);

    Field field;
    std::shared_ptr<const FieldAccess> access;
};

class FieldTable {
public:
    FieldTable();
    FieldTable(const FieldTable& other);
    FieldTable& operator=(const FieldTable& other);
    ~FieldTable();

    /// Adds a field of that part of the record or, with no part, of the record itself. Its default
    /// is read from `defaults`.
    void add(const AccessibleField& own, std::string_view group, std::string_view prefix,
             const std::shared_ptr<const PartAccess>& part, const void* defaults);

    /// Adds every field of that part, with the key and the group that it has in `table`.
    void addAll(const FieldTable& table, const std::shared_ptr<const PartAccess>& part,
                const void* defaults);

    [[nodiscard]] std::span<const Field> fields() const { return m_fields; }
    [[nodiscard]] const FieldAccess& accessAt(std::size_t index) const
    {
        return *m_accesses[index];
    }
    [[nodiscard]] std::vector<Value> readAll(const void* record) const;
    void clampToRanges(void* record) const;

private:
    void append(Field field, std::shared_ptr<const FieldAccess> access,
                const std::shared_ptr<const PartAccess>& part, const void* defaults);

    std::vector<Field> m_fields;
    std::vector<std::shared_ptr<const FieldAccess>> m_accesses;
};

} // namespace slimewright
