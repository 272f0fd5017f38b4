#pragma once

#include "model/field/field.h"

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

namespace slimewright {

/// A Field with the means to read and write it in an Owner. Its functions chain, to fill it in.
template <class Owner>
struct BoundField {
    Field field;
    std::function<Value(const Owner&)> read;
    std::function<void(Owner&, const Value&)> write;

    BoundField& label(std::string text) { return with(&Field::label, std::move(text)); }
    BoundField& unit(std::string text) { return with(&Field::unit, std::move(text)); }
    BoundField& help(std::string text) { return with(&Field::help, std::move(text)); }
    BoundField& refersTo(std::string kind) { return with(&Field::refersTo, std::move(kind)); }

    BoundField& optional()
    {
        field.isOptional = true;
        return *this;
    }

    BoundField& editedElsewhere()
    {
        field.isInInspector = false;
        return *this;
    }

    BoundField& range(double minimum, double maximum)
    {
        field.range = {minimum, maximum};
        return usually(minimum, maximum);
    }

    BoundField& usually(double minimum, double maximum)
    {
        field.usualRange = {minimum, maximum};
        return *this;
    }

private:
    BoundField& with(std::string Field::* part, std::string text)
    {
        field.*part = std::move(text);
        return *this;
    }
};

template <class Owner>
using BoundFields = std::vector<BoundField<Owner>>;

/// Describes whatever `access` finds in an Owner, const or not.
template <class Owner, class Access>
BoundField<Owner> fieldAt(std::string key, Access access)
{
    using Member = std::remove_cvref_t<std::invoke_result_t<Access, Owner&>>;
    BoundField<Owner> bound;
    bound.field.key = std::move(key);
    bound.field.type = static_cast<FieldType>(Value(Member{}).index());
    bound.read = [access](const Owner& owner) { return Value(std::invoke(access, owner)); };
    bound.write = [access](Owner& owner, const Value& value) {
        std::invoke(access, owner) = std::get<Member>(value);
    };
    return bound;
}

/// Describes a data member.
template <class Owner, class Member>
BoundField<Owner> field(std::string key, Member Owner::* member)
{
    return fieldAt<Owner>(std::move(key), member);
}

/// Describes an enumeration as a text. The names are in its order.
template <class Owner, class Enumeration>
BoundField<Owner> choiceField(std::string key, Enumeration Owner::* member,
                              std::span<const std::string_view> names)
{
    BoundField<Owner> bound;
    bound.field.key = std::move(key);
    bound.field.type = FieldType::Text;
    bound.field.choices.assign(names.begin(), names.end());
    bound.read = [=](const Owner& owner) {
        return Value(std::string(names[static_cast<std::size_t>(owner.*member)]));
    };
    bound.write = [=](Owner& owner, const Value& value) {
        const auto name = std::ranges::find(names, std::get<std::string>(value));
        owner.*member = static_cast<Enumeration>(name - names.begin());
    };
    return bound;
}

/// Every field of an Owner, in the order in which they are saved and shown.
template <class Owner>
class Description {
public:
    /// The fields' defaults are read from `defaults`.
    explicit Description(Owner defaults = {})
        : m_defaults(std::move(defaults))
    {
    }

    /// Adds the Owner's own fields.
    Description& add(const std::string& group, const BoundFields<Owner>& fields)
    {
        return addPart(group, "", std::identity(), fields);
    }

    /// Adds the fields of the part of the Owner that `access` finds, with `prefix` on their keys.
    template <class Access, class Part>
    Description& addPart(const std::string& group, const std::string& prefix, Access access,
                         const BoundFields<Part>& fields)
    {
        for (BoundField<Part> bound : fields) {
            bound.field.key.insert(0, prefix);
            bound.field.group = group;
            addField(access, bound);
        }
        return *this;
    }

    /// Adds a part that has a description of its own, with the keys and groups that it has there.
    template <class Access, class Part>
    Description& addDescribed(Access access, const Description<Part>& part)
    {
        for (std::size_t index = 0; index < part.m_fields.size(); ++index) {
            addField(access, BoundField<Part>{part.m_fields[index], part.m_readers[index],
                                              part.m_writers[index]});
        }
        return *this;
    }

    [[nodiscard]] std::span<const Field> fields() const { return m_fields; }
    [[nodiscard]] const Owner& defaults() const { return m_defaults; }

    [[nodiscard]] Value read(const Owner& owner, std::size_t index) const
    {
        return m_readers[index](owner);
    }

    /// The value must have the field's type, and be one of its choices if it has any.
    void write(Owner& owner, std::size_t index, const Value& value) const
    {
        m_writers[index](owner, value);
    }

    [[nodiscard]] std::vector<Value> readAll(const Owner& owner) const
    {
        std::vector<Value> values;
        values.reserve(m_fields.size());
        for (const auto& reader : m_readers) {
            values.push_back(reader(owner));
        }
        return values;
    }

private:
    template <class Other>
    friend class Description;

    template <class Access, class Part>
    void addField(Access access, const BoundField<Part>& bound)
    {
        m_readers.push_back([access, read = bound.read](const Owner& owner) {
            return read(std::invoke(access, owner));
        });
        m_writers.push_back([access, write = bound.write](Owner& owner, const Value& value) {
            write(std::invoke(access, owner), value);
        });
        m_fields.push_back(bound.field);
        m_fields.back().defaultValue = m_readers.back()(m_defaults);
    }

    Owner m_defaults;
    std::vector<Field> m_fields;
    std::vector<std::function<Value(const Owner&)>> m_readers;
    std::vector<std::function<void(Owner&, const Value&)>> m_writers;
};

/// A copy of a record, which is any struct with a `describe` overload, with every value in range.
template <class Record>
Record clampedToRanges(Record record)
{
    const Description<Record>& description = describe(record);
    for (std::size_t index = 0; index < description.fields().size(); ++index) {
        const Field& field = description.fields()[index];
        if (field.range.minimum < field.range.maximum) {
            description.write(record, index, clampToRange(field, description.read(record, index)));
        }
    }
    return record;
}

} // namespace slimewright
