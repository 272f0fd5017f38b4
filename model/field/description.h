#pragma once

#include "model/field/field_table.h"

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

namespace slimewright {

/// A Field with the means to read and write it in an Owner. Its functions chain, to fill it in.
template <class Owner>
struct BoundField : AccessibleField {
    using AccessibleField::AccessibleField;

    BoundField& label(std::string_view text) { return with(&Field::label, text); }
    BoundField& unit(std::string_view text) { return with(&Field::unit, text); }
    BoundField& help(std::string_view text) { return with(&Field::help, text); }
    BoundField& refersTo(std::string_view kind) { return with(&Field::refersTo, kind); }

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
    BoundField& with(std::string Field::* part, std::string_view text)
    {
        setText(part, text);
        return *this;
    }
};

template <class Owner>
using BoundFields = std::vector<BoundField<Owner>>;

/// Describes a field that those two functions read from an Owner and write to it.
template <class Owner, class Read, class Write>
BoundField<Owner> fieldBy(std::string_view key, FieldType type, Read reader, Write writer)
{
    struct Access final : FieldAccess {
        Access(Read ownReader, Write ownWriter)
            : reader(std::move(ownReader))
            , writer(std::move(ownWriter))
        {
        }
        [[nodiscard]] Value read(const void* record) const override
        {
            return reader(*static_cast<const Owner*>(record));
        }
        void write(void* record, const Value& value) const override
        {
            writer(*static_cast<Owner*>(record), value);
        }

        Read reader;
        Write writer;
    };
    const FieldAccess* const access = new Access(std::move(reader), std::move(writer));
    return {key, type, std::unique_ptr<const FieldAccess>(access)};
}

template <class Member>
FieldType fieldTypeOf()
{
    return static_cast<FieldType>(Value(Member{}).index());
}

/// Describes whatever `access` finds in an Owner, const or not.
template <class Owner, class Access>
BoundField<Owner> fieldAt(std::string_view key, Access access)
{
    using Member = std::remove_cvref_t<std::invoke_result_t<Access, Owner&>>;
    return fieldBy<Owner>(
        key, fieldTypeOf<Member>(),
        [access](const Owner& owner) { return Value(std::invoke(access, owner)); },
        [access](Owner& owner, const Value& value) {
            std::invoke(access, owner) = std::get<Member>(value);
        });
}

/// Describes a data member.
template <class Owner, class Member>
BoundField<Owner> field(std::string_view key, Member Owner::* member)
{
    return fieldAt<Owner>(key, member);
}

/// Describes an enumeration as a text. The names are in its order.
template <class Owner, class Enumeration>
BoundField<Owner> choiceField(std::string_view key, Enumeration Owner::* member,
                              std::span<const std::string_view> names)
{
    BoundField<Owner> bound = fieldBy<Owner>(
        key, FieldType::Text,
        [=](const Owner& owner) {
            return Value(std::string(names[static_cast<std::size_t>(owner.*member)]));
        },
        [=](Owner& owner, const Value& value) {
            const auto name = std::ranges::find(names, std::get<std::string>(value));
            owner.*member = static_cast<Enumeration>(name - names.begin());
        });
    bound.field.choices.assign(names.begin(), names.end());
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
    Description& add(std::string_view group, const BoundFields<Owner>& fields)
    {
        for (const BoundField<Owner>& own : fields) {
            m_table.add(own, group, {}, nullptr, &m_defaults);
        }
        return *this;
    }

    /// Adds the fields of the part of the Owner that `access` finds, with `prefix` on their keys.
    template <class Access, class Part>
    Description& addPart(std::string_view group, std::string_view prefix, Access access,
                         const BoundFields<Part>& fields)
    {
        const std::shared_ptr<const PartAccess> part = partAt<Part>(access);
        for (const BoundField<Part>& own : fields) {
            m_table.add(own, group, prefix, part, &m_defaults);
        }
        return *this;
    }

    /// Adds a part that has a description of its own, with the keys and groups that it has there.
    template <class Access, class Part>
    Description& addDescribed(Access access, const Description<Part>& part)
    {
        m_table.addAll(part.m_table, partAt<Part>(access), &m_defaults);
        return *this;
    }

    [[nodiscard]] std::span<const Field> fields() const { return m_table.fields(); }
    [[nodiscard]] const Owner& defaults() const { return m_defaults; }

    [[nodiscard]] Value read(const Owner& owner, std::size_t index) const
    {
        return m_table.accessAt(index).read(&owner);
    }

    /// The value must have the field's type, and be one of its choices if it has any.
    void write(Owner& owner, std::size_t index, const Value& value) const
    {
        m_table.accessAt(index).write(&owner, value);
    }

    [[nodiscard]] std::vector<Value> readAll(const Owner& owner) const
    {
        return m_table.readAll(&owner);
    }

    void clampToRanges(Owner& owner) const { m_table.clampToRanges(&owner); }

private:
    template <class Other>
    friend class Description;

    template <class Part, class Access>
    static std::shared_ptr<const PartAccess> partAt(Access access)
    {
        struct Finder final : PartAccess {
            explicit Finder(Access own)
                : access(std::move(own))
            {
            }
            [[nodiscard]] const void* find(const void* record) const override
            {
                const Part& part = std::invoke(access, *static_cast<const Owner*>(record));
                return &part;
            }
            [[nodiscard]] void* find(void* record) const override
            {
                Part& part = std::invoke(access, *static_cast<Owner*>(record));
                return &part;
            }

            Access access;
        };
        const PartAccess* const finder = new Finder(std::move(access));
        return std::shared_ptr<const PartAccess>(finder);
    }

    Owner m_defaults;
    FieldTable m_table;
};

/// A copy of a record, which is any struct with a `describe` overload, with every value in range.
template <class Record>
Record clampedToRanges(Record record)
{
    describe(record).clampToRanges(record);
    return record;
}

} // namespace slimewright
