#include "model/edit/references.h"

#include "model/field/value_text.h"

namespace slimewright {
namespace {

/// Calls `visit(name)` for each name in a value, const or not.
template <class AnyValue, class Visit>
void forEachName(AnyValue& value, const Visit& visit)
{
    if (auto* text = std::get_if<std::string>(&value)) {
        visit(*text);
    } else if (auto* needs = std::get_if<Needs>(&value)) {
        for (auto& need : *needs) {
            visit(need.item);
        }
    }
}

} // namespace

std::vector<SetField> referencesTo(const Project& project, const std::string& noun,
                                   const std::set<std::string>& names)
{
    std::vector<SetField> references;
    forEachRecord(project, [&](const Address& address, const auto& record) {
        const auto& description = describe(record);
        for (std::size_t index = 0; index < description.fields().size(); ++index) {
            const Field& field = description.fields()[index];
            if (field.refersTo != noun) {
                continue;
            }
            const Value value = description.read(record, index);
            bool isReference = false;
            forEachName(value, [&](const std::string& name) {
                isReference = isReference || names.contains(name);
            });
            if (isReference) {
                references.push_back({address, field.key, value});
            }
        }
    });
    return references;
}

Changes redirectReferences(const Project& project, const std::string& noun, const Renames& renames)
{
    if (renames.empty()) {
        return {};
    }
    std::set<std::string> names;
    for (const auto& [before, after] : renames) {
        names.insert(before);
    }
    Changes changes;
    for (SetField& reference : referencesTo(project, noun, names)) {
        forEachName(reference.value, [&](std::string& name) {
            name = renames.contains(name) ? renames.at(name) : name;
        });
        changes.emplace_back(std::move(reference));
    }
    return changes;
}

std::optional<Address> rowFor(const Project& project, const LevelObject& object)
{
    Address address;
    if (const auto* placed = std::get_if<PlacedItem>(&object.shape)) {
        address = addressOf(TableKind::Items, placed->item);
    } else if (const auto* camera = std::get_if<HintCamera>(&object.shape)) {
        address = addressOf(TableKind::Items, camera->item);
    } else if (is<Requester>(object)) {
        const std::vector<Row>& rows = project.table(TableKind::Requests).rows;
        const auto row = std::ranges::find(rows, object.name,
                                           [](const Row& one) { return one.request().requester; });
        return addressOf(TableKind::Requests, row == rows.end() ? "" : row->key);
    }
    return findRow(project, address) != nullptr ? std::optional(address) : std::nullopt;
}

Changes requestsFollowing(const Project& project, const Changes& changes)
{
    Renames renames;
    std::set<const LevelObject*> renamed;
    for (const Change& change : changes) {
        const auto* set = std::get_if<SetField>(&change);
        const LevelObject* object =
            set != nullptr && set->key == "name" ? findObject(project, set->address) : nullptr;
        if (object != nullptr && is<Requester>(*object) && !object->name.empty() &&
            !formatValue(set->value).empty()) {
            renames[object->name] = formatValue(set->value);
            renamed.insert(object);
        }
    }
    if (renames.empty()) {
        return {};
    }
    for (const auto& [key, level] : project.levels) {
        for (const LevelObject& object : level.objects) {
            if (is<Requester>(object) && !renamed.contains(&object)) {
                renames.erase(object.name);
            }
        }
    }
    return redirectReferences(project, "requester", renames);
}

} // namespace slimewright
