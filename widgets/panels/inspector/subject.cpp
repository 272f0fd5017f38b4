#include "widgets/panels/inspector/subject.h"

namespace slimewright {

Subject Subject::selectedIn(const Document& document)
{
    const Address& first = document.selection();
    Subject subject{{first}};
    if (document.selectedObjects().size() > 1) {
        for (const LevelObject& object : document.currentLevel()->objects) {
            if (object.id != first.object && document.selectedObjects().contains(object.id)) {
                subject.addresses.push_back({first.kind, first.asset, object.id});
            }
        }
    }
    return subject;
}

std::vector<const Field*> Subject::sharedFields(const Project& project) const
{
    std::vector<const Field*> shared;
    for (const Field& field : viewAt(project, addresses.front()).value_or(RecordView{}).fields) {
        if (field.isInInspector) {
            shared.push_back(&field);
        }
    }
    std::set<const ObjectKind*> kinds;
    for (const Address& address : addresses) {
        const LevelObject* object = findObject(project, address);
        if (object == nullptr || !kinds.insert(&kindOf(*object)).second) {
            continue;
        }
        // A cylinder's radius and a catch radius have one key, but are not one thing.
        const std::span<const Field> own = describe(*object).fields();
        std::erase_if(shared, [&](const Field* field) {
            const std::optional<std::size_t> index = indexOfKey(own, field->key);
            return !index || own[*index].label != field->label;
        });
    }
    return shared;
}

std::vector<Value> Subject::valuesOf(const Project& project, const std::string& key) const
{
    std::vector<Value> values;
    for (const Address& address : addresses) {
        visitRecord(project, address, [&](const auto& record) {
            if (const std::optional<std::size_t> index =
                    indexOfKey(describe(record).fields(), key)) {
                values.push_back(describe(record).read(record, *index));
            }
        });
    }
    return values;
}

} // namespace slimewright
