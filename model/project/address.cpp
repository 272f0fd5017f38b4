#include "model/project/address.h"

namespace slimewright {

std::optional<RecordView> viewAt(const Project& project, const Address& address)
{
    std::optional<RecordView> view;
    visitRecord(project, address, [&](const auto& record) { view = viewOf(record); });
    return view;
}

std::string titleAt(const Project& project, const Address& address)
{
    if (address.kind == AssetKind::Manifest) {
        return project.manifest.name;
    }
    if (const LevelObject* object = findObject(project, address)) {
        return object->name.empty() ? kindOf(*object).label : object->name;
    }
    if (const DungeonRoom* room = findRoom(project, address)) {
        return titleOf(*room);
    }
    if (const DungeonDoor* door = findDoor(project, address)) {
        return titleOf(*door);
    }
    const Row* row = findRow(project, address);
    return row != nullptr ? row->title() : address.asset;
}

} // namespace slimewright
