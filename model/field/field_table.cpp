#include "model/field/field_table.h"

namespace slimewright {
namespace {

class AccessThroughPart final : public FieldAccess {
public:
    AccessThroughPart(std::shared_ptr<const PartAccess> part,
                      std::shared_ptr<const FieldAccess> inPart)
        : m_part(std::move(part))
        , m_inPart(std::move(inPart))
    {
    }

    [[nodiscard]] Value read(const void* record) const override
    {
        return m_inPart->read(m_part->find(record));
    }
    void write(void* record, const Value& value) const override
    {
        m_inPart->write(m_part->find(record), value);
    }

private:
    std::shared_ptr<const PartAccess> m_part;
    std::shared_ptr<const FieldAccess> m_inPart;
};

} // namespace

AccessibleField::AccessibleField(std::string_view key, FieldType type,
                                 std::unique_ptr<const FieldAccess> means)
    : field{.key = std::string(key), .type = type}
    , access(std::move(means))
{
}

AccessibleField::AccessibleField(const AccessibleField& other) = default;
AccessibleField& AccessibleField::operator=(const AccessibleField& other) = default;
AccessibleField::~AccessibleField() = default;

void AccessibleField::setText(std::string Field::* part, std::string_view text)
{
    field.*part = text;
}

FieldTable::FieldTable() = default;
FieldTable::FieldTable(const FieldTable& other) = default;
FieldTable& FieldTable::operator=(const FieldTable& other) = default;
FieldTable::~FieldTable() = default;

void FieldTable::add(const AccessibleField& own, std::string_view group, std::string_view prefix,
                     const std::shared_ptr<const PartAccess>& part, const void* defaults)
{
    Field field = own.field;
    field.key.insert(0, prefix);
    field.group = group;
    append(std::move(field), own.access, part, defaults);
}

void FieldTable::addAll(const FieldTable& table, const std::shared_ptr<const PartAccess>& part,
                        const void* defaults)
{
    for (std::size_t index = 0; index < table.m_fields.size(); ++index) {
        append(table.m_fields[index], table.m_accesses[index], part, defaults);
    }
}

void FieldTable::append(Field field, std::shared_ptr<const FieldAccess> access,
                        const std::shared_ptr<const PartAccess>& part, const void* defaults)
{
    if (part) {
        access = std::make_shared<const AccessThroughPart>(part, std::move(access));
    }
    field.defaultValue = access->read(defaults);
    m_fields.push_back(std::move(field));
    m_accesses.push_back(std::move(access));
}

std::vector<Value> FieldTable::readAll(const void* record) const
{
    std::vector<Value> values;
    values.reserve(m_fields.size());
    for (const std::shared_ptr<const FieldAccess>& access : m_accesses) {
        values.push_back(access->read(record));
    }
    return values;
}

void FieldTable::clampToRanges(void* record) const
{
    for (std::size_t index = 0; index < m_fields.size(); ++index) {
        const Field& field = m_fields[index];
        if (field.range.minimum < field.range.maximum) {
            m_accesses[index]->write(record, clampToRange(field, m_accesses[index]->read(record)));
        }
    }
}

} // namespace slimewright
