#include "model/project/object_fields.h"

namespace slimewright {

BoundField<LevelObject> nameField()
{
    return field("name", &LevelObject::name)
        .label("Name")
        .help("What the object is called in lists and messages.");
}

BoundFields<LevelObject> outlineFields()
{
    return {
        field("parent", &LevelObject::parent)
            .label("Parent")
            .editedElsewhere()
            .help("The id of its group or, for a volume or a wire, of its handle or switch."),
        field("hidden", &LevelObject::isHidden)
            .label("Hidden")
            .editedElsewhere()
            .help("It is out of sight while the level is edited, and there in play."),
        field("locked", &LevelObject::isLocked)
            .label("Locked")
            .editedElsewhere()
            .help("It cannot be picked or moved in the viewport, or deleted."),
    };
}

} // namespace slimewright
